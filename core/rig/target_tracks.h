#pragma once

#include "core/rig/rig_clip.h"

namespace playset {

/// The tracks with keys that drive one target.
struct TargetTracks {
    std::vector<RigTrack> tracks;

    /// Of either kind, for a rotation.
    [[nodiscard]] const RigTrack* find(RigProperty property) const;
    /// Writes what is keyed of that property, and leaves the other components.
    void apply(RigProperty property, double frame, std::span<double> components) const;
    void apply(double frame, Placement& placement) const;
    void apply(double frame, Transform& transform) const;
    void applyWeights(double frame, std::span<float> weights) const;
    /// As keyed, so past ±180° too. Angles without a track are those of `beneath`.
    [[nodiscard]] glm::dvec3 eulerDegrees(double frame, const glm::dquat& beneath, EulerOrder order) const;
};

} // namespace playset
