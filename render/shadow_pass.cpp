#include "render/shadow_pass.h"

#include <algorithm>

namespace playset {
namespace {

constexpr std::size_t greatestPatchCount = 64;
/// Of a patch's radius.
constexpr float blurMargin = 0.2F;
/// The blur takes steps of one such pixel, even in the smaller tiles of a crowd.
constexpr int tilePixels = 96;

/// A floor receives shadows, and must not darken itself.
bool casts(const DrawItem& item, float groundLevel) {
    return item.bounds.max.y - groundLevel > item.bounds.radius() * 1e-3F;
}

/// To a clip space whose X and Y span the square, and whose Z is the height, up to where no shadow is left.
glm::mat4 lookDownOn(const glm::vec3& centre, float radius) {
    constexpr float depthInRadii = 16; // As in shadow_caster.frag.
    const glm::mat3 axes = glm::mat3({1, 0, 0}, {0, 0, 1 / depthInRadii}, {0, 1, 0}) / radius;
    glm::mat4 toClip(axes);
    toClip[3] = glm::vec4(axes * -centre, 1);
    return toClip;
}

} // namespace

void ShadowPass::choosePatches(const DrawList& list, const Viewpoint& viewpoint) {
    patches_.clear();
    const float groundLevel = viewpoint.fromWorld(glm::dvec3(0)).y;
    if (viewpoint.orthographic ? viewpoint.axes[2].y < 0.01F : groundLevel >= 0)
        return;
    for (const std::vector<DrawItem>& items : list.models) {
        Bounds bounds;
        for (const DrawItem& item : items)
            if (casts(item, groundLevel))
                bounds.include(item.bounds);
        if (bounds.empty())
            continue;
        const glm::vec3 size = bounds.max - bounds.min;
        const float radius = std::max({size.x, size.y, size.z}) / 2 / (1 - blurMargin);
        const glm::vec3 centre(bounds.centre().x, groundLevel, bounds.centre().z);
        const glm::vec3 half(radius, 0, radius);
        if (radius > 0 && viewpoint.maySee({centre - half, centre + half}))
            patches_.push_back({&items, centre, radius, glm::vec2(size.x, size.z) / (2 * radius) + blurMargin});
    }
    if (patches_.size() > greatestPatchCount) {
        std::ranges::sort(patches_, {}, [](const Patch& patch) { return glm::length(patch.centre) / patch.radius; });
        patches_.resize(greatestPatchCount);
    }
}

glm::ivec2 ShadowPass::tileOf(std::size_t patch) const {
    const auto index = static_cast<int>(patch);
    return {index % tilesAcross_, index / tilesAcross_};
}

void ShadowPass::prepare(const DrawList& list, const Viewpoint& viewpoint, MeshPainter& painter) {
    choosePatches(list, viewpoint);
    if (patches_.empty())
        return;
    tilesAcross_ = static_cast<int>(std::ceil(std::sqrt(patches_.size())));
    const int side = tilesAcross_ > 3 ? tilePixels / 2 : tilePixels;
    const int atlasPixels = side * tilesAcross_;

    atlas_.begin(glm::ivec2(atlasPixels));
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
    glBlendEquation(GL_MAX);
    for (std::size_t i = 0; i < patches_.size(); ++i) {
        const Patch& patch = patches_[i];
        const glm::ivec2 corner = tileOf(i) * side;
        glViewport(corner.x, corner.y, side, side);
        const glm::mat4 toClip = lookDownOn(patch.centre, patch.radius);
        for (const DrawItem& item : *patch.casters)
            if (casts(item, patch.centre.y))
                painter.drawShadow(item, toClip);
    }
    glBlendEquation(GL_FUNC_ADD);

    glDisable(GL_BLEND);
    blur(atlas_, halfBlurred_, atlasPixels, {1, 0});
    blur(halfBlurred_, atlas_, atlasPixels, {0, 1});
    glEnable(GL_BLEND);
}

void ShadowPass::blur(const gl::Canvas& from, gl::Canvas& to, int atlasPixels, const glm::vec2& direction) {
    to.begin(glm::ivec2(atlasPixels));
    gl::bindTexture(0, from.texture());
    blurProgram_.use();
    blurProgram_.set("stride", direction / static_cast<float>(tilePixels * tilesAcross_));
    gl::drawQuad(noVertices_);
}

void ShadowPass::draw(const Viewpoint& viewpoint, float strength) {
    if (patches_.empty())
        return;
    glEnable(GL_DEPTH_TEST);
    // Brought forward, to show on a floor that lies in the ground's plane.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -4);
    gl::bindTexture(0, atlas_.texture());
    groundProgram_.use();
    groundProgram_.set("toClip", viewpoint.toClip);
    groundProgram_.set("strength", strength);
    for (std::size_t i = 0; i < patches_.size(); ++i) {
        const Patch& patch = patches_[i];
        const glm::vec2 half = patch.filled * patch.radius;
        const glm::vec4 tile(glm::vec2(tileOf(i)) + 0.5F, patch.filled / 2.F);
        groundProgram_.set("plane", glm::mat3({half.x, 0, 0}, {0, 0, half.y}, patch.centre));
        groundProgram_.set("tile", tile / static_cast<float>(tilesAcross_));
        gl::drawQuad(noVertices_);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
}

} // namespace playset
