#include "render/outline_pass.h"

namespace playset {
namespace {

constexpr float widthPixels = 2;
/// Glass has an outline, but the clear parts of a sheet of hair do not.
constexpr float faintestAlpha = 0.02F;

Bounds pixelsCovering(const Bounds& bounds, const Viewpoint& viewpoint) {
    const glm::vec3 size(viewpoint.pixels, 0);
    Bounds area;
    for (unsigned i = 0; i < 8; ++i) {
        const glm::vec4 clip = viewpoint.toClip * glm::vec4(bounds.corner(i), 1);
        if (!(clip.w > 0))
            return {glm::vec3(0), size};
        area.include(glm::clamp((glm::vec3(clip) / clip.w + 1.F) / 2.F, 0.F, 1.F) * size);
    }
    return area;
}

} // namespace

void OutlinePass::prepare(const DrawList& list, const Viewpoint& viewpoint, int samples, MeshPainter& painter) {
    std::vector<const DrawItem*> outlined;
    Bounds area;
    for (const std::vector<DrawItem>& items : list.models) {
        for (const DrawItem& item : items) {
            if (item.outlined && item.inView) {
                outlined.push_back(&item);
                area.include(pixelsCovering(item.bounds, viewpoint));
            }
        }
    }
    prepare(viewpoint.pixels, samples, area, [&] {
        glDisable(GL_BLEND);
        for (const DrawItem* item : outlined)
            painter.drawSilhouette(*item, viewpoint.toClip, faintestAlpha);
        glEnable(GL_BLEND);
    });
}

void OutlinePass::prepare(const glm::ivec2& pixels, int samples, const Bounds& area,
                          const std::function<void()>& paintMask) {
    area_ = {};
    if (area.empty() || !mask_.begin(pixels, samples))
        return;
    area_ = area;
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
    paintMask();
    mask_.resolve();
}

void OutlinePass::draw(const Viewpoint& viewpoint, const Colour& colour) {
    if (area_.empty())
        return;
    const float width = widthPixels * viewpoint.pixelRatio;
    const glm::ivec2 corner(area_.min - (2 * width));
    const glm::ivec2 size = glm::ivec2(area_.max + (2 * width) + 1.F) - corner;
    glEnable(GL_SCISSOR_TEST);
    glScissor(corner.x, corner.y, size.x, size.y);
    glDisable(GL_DEPTH_TEST);
    gl::bindTexture(0, mask_.texture());
    program_.use();
    program_.set("pixelSize", 1.F / glm::vec2(viewpoint.pixels));
    program_.set("width", width);
    program_.set("colour", colour);
    gl::drawQuad(noVertices_);
    glDisable(GL_SCISSOR_TEST);
}

} // namespace playset
