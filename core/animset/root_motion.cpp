#include "core/animset/root_motion.h"

#include <algorithm>
#include <numbers>

namespace playset {

RootDelta RootDelta::then(const RootDelta& next) const {
    return {translation + yawRotation(yawRadians) * next.translation, yawRadians + next.yawRadians};
}

RootDelta RootDelta::inverse() const {
    return {yawRotation(-yawRadians) * -translation, -yawRadians};
}

RootDelta RootDelta::repeated(std::uint64_t times) const {
    RootDelta total;
    for (RootDelta doubled = *this; times > 0; times /= 2, doubled = doubled.then(doubled))
        if (times % 2 == 1)
            total = total.then(doubled);
    return total;
}

Placement RootDelta::appliedTo(Placement placement) const {
    placement.translation += placement.rotation * (placement.scale * translation);
    // Seen through a mirror, a turn goes the other way.
    const double handedness = placement.scale.x * placement.scale.z < 0 ? -1 : 1;
    if (yawRadians != 0)
        placement.rotation = glm::normalize(placement.rotation * yawRotation(handedness * yawRadians));
    return placement;
}

RootDelta mix(const RootDelta& from, const RootDelta& to, double weight) {
    // A chord leans into its own turn. Blending the directions at mid-turn keeps one clip's turn out of the other's.
    const auto atMidTurn = [](const RootDelta& delta) {
        return yawRotation(-delta.yawRadians / 2) * delta.translation;
    };
    const double yaw = glm::mix(from.yawRadians, to.yawRadians, weight);
    return {yawRotation(yaw / 2) * glm::mix(atMidTurn(from), atMidTurn(to), weight), yaw};
}

RootCurve::RootCurve(const Model& model, const Clip& clip, const RootBone& bone)
    : model_(&model), clip_(&clip), bone_(bone) {
    for (std::optional<std::size_t> node = bone.node; node; node = model.nodes[*node].parent) {
        Link& link = chain_.emplace_back(Link{model.rest.locals[*node], {}});
        for (const Property property : {Property::Translation, Property::Rotation, Property::Scale})
            if (const Track* track = clip.findTrack(*node, property))
                link.tracks.push_back(track);
    }
    const glm::dmat4 first = boneMatrix(0);
    start_ = positionOf(first);
    startRotationInverse_ = glm::conjugate(decompose(first).rotation);
    if (bone.yaw)
        unwindYaw();
}

glm::dmat4 RootCurve::boneMatrix(double seconds) const {
    glm::dmat4 matrix(1);
    for (const Link& link : chain_) {
        Transform local = link.rest;
        for (const Track* track : link.tracks)
            applyTrack(*track, locate(*track->times, seconds), local);
        matrix = glm::dmat4(local.matrix()) * matrix;
    }
    return matrix;
}

glm::dvec3 RootCurve::positionOf(const glm::dmat4& matrix) const {
    return {matrix[3].x, bone_.vertical ? matrix[3].y : 0, matrix[3].z};
}

double RootCurve::yawOf(const glm::dmat4& matrix, double nearRadians) const {
    const glm::dquat turn = decompose(matrix).rotation * startRotationInverse_;
    // Upside down, as in the middle of a somersault, there is no heading to read.
    if (std::hypot(turn.y, turn.w) < 1e-4)
        return nearRadians;
    return nearRadians + std::remainder((2 * std::atan2(turn.y, turn.w)) - nearRadians, 2 * std::numbers::pi);
}

void RootCurve::unwindYaw() {
    std::vector<double> keys{0};
    for (const Link& link : chain_)
        for (const Track* track : link.tracks)
            if (track->property == Property::Rotation && !track->isConstant())
                std::ranges::copy_if(*track->times, std::back_inserter(keys), [](float time) { return time > 0; });
    std::ranges::sort(keys);
    keys.erase(std::ranges::unique(keys).begin(), keys.end());
    yawSeconds_ = {0};
    yawRadians_ = {0};
    constexpr int samplesPerKey = 4;
    for (std::size_t key = 1; key < keys.size(); ++key) {
        for (int sample = 1; sample <= samplesPerKey; ++sample) {
            yawSeconds_.push_back(std::lerp(keys[key - 1], keys[key], double{1} * sample / samplesPerKey));
            yawRadians_.push_back(yawOf(boneMatrix(yawSeconds_.back()), yawRadians_.back()));
        }
    }
}

RootDelta RootCurve::at(double tick) const {
    const double seconds = std::max(tick / clip_->ticksPerSecond(), 0.0);
    const glm::dmat4 matrix = boneMatrix(seconds);
    double yaw = 0;
    if (bone_.yaw) {
        // Rounded as `locate` rounds, so that a stepped turn and its sample change over together.
        const double keyTime = std::max<double>(seconds, static_cast<float>(seconds));
        const auto after = std::ranges::upper_bound(yawSeconds_, keyTime) - yawSeconds_.begin();
        yaw = yawOf(matrix, yawRadians_[static_cast<std::size_t>(after) - 1]);
    }
    return {positionOf(matrix) - yawRotation(yaw) * start_, yaw};
}

RootDelta RootCurve::across(const Sweep& sweep) const {
    RootDelta total;
    for (const Stretch& stretch : sweep.stretches()) {
        // There and back cancels exactly; multiplying it out would only grow its rounding error.
        if (stretch.segmentCount == 2)
            continue;
        const Segment& segment = stretch.segments().front();
        total = total.then(at(segment.from).inverse().then(at(segment.to)).repeated(stretch.repeats));
    }
    return total;
}

void RootCurve::strip(double tick, Pose& pose) const {
    const auto parent = model_->nodes[bone_.node].parent;
    const glm::dmat4 parentMatrix = parent ? nodeMatrix(*model_, pose, *parent) : glm::mat4(1);
    const double volume = glm::determinant(glm::dmat3(parentMatrix));
    if (volume == 0)
        return;
    const glm::dmat4 toParent = glm::inverse(parentMatrix);
    const RootDelta undo = at(tick).inverse();
    Transform& local = pose.locals[bone_.node];
    const glm::dvec3 position = parentMatrix * glm::dvec4(local.translation, 1);
    local.translation = toParent * glm::dvec4(undo.translation + yawRotation(undo.yawRadians) * position, 1);
    const glm::dvec3 up = glm::normalize(glm::dvec3(toParent[1]));
    local.rotation = glm::quat(glm::angleAxis(volume < 0 ? -undo.yawRadians : undo.yawRadians, up)) * local.rotation;
}

std::vector<BoneTravel> measureBoneTravel(const Model& model) {
    std::vector<BoneTravel> byNode(model.nodes.size());
    for (std::size_t clip = 0; clip < model.clips.size(); ++clip) {
        const NodeMatrices start = computeMatrices(model, ClipSampler(model, model.clips[clip]).sample(0));
        for (const auto& track : model.clips[clip].tracks()) {
            if (track->property != Property::Translation)
                continue;
            const auto first = track->value(0);
            const auto last = track->value(track->keyCount() - 1);
            glm::vec4 moved(last[0] - first[0], last[1] - first[1], last[2] - first[2], 0);
            if (const auto parent = model.nodes[track->node].parent)
                moved = start[*parent] * moved;
            if (const double distance = std::hypot(moved.x, moved.z); distance > byNode[track->node].distance)
                byNode[track->node] = {track->node, distance, clip};
        }
    }
    const std::vector<bool> animated = model.animatedNodes();
    std::vector<BoneTravel> travel;
    for (const std::size_t node : model.parentsFirst)
        if (animated[node])
            travel.push_back({node, byNode[node].distance, byNode[node].clip});
    return travel;
}

std::optional<BoneTravel> suggestRootBone(const Model& model) {
    Bounds skeleton;
    for (const glm::mat4& matrix : computeMatrices(model, model.rest))
        skeleton.include(glm::vec3(matrix[3]));
    std::vector<BoneTravel> travel = measureBoneTravel(model);
    if (travel.empty())
        return std::nullopt;
    const auto travels = [&](const BoneTravel& bone) { return bone.distance > 0.05 * skeleton.radius(); };
    if (const auto topmost = std::ranges::find_if(travel, travels); topmost != travel.end())
        return *topmost;
    const auto joint =
        std::ranges::find_if(travel, [&](const BoneTravel& bone) { return model.nodes[bone.node].isJoint; });
    return BoneTravel{(joint != travel.end() ? *joint : travel.front()).node, 0, 0};
}

} // namespace playset
