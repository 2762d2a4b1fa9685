#include "render/model_pass.h"

namespace playset {
namespace {

constexpr float nearlyOpaque = 0.99F;

enum class Side : std::uint8_t { Outer, Inner };

bool isDoubleSided(const DrawItem& item) {
    return item.material->values.doubleSided || item.mirroring == Mirroring::Mixed;
}

/// The front face stays anticlockwise even in a mirror, because mesh.vert turns normals with the winding.
void showOnly(Side side, const DrawItem& item) {
    glEnable(GL_CULL_FACE);
    glCullFace((side == Side::Outer) == (item.mirroring == Mirroring::All) ? GL_FRONT : GL_BACK);
}

void showVisibleSides(const DrawItem& item) {
    if (isDoubleSided(item))
        glDisable(GL_CULL_FACE);
    else
        showOnly(Side::Outer, item);
}

} // namespace

ModelPass::ModelPass(const DrawList& list, const Viewpoint& viewpoint, const std::vector<FrameLight>& lights)
    : toClip_(viewpoint.toClip), lighting_(lights, viewpoint) {
    for (const std::vector<DrawItem>& items : list.models) {
        for (const DrawItem& item : items) {
            if (!item.inView)
                continue;
            const float depth = -glm::dot(item.bounds.centre(), viewpoint.axes[2]);
            if (item.material->values.alphaMode == AlphaMode::Blend)
                blended_.emplace(depth, &item);
            else
                solid_.emplace(depth, &item);
        }
    }
}

void ModelPass::drawSolid(MeshPainter& painter) const {
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    for (const auto& [depth, item] : solid_) {
        showVisibleSides(*item);
        painter.drawShaded(*item, toClip_, lighting_);
    }

    // Exporters often mark a whole character as blended. Its opaque parts must still hide what is behind them.
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    for (const auto& [depth, item] : blended_) {
        if (item->material->values.baseColour.a >= nearlyOpaque) {
            showVisibleSides(*item);
            painter.drawSilhouette(*item, toClip_, nearlyOpaque);
        }
    }
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
}

void ModelPass::drawBlended(MeshPainter& painter) const {
    glEnable(GL_DEPTH_TEST);
    for (const auto& [depth, item] : blended_) {
        if (isDoubleSided(*item) && item->primitive->topology == Topology::Triangles) {
            showOnly(Side::Inner, *item);
            painter.drawShaded(*item, toClip_, lighting_);
        }
        showOnly(Side::Outer, *item);
        painter.drawShaded(*item, toClip_, lighting_);
    }
    glDisable(GL_CULL_FACE);
}

} // namespace playset
