#pragma once

#include "core/base/kept.h"
#include "core/curves/curve.h"

namespace playset {

enum class TrackType : std::uint8_t { Sine, Step, Linear };

constexpr auto enumNames(TrackType /*tag*/) {
    return std::array<EnumName<TrackType>, 3>{{{TrackType::Sine, "sine", Core::tr("Sine")},
                                               {TrackType::Step, "step", Core::tr("Step")},
                                               {TrackType::Linear, "linear", Core::tr("Linear")}}};
}

enum class BoneProperty : std::uint8_t { X, Y, Rotation, ScaleX, ScaleY };

constexpr auto enumNames(BoneProperty /*tag*/) {
    return std::array<EnumName<BoneProperty>, 5>{{{BoneProperty::X, "x", Core::tr("X")},
                                                  {BoneProperty::Y, "y", Core::tr("Y")},
                                                  {BoneProperty::Rotation, "rotation_deg", Core::tr("Rotation")},
                                                  {BoneProperty::ScaleX, "scale_x", Core::tr("Scale X")},
                                                  {BoneProperty::ScaleY, "scale_y", Core::tr("Scale Y")}}};
}

/// What a track animates: `bone:NAME.PROPERTY` or `slot:NAME.attachment`. Any text survives parsing and spelling.
struct CutoutTarget {
    enum class Kind : std::uint8_t { Malformed, Bone, Slot };

    Kind kind = Kind::Malformed;
    /// The whole text, if that is malformed.
    std::string name;
    /// Of a bone, as written: it may be none of `BoneProperty`.
    std::string property;

    static CutoutTarget parse(std::string_view text);
    static CutoutTarget ofBone(std::string bone, BoneProperty property);
    static CutoutTarget ofSlot(std::string slot);

    [[nodiscard]] std::optional<BoneProperty> boneProperty() const { return enumSpelled<BoneProperty>(property); }
    [[nodiscard]] std::string spelling() const;
    bool operator==(const CutoutTarget&) const = default;
};

struct SwapFrame {
    double seconds = 0;
    std::string attachment;

    bool operator==(const SwapFrame&) const = default;
};

/// In ascending time.
using SwapFrames = std::vector<SwapFrame>;

/// A bone's deviation from its rest, or the attachments that a slot shows.
struct CutoutTrack {
    CutoutTarget target;
    TrackType type = TrackType::Sine;
    double amplitude = 0;
    double phase = 0; ///< Cycles.
    /// Seconds. The animation's duration where there is none.
    std::optional<double> period;
    /// The frames, if they are numbers. The curve's frames are seconds. Change them with `setKeys`.
    Curve curve;
    /// The frames, if they are names. Change them with `setKeys`.
    SwapFrames swaps;
    /// The frames are neither all numbers nor all names, and lie in `kept`.
    bool hasMixedFrames = false;
    Kept kept;

    void setKeys(Curve numbers);
    void setKeys(SwapFrames names);
    bool operator==(const CutoutTrack&) const = default;

private:
    void clearKeys();
};

/// The deviation of a bone track, in the descriptor's units. It is 0 without keys.
double evaluateTrack(const CutoutTrack& track, double seconds, double durationSeconds);

/// One time for each frame, and always the duration as the last, so that a cycle closes.
std::vector<double> sineSampleTimes(double durationSeconds, double framesPerSecond);

/// The track's values at those times, as linear keys.
Curve sampledDeviations(const CutoutTrack& track, double durationSeconds, double framesPerSecond);

/// A linear track through those keys.
CutoutTrack bakedToKeys(CutoutTrack track, double durationSeconds, double framesPerSecond);

} // namespace playset
