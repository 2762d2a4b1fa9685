#pragma once

#include "core/rig/keying.h"
#include "core/rig/subject.h"

namespace playset {

/// A pose on its way to other frames or clips. Each target has its whole transform.
struct CopiedPose {
    PoseChanges changes;
};

/// Reads a clip at one frame, and gives the values that posing commands would key. The clip must outlive it.
class Poser {
public:
    /// What has no track is as it is in `beneath`, a pose of the character, or else at rest.
    Poser(const PreparedRig& rig, double frame, std::optional<Pose> beneath = std::nullopt)
        : rig_(rig), frame_(frame), beneath_(std::move(beneath)) {}

    /// Where it is without tracks. A pole has only a position.
    [[nodiscard]] Placement rest(const Subject& subject) const;
    /// By its own tracks, before IK and layers.
    [[nodiscard]] Placement local(const Subject& subject) const;
    /// That of its Euler track, or else one that keeps it clear of gimbal lock.
    [[nodiscard]] EulerOrder order(const Subject& subject) const;
    [[nodiscard]] glm::dvec3 eulerDegrees(const Subject& subject) const;
    [[nodiscard]] std::vector<double> morphWeights(const Subject& subject) const;
    [[nodiscard]] const TargetTracks& tracks(const Subject& subject) const;

    /// Only what differs from where the subject is.
    [[nodiscard]] PoseChanges moveTo(const Subject& subject, const Placement& placement) const;
    /// What Set Key keys: all that has a track already, a rotation, and the position of anything but a bone.
    [[nodiscard]] PoseChanges hold(const Subjects& subjects) const;
    [[nodiscard]] PoseChanges reset(const Subjects& subjects) const;
    /// Each track goes that far toward its next key, or below 0, toward its previous one.
    [[nodiscard]] PoseChanges blendTowardKeys(const Subjects& subjects, double amount) const;

    [[nodiscard]] CopiedPose copy(const Subjects& subjects) const;
    /// Leaves out the targets that this clip lacks, and what would neither change nor key an existing track.
    [[nodiscard]] PoseChanges paste(const CopiedPose& pose) const;
    /// Left and right exchanged, across the model's X = 0 plane. Objects and parts have no other side.
    [[nodiscard]] CopiedPose mirrored(const CopiedPose& pose) const;

private:
    [[nodiscard]] Placement untracked(const Subject& subject) const;
    [[nodiscard]] PosedValue current(const Subject& subject, RigProperty property) const;
    [[nodiscard]] std::optional<Subject> counterpart(const Subject& subject) const;
    [[nodiscard]] PosedValue mirroredValue(const Subject& from, const Subject& to, PosedValue value) const;

    const PreparedRig& rig_;
    double frame_;
    std::optional<Pose> beneath_;
};

/// The names that the bone on the other side could have: "Hand.L" gives "Hand.R", and "LeftArm" "RightArm".
Names mirroredNames(const std::string& name);

} // namespace playset
