#pragma once

#include "core/base/enum_names.h"
#include "core/base/kept.h"
#include "core/base/names.h"

namespace playset {

enum class LayerMode : std::uint8_t { Exclusive, Overlay, Additive };

constexpr auto enumNames(LayerMode /*tag*/) {
    return std::array<EnumName<LayerMode>, 3>{{{LayerMode::Exclusive, "exclusive", Core::tr("Exclusive")},
                                               {LayerMode::Overlay, "overlay", Core::tr("Overlay")},
                                               {LayerMode::Additive, "additive", Core::tr("Additive")}}};
}

/// How a rig clip shares the body with what plays beneath it. An exclusive layer has no weight, fades or mask.
struct LayerSettings {
    LayerMode mode = LayerMode::Exclusive;
    bool loop = true;
    double weight = 1;
    double blendInSeconds = 0.15;
    double blendOutSeconds = 0.2;
    Names mask;
    Kept kept;

    bool operator==(const LayerSettings&) const = default;
};

} // namespace playset
