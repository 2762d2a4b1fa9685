#pragma once

#include "render/frame.h"

namespace playset {

struct SkeletonStyle {
    /// Leaves out joints that no vertex is weighted to, such as IK targets.
    bool deformingOnly = true;
    Colour bone{0.75F, 0.8F, 0.88F, 1};
    Colour selected{1, 0.6F, 0.2F, 1};
    /// Nodes that something other than their keys moves. Selection shows over this.
    std::set<std::size_t> drivenNodes;
    Colour driven{0.4F, 0.85F, 0.7F, 1};
};

/// The nodes shown as bones: the joints, or every node of a model that has none.
std::vector<std::size_t> skeletonNodes(const Model& model, bool deformingOnly);

/// Adds a shaded, tapering bone from each shown node to its shown children, and a dot on each joint.
/// A selected node is shown whatever the filter says.
void addSkeleton(Overlay& overlay, const PosedModel& posed, const View& view, const SkeletonStyle& style,
                 const std::set<std::size_t>& selectedNodes);

/// The shown node whose joint or bone is within a few logical pixels of `point`. Joints win over bones.
std::optional<std::size_t> pickBone(const PosedModel& posed, const View& view, bool deformingOnly,
                                    const glm::vec2& point);

} // namespace playset
