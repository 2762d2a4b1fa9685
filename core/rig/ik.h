#pragma once

#include "core/model/pose.h"

namespace playset {

/// Such as an upper arm, a forearm and a hand. Each is the parent of the next.
struct Limb {
    std::size_t upper = 0;
    std::size_t middle = 0;
    std::size_t end = 0;
};

/// Nothing unless the node has two nodes above it.
std::optional<Limb> limbEndingIn(const Model& model, std::size_t node);

/// In the model's space.
struct Reach {
    glm::dvec3 target{0};
    glm::dvec3 pole{0};
    /// Of the end. Without one, it keeps its rotation in the limb.
    std::optional<glm::dquat> rotation;
    double influence = 1;
};

/// Turns the limb's bones so that it ends at the target, or points at one that is out of reach, with its middle joint
/// toward the pole. No bone is stretched.
void solveLimb(const Model& model, const Limb& limb, const Reach& reach, Pose& pose);

/// The reach that leaves the limb as it is. A straight leg gets its pole in front, and a straight arm behind.
Reach currentReach(const Model& model, const Limb& limb, const Pose& pose);

} // namespace playset
