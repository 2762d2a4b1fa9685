#pragma once

#include "render/program.h"
#include "render/viewpoint.h"

namespace playset {

/// Draws an overlay in one call. Whether it is tested against depth is the caller's choice.
class OverlayPass {
public:
    OverlayPass();

    void draw(const Overlay& overlay, const Viewpoint& viewpoint);

private:
    gl::Program program_{"overlay.vert", "overlay.frag"};
    gl::VertexArray vertexArray_;
    gl::Buffer vertices_;
};

} // namespace playset
