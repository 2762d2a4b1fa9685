#pragma once

#include "render/mesh_painter.h"

namespace playset {

/// Soft shadows straight beneath the models: dark where they touch the ground, faint and wide where they do not.
/// Each model has its own small tile of one texture, so that models far apart lose no detail.
class ShadowPass {
public:
    /// Draws into framebuffers of its own.
    void prepare(const DrawList& list, const Viewpoint& viewpoint, MeshPainter& painter);
    /// Darkens the ground. It comes after the solid models.
    void draw(const Viewpoint& viewpoint, float strength);

private:
    /// A square of the ground, in draw space.
    struct Patch {
        const std::vector<DrawItem>* casters = nullptr;
        glm::vec3 centre{0};
        float radius = 0;
        /// How much of the square, in X and Z, the shadow can reach. The rest need not be drawn.
        glm::vec2 filled{1};
    };

    void choosePatches(const DrawList& list, const Viewpoint& viewpoint);
    [[nodiscard]] glm::ivec2 tileOf(std::size_t patch) const;
    void blur(const gl::Canvas& from, gl::Canvas& to, int atlasPixels, const glm::vec2& direction);

    gl::Program blurProgram_{"screen.vert", "shadow_blur.frag"};
    gl::Program groundProgram_{"plane.vert", "shadow.frag"};
    gl::VertexArray noVertices_;
    gl::Canvas atlas_{GL_RGBA8};
    gl::Canvas halfBlurred_{GL_RGBA8};
    std::vector<Patch> patches_;
    int tilesAcross_ = 1;
};

} // namespace playset
