#include "render/model_pass.h"

namespace playset {
namespace {

constexpr float nearlyOpaque = 0.99F;
constexpr float faintestGhostAlpha = 0.3F;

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
    : toClip_(viewpoint.toClip), toEye_(viewpoint.axes[2]), lighting_(lights, viewpoint) {
    for (const DrawList::Ghost& ghost : list.ghosts) {
        Bounds bounds;
        for (const DrawItem& item : ghost.items)
            if (item.inView)
                bounds.include(item.bounds);
        if (!bounds.empty())
            ghosts_.emplace(-glm::dot(bounds.centre(), toEye_), &ghost);
    }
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

void ModelPass::drawGhosts(MeshPainter& painter) const {
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
    // The first round leaves a depth just behind the nearest surface, so the second colours each pixel once.
    glPolygonOffset(0, 4);
    for (const auto& [depth, ghost] : ghosts_) {
        glEnable(GL_POLYGON_OFFSET_FILL);
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        for (const DrawItem& item : ghost->items) {
            showVisibleSides(item);
            if (item.inView && item.primitive->topology == Topology::Triangles)
                painter.drawSilhouette(item, toClip_, faintestGhostAlpha);
        }
        glDisable(GL_POLYGON_OFFSET_FILL);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        for (const DrawItem& item : ghost->items) {
            showVisibleSides(item);
            if (item.inView)
                painter.drawGhost(item, toClip_, faintestGhostAlpha, ghost->tint, toEye_);
        }
    }
    glDisable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_FALSE);
}

} // namespace playset
