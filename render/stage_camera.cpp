#include "render/stage_camera.h"

#include <glm/ext/matrix_clip_space.hpp>

#include <algorithm>

namespace playset {

View StageCamera::view(const glm::ivec2& pixels, float pixelRatio) const {
    const glm::vec2 half(glm::dvec2(glm::max(pixels, 1)) / (2 * zoom * pixelRatio));
    // Room for marks that stand out of the stage's plane, such as a gizmo's.
    const float reach = 4 * std::max(half.x, half.y);
    const glm::mat4 worldToEye({1, 0, 0, 0}, {0, -1, 0, 0}, {0, 0, -1, 0}, glm::vec4(-centre.x, centre.y, 0, 1));
    return {worldToEye, glm::ortho(-half.x, half.x, -half.y, half.y, -reach, reach), pixels, pixelRatio};
}

void StageCamera::fit(const Bounds& box, const glm::dvec2& logicalSize, double margin) {
    const bool usable = !box.empty() && std::isfinite(box.radius());
    centre = usable ? glm::dvec2(box.centre()) : glm::dvec2(0);
    zoom = 1;
    if (!usable || box.radius() == 0)
        return;
    const glm::dvec2 zooms = glm::max(logicalSize, 1.0) * (1 - (2 * margin)) / glm::dvec2(box.max - box.min);
    zoom = std::clamp(std::min(zooms.x, zooms.y), leastZoom, greatestZoom);
}

void StageCamera::pan(const glm::vec2& drag) {
    centre -= glm::dvec2(drag) / zoom;
}

void StageCamera::zoomAt(double factor, const glm::vec2& point, const View& current) {
    if (!(factor > 0))
        return;
    const glm::vec2 fromMiddle = point - glm::vec2(current.pixels) / (2 * current.pixelRatio);
    pan(-fromMiddle);
    zoom = std::clamp(zoom * factor, leastZoom, greatestZoom);
    pan(fromMiddle);
}

StageMapping fitStage(const glm::dvec2& stageSize, const glm::ivec2& pixels) {
    const glm::dvec2 scales = glm::dvec2(pixels) / stageSize;
    const double scale = std::min(scales.x, scales.y);
    return {(glm::dvec2(pixels) - stageSize * scale) / 2.0, scale, stageSize};
}

StageMapping stageMappingOf(const View& view) {
    const glm::dvec2 half = glm::dvec2(glm::max(view.pixels, 1)) / 2.0;
    const glm::dmat4 toClip = glm::dmat4(view.projection) * glm::dmat4(view.worldToEye);
    return {half * glm::dvec2(1 + toClip[3].x, 1 - toClip[3].y), half.x * toClip[0].x};
}

glm::dvec2 stagePointAt(const View& view, const glm::vec2& point) {
    const StageMapping mapping = stageMappingOf(view);
    return (glm::dvec2(point * view.pixelRatio) - mapping.origin) / mapping.scale;
}

} // namespace playset
