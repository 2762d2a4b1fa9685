#pragma once

#include "render/mesh_painter.h"

namespace playset {

/// A line around the silhouette of the outlined items, seen through whatever is in front of them.
class OutlinePass {
public:
    /// Draws into a framebuffer of its own.
    void prepare(const DrawList& list, const Viewpoint& viewpoint, int samples, MeshPainter& painter);
    /// The same for whatever `paintMask` draws in white, which lies within `area`, in pixels from the bottom left.
    void prepare(const glm::ivec2& pixels, int samples, const Bounds& area, const std::function<void()>& paintMask);
    void draw(const Viewpoint& viewpoint, const Colour& colour);

private:
    gl::Program program_{"screen.vert", "outline.frag"};
    gl::VertexArray noVertices_;
    gl::Canvas mask_{GL_RGBA8};
    /// The pixels that the outline can touch, in X and Y. Empty if there is none.
    Bounds area_;
};

} // namespace playset
