#pragma once

#include "core/cutout/rules.h"

namespace playset {

/// A node relative to its parent, in stage pixels and radians.
struct CutoutNodePose {
    glm::dvec2 position{0};
    double rotation = 0;
    glm::dvec2 scale{1};
    /// Among the node's attachments. The container has none.
    std::size_t attachment = 0;

    bool operator==(const CutoutNodePose&) const = default;
};

/// In the order of the nodes.
using CutoutPose = std::vector<CutoutNodePose>;

struct PreparedAttachment {
    std::string name;
    /// Null where it is missing, or was not looked for.
    std::shared_ptr<const Art> art;
    bool isMissing = false;
    /// What it adds to the node's position, in stage pixels.
    glm::dvec2 offset{0};
    /// From the drawing's unit square to the node.
    glm::dmat3 toNode{1};
};

/// A slot that is built, or the container of them all.
struct CutoutNode {
    /// Such as "head/left_eye". The container's is empty.
    std::string path;
    /// An earlier node. The container has none.
    std::optional<std::size_t> parent;
    /// In the descriptor. The container has none.
    std::optional<std::size_t> slot;
    /// In the order of the active skin.
    std::vector<PreparedAttachment> attachments;

    [[nodiscard]] std::optional<std::size_t> findAttachment(std::string_view name) const;
};

/// Where a bone is: fixed in the node that carries it.
struct PreparedBone {
    std::size_t node = 0;
    glm::dvec2 position{0};
};

struct BoneChannel {
    std::size_t node = 0;
    BoneProperty property = BoneProperty::X;
    /// From the descriptor's units to the pose's.
    double factor = 1;
    CutoutTrack track;
};

struct SwapChannel {
    std::size_t node = 0;
    /// Ascending, and never empty.
    std::vector<double> seconds;
    std::vector<std::size_t> attachments;
};

struct PreparedAnimation {
    std::string name;
    double duration = 1;
    bool loop = true;
    std::vector<BoneChannel> bones;
    std::vector<SwapChannel> swaps;
    /// With any of these it must not be played. The channels are then those of the sound tracks, for an editor.
    std::vector<PlayProblem> problems;
};

/// A node that blinks by itself.
struct BlinkingEye {
    std::size_t node = 0;
    /// None without closed-eye art: the eye is squashed instead.
    std::optional<std::size_t> closed;
};

/// A character that has passed every rule, with its names resolved. Bones and animations are in the authored order.
struct PreparedCutout {
    std::string name;
    double pixelsPerUnit = 1;
    /// In the view box.
    glm::dvec2 origin{0};
    /// The container first, and parents before their children.
    std::vector<CutoutNode> nodes;
    CutoutPose rest;
    /// Nodes, from back to front.
    std::vector<std::size_t> paintOrder;
    /// For each slot of the descriptor, its node if it is built.
    std::vector<std::optional<std::size_t>> nodeOfSlot;
    std::vector<PreparedBone> bones;
    std::vector<std::shared_ptr<const PreparedAnimation>> animations;
    std::vector<BlinkingEye> eyes;
    /// The set "viseme".
    SharedList<SwapKey> visemes;

    [[nodiscard]] Names animationNames() const;
    [[nodiscard]] std::optional<std::size_t> findNode(std::string_view path) const;
    /// Null if there is none. It may have problems.
    [[nodiscard]] std::shared_ptr<const PreparedAnimation> findAnimation(std::string_view animation) const;
    /// Every reason why it cannot play, an unknown name included. Empty if it can.
    [[nodiscard]] std::vector<PlayProblem> playProblems(std::string_view animation) const;
};

/// Reports every problem of the descriptor, and gives null if one is an error. What keeps an animation from playing
/// is a warning here.
std::shared_ptr<const PreparedCutout> prepareCutout(const Cutout& cutout, const ArtFiles& art,
                                                    const Reporter& descriptor);

/// The place in the descriptor of a problem of that animation.
Reporter placeOf(const PlayProblem& problem, std::string_view animation, const Reporter& descriptor);

} // namespace playset
