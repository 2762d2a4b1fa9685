#pragma once

#include "render/frame.h"

namespace playset {

/// Looks at the 2D stage.
struct StageCamera {
    static constexpr double leastZoom = 1.0 / 256;
    static constexpr double greatestZoom = 256;

    /// In stage pixels.
    glm::dvec2 centre{0};
    /// Logical pixels to one stage pixel.
    double zoom = 1;

    /// Orthographic. World (x, y, 0) is stage pixel (x, y), with Y down; it looks along +Z, so that a positive turn
    /// about Z is clockwise.
    [[nodiscard]] View view(const glm::ivec2& pixels, float pixelRatio = 1) const;

    /// Shows all of the box's X and Y. `margin` is the share of the view that stays free on each side.
    void fit(const Bounds& box, const glm::dvec2& logicalSize, double margin = 0.06);
    /// The stage follows a drag, in logical pixels, exactly.
    void pan(const glm::vec2& drag);
    /// Multiplies the zoom by `factor`, keeping what is under `point` in place.
    void zoomAt(double factor, const glm::vec2& point, const View& current);
};

/// Puts a whole stage in the middle of a picture, as large as fits, and cuts off what is beyond its edges.
StageMapping fitStage(const glm::dvec2& stageSize, const glm::ivec2& pixels);
/// The mapping that a `StageCamera`'s view has.
StageMapping stageMappingOf(const View& view);
/// The stage pixel under a point, in logical pixels, of a `StageCamera`'s view.
glm::dvec2 stagePointAt(const View& view, const glm::vec2& point);

} // namespace playset
