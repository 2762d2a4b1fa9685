#pragma once

#include "core/base/field.h"
#include "core/base/names.h"
#include "core/base/shared_list.h"
#include "core/curves/clock.h"

#include <map>

namespace playset {

enum class EventUnit : std::uint8_t { Frames, Normalized };

constexpr auto enumNames(EventUnit /*tag*/) {
    return std::array<EnumName<EventUnit>, 2>{{{EventUnit::Frames, "frames", Core::tr("Frames")},
                                               {EventUnit::Normalized, "normalized", Core::tr("Fraction of clip")}}};
}

enum class RootMotionMode : std::uint8_t { None, Extract, Apply };

constexpr auto enumNames(RootMotionMode /*tag*/) {
    return std::array<EnumName<RootMotionMode>, 3>{{{RootMotionMode::None, "none", Core::tr("None")},
                                                    {RootMotionMode::Extract, "extract", Core::tr("Extract")},
                                                    {RootMotionMode::Apply, "apply", Core::tr("Apply")}}};
}

struct ClipEvent {
    std::string name;
    double time = 0;
    EventUnit unit = EventUnit::Normalized;
    Kept kept;

    [[nodiscard]] double tick(double lengthTicks) const {
        return unit == EventUnit::Normalized ? time * lengthTicks : time;
    }
    bool operator==(const ClipEvent&) const = default;
};

/// How one of the model's clips is played, under the name that a game calls it by.
struct Mapping {
    std::string alias;
    std::string source;
    PlayMode mode = PlayMode::Loop;
    double speed = 1; ///< Ticks per update unit.
    double blend = 0; ///< Update units.
    SharedList<ClipEvent> events;
    Kept kept;

    bool operator==(const Mapping&) const = default;
};

/// The optional fields must be absent while the mode is None.
struct RootMotion {
    RootMotionMode mode = RootMotionMode::None;
    std::optional<std::string> bone;
    std::optional<bool> vertical;
    std::optional<bool> yaw;
    Kept kept;

    [[nodiscard]] bool takesVertical() const { return vertical.value_or(false); }
    [[nodiscard]] bool takesYaw() const { return yaw.value_or(true); }
    bool operator==(const RootMotion&) const = default;
};

/// An animation set as authored, mistakes included.
struct AnimSet {
    std::string model; ///< An asset alias.
    SharedList<Mapping> clips;
    RootMotion rootMotion;
    Kept kept;

    [[nodiscard]] std::optional<std::size_t> findAlias(std::string_view alias) const {
        return clips.indexWhere([&](const Mapping& clip) { return clip.alias == alias; });
    }
    bool operator==(const AnimSet&) const = default;
};

AnimSet readAnimSet(const Json& definition);
Json writeDefinition(const AnimSet& set);
/// The asset aliases that it refers to.
Names usedAssets(const AnimSet& set);
AnimSet withAssetsRenamed(AnimSet set, const std::map<std::string, std::string>& newNames);

} // namespace playset
