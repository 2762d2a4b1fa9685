#pragma once

#include "core/base/enum_names.h"
#include "core/base/kept.h"
#include "core/base/rgb.h"

namespace playset {

enum class LightKind : std::uint8_t { Directional, Point, Spot, Ambient };

constexpr auto enumNames(LightKind /*tag*/) {
    return std::array<EnumName<LightKind>, 4>{{{LightKind::Directional, "directional", Core::tr("Directional")},
                                               {LightKind::Point, "point", Core::tr("Point")},
                                               {LightKind::Spot, "spot", Core::tr("Spot")},
                                               {LightKind::Ambient, "ambient", Core::tr("Ambient")}}};
}

/// Shines along its own −Z.
struct Light {
    LightKind kind = LightKind::Directional;
    Rgb color;
    double intensity = 1;
    double range = 0; ///< Metres; 0 is unlimited.
    double innerConeDegrees = 25;
    double outerConeDegrees = 45;
    bool castsShadows = true;
    Kept kept;

    bool operator==(const Light&) const = default;
};

/// Looks along its own −Z.
struct Camera {
    double fovDegrees = 45; ///< Vertical.
    double nearMetres = 0.1;
    double farMetres = 1000;
    Kept kept;

    bool operator==(const Camera&) const = default;
};

Light readLight(const Json& json);
Json writeLight(const Light& light);
void checkLight(const Light& light, const Reporter& place);

Camera readCamera(const Json& json);
Json writeCamera(const Camera& camera);
void checkCamera(const Camera& camera, const Reporter& place);

} // namespace playset
