#pragma once

#include "render/mesh_painter.h"

namespace playset {

/// The models in view, shaded. The ground goes between the two steps, so that it shows through glass.
class ModelPass {
public:
    ModelPass(const DrawList& list, const Viewpoint& viewpoint, const std::vector<FrameLight>& lights);

    /// Fills the depth buffer.
    void drawSolid(MeshPainter& painter) const;
    void drawBlended(MeshPainter& painter) const;
    /// Must be the last use of the depth buffer, which it spoils.
    void drawGhosts(MeshPainter& painter) const;

private:
    glm::mat4 toClip_;
    glm::vec3 toEye_;
    Lighting lighting_;
    /// By depth, nearest first, so that hidden surfaces are not shaded.
    std::multimap<float, const DrawItem*> solid_;
    /// Farthest first.
    std::multimap<float, const DrawItem*, std::greater<>> blended_;
    std::multimap<float, const DrawList::Ghost*, std::greater<>> ghosts_;
};

} // namespace playset
