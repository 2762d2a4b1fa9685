#include "core/rig/ik.h"

#include <algorithm>
#include <cmath>

namespace playset {

namespace {

/// The part of `vector` across `axis`, of unit length; nothing if that is under `least`.
std::optional<glm::dvec3> across(const glm::dvec3& vector, const glm::dvec3& axis, double least) {
    const glm::dvec3 part = vector - axis * glm::dot(vector, axis);
    return glm::length(part) > least ? std::optional(glm::normalize(part)) : std::nullopt;
}

glm::dvec3 anyAcross(const glm::dvec3& axis) {
    return glm::normalize(glm::cross(axis, std::abs(axis.x) < 0.9 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 1, 0)));
}

glm::dquat frameOf(const glm::dvec3& along, const glm::dvec3& hinge) {
    const glm::dvec3 x = glm::normalize(along);
    const glm::dvec3 y = across(hinge, x, 1e-9).value_or(anyAcross(x));
    return glm::quat_cast(glm::dmat3(x, y, glm::cross(x, y)));
}

/// Turns the node by what takes one pair of directions in its parent's space to another.
void swing(Transform& local, const glm::dquat& from, const glm::dquat& to) {
    local.rotation = glm::normalize(to * glm::conjugate(from) * glm::dquat(local.rotation));
}

} // namespace

std::optional<Limb> limbEndingIn(const Model& model, std::size_t node) {
    const auto middle = model.nodes[node].parent;
    const auto upper = middle ? model.nodes[*middle].parent : std::nullopt;
    return middle && upper ? std::optional(Limb{*upper, *middle, node}) : std::nullopt;
}

void solveLimb(const Model& model, const Limb& limb, const Reach& reach, Pose& pose) {
    Transform& upper = pose.locals[limb.upper];
    Transform& middle = pose.locals[limb.middle];
    Transform& end = pose.locals[limb.end];
    const std::array before{upper.rotation, middle.rotation, end.rotation};

    // In the space above the limb, so that any scale or mirror up there does not matter.
    const auto above = model.nodes[limb.upper].parent;
    const glm::dmat4 toLimb = glm::inverse(above ? glm::dmat4(nodeMatrix(model, pose, *above)) : glm::dmat4(1));
    const glm::dvec3 root = upper.translation;
    const auto elbowNow = [&] { return glm::dvec3(upper.matrix() * glm::vec4(middle.translation, 1)) - root; };
    const auto wristNow = [&] {
        return glm::dvec3(upper.matrix() * middle.matrix() * glm::vec4(end.translation, 1)) - root;
    };
    const glm::dvec3 target = glm::dvec3(toLimb * glm::dvec4(reach.target, 1)) - root;
    const glm::dvec3 pole = glm::dvec3(toLimb * glm::dvec4(reach.pole, 1)) - root;
    const glm::dvec3 elbow = elbowNow();
    const glm::dvec3 wrist = wristNow();
    const double first = glm::length(elbow);
    const double second = glm::distance(elbow, wrist);
    if (reach.influence <= 0 || !std::isnormal(first * second) || !std::isfinite(glm::length(target + pole)))
        return;

    const double tiny = (first + second) * 1e-6;
    const glm::dvec3 oldAxis = glm::normalize(glm::length(wrist) > tiny ? wrist : elbow);
    const glm::dvec3 axis = glm::length(target) > tiny ? glm::normalize(target) : oldAxis;
    const glm::dvec3 oldBend =
        across(elbow, oldAxis, tiny * 2e3).value_or(across(pole, oldAxis, tiny).value_or(anyAcross(oldAxis)));
    const glm::dvec3 bend = across(pole, axis, tiny).value_or(across(oldBend, axis, 1e-6).value_or(anyAcross(axis)));
    const double span = std::max(std::clamp(glm::length(target), std::abs(first - second), first + second), tiny);
    const double along = (first * first - second * second + span * span) / (2 * span);
    const glm::dvec3 newElbow = axis * along + bend * std::sqrt(std::max((first * first) - (along * along), 0.0));
    const glm::dvec3 hinge = glm::cross(axis, bend);

    swing(upper, frameOf(elbow, glm::cross(oldAxis, oldBend)), frameOf(newElbow, hinge));
    const glm::dmat3 toUpper = glm::inverse(glm::dmat3(upper.matrix()));
    swing(middle, frameOf(toUpper * (wristNow() - elbowNow()), toUpper * hinge),
          frameOf(toUpper * (axis * span - elbowNow()), toUpper * hinge));
    if (reach.rotation)
        end.rotation = glm::conjugate(decompose(nodeMatrix(model, pose, limb.middle)).rotation) * *reach.rotation;

    const std::array locals{&upper, &middle, &end};
    for (std::size_t i = 0; i < locals.size() && reach.influence < 1; ++i)
        locals[i]->rotation = slerp(before[i], locals[i]->rotation, static_cast<float>(reach.influence));
}

Reach currentReach(const Model& model, const Limb& limb, const Pose& pose) {
    const glm::dvec3 root = nodeMatrix(model, pose, limb.upper)[3];
    const glm::dvec3 elbow = nodeMatrix(model, pose, limb.middle)[3];
    const glm::dvec3 wrist = nodeMatrix(model, pose, limb.end)[3];
    const double length = glm::distance(root, elbow) + glm::distance(elbow, wrist);
    const glm::dvec3 axis = root != wrist ? glm::normalize(wrist - root) : glm::dvec3(0, -1, 0);
    const bool isLeg = axis.y < -0.7 && wrist.y < root.y / 3;
    const glm::dvec3 bend = across(elbow - root, axis, length * 2e-3).value_or(glm::dvec3(0, 0, isLeg ? 1 : -1));
    const glm::dquat rotation =
        decompose(nodeMatrix(model, pose, limb.middle)).rotation * glm::dquat(pose.locals[limb.end].rotation);
    return {wrist, elbow + bend * length, rotation};
}

} // namespace playset
