#pragma once

#include "render/program.h"
#include "render/viewpoint.h"

namespace playset {

/// The ground's grid, or the upright one of a level orthographic view. It comes after the solid models.
class GridPass {
public:
    void draw(const Ground& ground, const Viewpoint& viewpoint);

private:
    gl::Program program_{"plane.vert", "grid.frag"};
    gl::VertexArray noVertices_;
};

} // namespace playset
