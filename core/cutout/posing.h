#pragma once

#include "core/cutout/prepared_cutout.h"

namespace playset {

/// Scales, then turns clockwise on the stage, then moves.
glm::dmat3 stageMatrix(const glm::dvec2& position, double radians, const glm::dvec2& scale);

/// Shows the attachment, and moves the node to that one's offset.
void showAttachment(const PreparedCutout& cutout, std::size_t node, std::size_t attachment, CutoutPose& pose);
void applyChannel(const PreparedCutout& cutout, const BoneChannel& channel, double seconds, double durationSeconds,
                  CutoutPose& pose);
void applyChannel(const PreparedCutout& cutout, const SwapChannel& channel, double seconds, CutoutPose& pose);

/// The rest pose with the animation over it. The time is clamped, and there are no automatic blinks.
CutoutPose poseAt(const PreparedCutout& cutout, const PreparedAnimation& animation, double seconds);

/// For each node, from its own coordinates to the stage. `toStage` places the character.
std::vector<glm::dmat3> nodeMatrices(const PreparedCutout& cutout, const CutoutPose& pose,
                                     const glm::dmat3& toStage = glm::dmat3(1));
/// For each bone of the descriptor likewise, given those of the nodes. The bone is at the matrix's origin.
std::vector<glm::dmat3> boneMatrices(const PreparedCutout& cutout, const std::vector<glm::dmat3>& nodes);

/// From back to front.
struct CutoutSprites {
    std::vector<Sprite> sprites;
    /// For each sprite its node, which has its slot.
    std::vector<std::size_t> nodes;
};

CutoutSprites spritesOf(const PreparedCutout& cutout, const CutoutPose& pose,
                        const glm::dmat3& toStage = glm::dmat3(1));

} // namespace playset
