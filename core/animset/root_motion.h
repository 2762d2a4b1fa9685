#pragma once

#include "core/curves/clock.h"
#include "core/model/pose.h"

namespace playset {

/// A turn about Y, then a translation. Yaws add, and are never wrapped.
struct RootDelta {
    glm::dvec3 translation{0};
    double yawRadians = 0;

    /// This motion, then `next` in the frame where this one ends.
    [[nodiscard]] RootDelta then(const RootDelta& next) const;
    [[nodiscard]] RootDelta inverse() const;
    [[nodiscard]] RootDelta repeated(std::uint64_t times) const;
    /// `placement` times this motion.
    [[nodiscard]] Placement appliedTo(Placement placement) const;
};

RootDelta mix(const RootDelta& from, const RootDelta& to, double weight);

/// Which of a bone's motion counts as the character's.
struct RootBone {
    std::size_t node = 0;
    bool vertical = false;
    bool yaw = true;

    bool operator==(const RootBone&) const = default;
};

/// The travel of one bone in one clip: M(t) in docs/playback.md. The model and clip must outlive it.
class RootCurve {
public:
    RootCurve(const Model& model, const Clip& clip, const RootBone& bone);

    /// From the start of the clip to `tick`.
    [[nodiscard]] RootDelta at(double tick) const;
    [[nodiscard]] RootDelta across(const Sweep& sweep) const;
    /// Where the bone is at the start, on the ground unless the motion is vertical.
    [[nodiscard]] const glm::dvec3& start() const { return start_; }
    /// Takes the travel out of the clip's pose at `tick`.
    void strip(double tick, Pose& pose) const;

private:
    /// A node between the top and the bone.
    struct Link {
        Transform rest;
        std::vector<const Track*> tracks;
    };

    [[nodiscard]] glm::dmat4 boneMatrix(double seconds) const;
    [[nodiscard]] glm::dvec3 positionOf(const glm::dmat4& matrix) const;
    /// The twist since the start, on the turn of the circle that is nearest to `nearRadians`.
    [[nodiscard]] double yawOf(const glm::dmat4& matrix, double nearRadians) const;
    void unwindYaw();

    const Model* model_;
    const Clip* clip_;
    RootBone bone_;
    std::vector<Link> chain_;
    glm::dvec3 start_{0};
    glm::dquat startRotationInverse_{1, 0, 0, 0};
    /// Samples close enough that the yaw moves less than half a turn between them.
    std::vector<double> yawSeconds_;
    std::vector<double> yawRadians_;
};

/// How far a node's own translation keys carry it over the ground, in the clip where that is farthest.
struct BoneTravel {
    std::size_t node = 0;
    double distance = 0;
    std::size_t clip = 0;
};

/// Every animated node, parents first.
std::vector<BoneTravel> measureBoneTravel(const Model& model);
/// The topmost bone that travels; in a model of in-place clips, the topmost animated joint.
std::optional<BoneTravel> suggestRootBone(const Model& model);

} // namespace playset
