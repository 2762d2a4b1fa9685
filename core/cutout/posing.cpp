#include "core/cutout/posing.h"

#include <cmath>

namespace playset {
namespace {

glm::dvec2 offsetOf(const CutoutNode& node, const CutoutNodePose& pose) {
    return node.attachments.empty() ? glm::dvec2(0) : node.attachments[pose.attachment].offset;
}

} // namespace

glm::dmat3 stageMatrix(const glm::dvec2& position, double radians, const glm::dvec2& scale) {
    const double cosine = std::cos(radians);
    const double sine = std::sin(radians);
    return {glm::dvec3(cosine, sine, 0) * scale.x, glm::dvec3(-sine, cosine, 0) * scale.y, glm::dvec3(position, 1)};
}

void showAttachment(const PreparedCutout& cutout, std::size_t node, std::size_t attachment, CutoutPose& pose) {
    pose[node].position += cutout.nodes[node].attachments[attachment].offset - offsetOf(cutout.nodes[node], pose[node]);
    pose[node].attachment = attachment;
}

void applyChannel(const PreparedCutout& cutout, const BoneChannel& channel, double seconds, double durationSeconds,
                  CutoutPose& pose) {
    const double deviation = evaluateTrack(channel.track, seconds, durationSeconds) * channel.factor;
    const CutoutNode& node = cutout.nodes[channel.node];
    const CutoutNodePose& rest = cutout.rest[channel.node];
    CutoutNodePose& posed = pose[channel.node];
    const glm::dvec2 position = rest.position + (offsetOf(node, posed) - offsetOf(node, rest));
    switch (channel.property) {
    case BoneProperty::X:
        posed.position.x = position.x + deviation;
        break;
    case BoneProperty::Y:
        posed.position.y = position.y + deviation;
        break;
    case BoneProperty::Rotation:
        posed.rotation = rest.rotation + deviation;
        break;
    case BoneProperty::ScaleX:
        posed.scale.x = rest.scale.x + deviation;
        break;
    case BoneProperty::ScaleY:
        posed.scale.y = rest.scale.y + deviation;
        break;
    }
}

void applyChannel(const PreparedCutout& cutout, const SwapChannel& channel, double seconds, CutoutPose& pose) {
    const auto reached = std::ranges::upper_bound(channel.seconds, seconds + sameFrame) - channel.seconds.begin();
    const std::size_t frame = reached > 0 ? static_cast<std::size_t>(reached) - 1 : 0;
    showAttachment(cutout, channel.node, channel.attachments[frame], pose);
}

CutoutPose poseAt(const PreparedCutout& cutout, const PreparedAnimation& animation, double seconds) {
    const double clamped = std::clamp(seconds, 0.0, animation.duration);
    CutoutPose pose = cutout.rest;
    for (const SwapChannel& channel : animation.swaps)
        applyChannel(cutout, channel, clamped, pose);
    for (const BoneChannel& channel : animation.bones)
        applyChannel(cutout, channel, clamped, animation.duration, pose);
    return pose;
}

std::vector<glm::dmat3> nodeMatrices(const PreparedCutout& cutout, const CutoutPose& pose, const glm::dmat3& toStage) {
    std::vector<glm::dmat3> matrices;
    matrices.reserve(pose.size());
    for (std::size_t i = 0; i < pose.size(); ++i) {
        const auto parent = cutout.nodes[i].parent;
        matrices.push_back((parent ? matrices[*parent] : toStage) *
                           stageMatrix(pose[i].position, pose[i].rotation, pose[i].scale));
    }
    return matrices;
}

std::vector<glm::dmat3> boneMatrices(const PreparedCutout& cutout, const std::vector<glm::dmat3>& nodes) {
    std::vector<glm::dmat3> matrices;
    matrices.reserve(cutout.bones.size());
    for (const PreparedBone& bone : cutout.bones)
        matrices.push_back(nodes[bone.node] * stageMatrix(bone.position, 0, glm::dvec2(1)));
    return matrices;
}

CutoutSprites spritesOf(const PreparedCutout& cutout, const CutoutPose& pose, const glm::dmat3& toStage) {
    const std::vector<glm::dmat3> matrices = nodeMatrices(cutout, pose, toStage);
    CutoutSprites drawn;
    drawn.sprites.reserve(cutout.paintOrder.size());
    drawn.nodes.reserve(cutout.paintOrder.size());
    for (const std::size_t node : cutout.paintOrder) {
        if (const PreparedAttachment& shown = cutout.nodes[node].attachments[pose[node].attachment]; shown.art) {
            drawn.sprites.push_back({shown.art, matrices[node] * shown.toNode});
            drawn.nodes.push_back(node);
        }
    }
    return drawn;
}

} // namespace playset
