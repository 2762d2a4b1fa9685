#include "render/grid_pass.h"

namespace playset {
namespace {

/// In extents from the focus.
constexpr double fadeRadius = 5;

/// The two world axes that the grid lies along.
glm::ivec2 gridAxes(const Viewpoint& viewpoint) {
    const glm::vec3 backward = glm::abs(viewpoint.axes[2]);
    if (!viewpoint.orthographic || backward.y > 0.01F)
        return {0, 2};
    return {backward.z >= backward.x ? 0 : 2, 1};
}

} // namespace

void GridPass::draw(const Ground& ground, const Viewpoint& viewpoint) {
    if (!(ground.extent > 0) || !std::isfinite(ground.extent))
        return;
    const glm::ivec2 axes = gridAxes(viewpoint);
    const bool upright = axes.y == 1;
    const double radius = ground.extent * fadeRadius;
    const glm::dvec2 focus(ground.focus[axes.x], ground.focus[axes.y]);

    glm::mat3 plane(0);
    plane[0][axes.x] = plane[1][axes.y] = static_cast<float>(radius);
    plane[2] = viewpoint.fromWorld({ground.focus.x, upright ? ground.focus.y : 0, ground.focus.z});

    // The finest lines fade as the extent nears the next power of ten, so that zooming never makes them jump.
    const double magnitude = std::log10(static_cast<double>(ground.extent));
    const double cell = std::pow(10, std::floor(magnitude) - 1);
    const auto progress = static_cast<float>(magnitude - std::floor(magnitude));
    const std::array axisColours{ground.xAxis, ground.yAxis, ground.zAxis};

    program_.use();
    program_.set("toClip", viewpoint.toClip);
    program_.set("plane", plane);
    program_.set("radiusInCells", static_cast<float>(radius / cell));
    program_.set("centreInPattern", glm::vec2(glm::mod(focus / cell, 100.0)));
    program_.set("centreInCells", glm::vec2(focus / cell));
    program_.set("strengths", glm::vec3(0.5F * (1 - progress), 1.3F - (0.8F * progress), 1.3F));
    // A faint pool of the lines' colour gives shadows something to show against on a dark backdrop.
    program_.set("floorStrength", upright ? 0.F : 0.55F);
    program_.set("lineWidth", viewpoint.pixelRatio);
    program_.set("lineColour", ground.lines);
    program_.set("firstAxisColour", axisColours[static_cast<std::size_t>(axes.x)]);
    program_.set("secondAxisColour", axisColours[static_cast<std::size_t>(axes.y)]);

    // The upright grid is a backdrop. The level one gives way to a floor that lies in its plane.
    glEnable(GL_DEPTH_TEST);
    glDepthRange(upright ? 1 : 0, 1);
    gl::setEnabled(GL_POLYGON_OFFSET_FILL, !upright);
    glPolygonOffset(1, 4);
    gl::drawQuad(noVertices_);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDepthRange(0, 1);
}

} // namespace playset
