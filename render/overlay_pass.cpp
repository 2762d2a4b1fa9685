#include "render/overlay_pass.h"

namespace playset {
namespace {

/// Lines and dots are both capsules, which overlay.frag cuts out of rectangles.
struct Vertex {
    glm::vec4 clip;
    Colour colour;
    /// In device pixels: the place along and across from the capsule's centre, its half length, and its radius.
    glm::vec4 capsule;
};

/// Trims a line to a little more than the view, so that its ends can be placed in pixels. False if none is left.
bool trim(glm::dvec4& from, glm::dvec4& to) {
    for (int axis = 0; axis < 3; ++axis) {
        const double limit = axis == 2 ? 1 : 2;
        for (const double sign : {-1.0, 1.0}) {
            const double fromInside = (limit * from.w) + (sign * from[axis]);
            const double toInside = (limit * to.w) + (sign * to[axis]);
            if (fromInside < 0 && toInside < 0)
                return false;
            if (fromInside < 0 || toInside < 0)
                (fromInside < 0 ? from : to) = glm::mix(from, to, fromInside / (fromInside - toInside));
        }
    }
    return from.w > 0 && to.w > 0;
}

class Tessellator {
public:
    explicit Tessellator(const Viewpoint& viewpoint) : viewpoint_(viewpoint) {}

    void addTriangle(const Overlay::Triangle& triangle) {
        const glm::vec4 deepInside(0, 0, 0, 1);
        for (const glm::vec3& corner : triangle.corners)
            vertices_.push_back({glm::vec4(toClip(corner)), triangle.colour, deepInside});
    }

    void addCapsule(const glm::vec3& from, const glm::vec3& to, Colour colour, float logicalRadius) {
        glm::dvec4 start = toClip(from);
        glm::dvec4 end = toClip(to);
        if (!trim(start, end))
            return;
        // Thinner than a pixel would flicker, so it is drawn fainter instead.
        const float radius = std::max(logicalRadius * viewpoint_.pixelRatio, 0.5F);
        colour.a *= logicalRadius * viewpoint_.pixelRatio / radius;

        const std::array ends{glm::vec4(start / start.w), glm::vec4(end / end.w)};
        const glm::vec2 halfView = glm::vec2(viewpoint_.pixels) / 2.F;
        const glm::vec2 span = glm::vec2(ends[1] - ends[0]) * halfView;
        const float length = glm::length(span);
        const glm::vec2 along = length > 0 ? span / length : glm::vec2(1, 0);
        const glm::vec2 across(-along.y, along.x);
        const float margin = radius + 0.5F;
        constexpr std::array<glm::vec2, 6> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};
        for (const glm::vec2& corner : corners) {
            const glm::vec2 offset = (along * corner.x + across * corner.y) * margin / halfView;
            vertices_.push_back({ends[corner.x < 0 ? 0 : 1] + glm::vec4(offset, 0, 0),
                                 colour,
                                 {corner.x * ((length / 2) + margin), corner.y * margin, length / 2, radius}});
        }
    }

    [[nodiscard]] const std::vector<Vertex>& vertices() const { return vertices_; }

private:
    [[nodiscard]] glm::dvec4 toClip(const glm::vec3& world) const {
        return viewpoint_.toClip * glm::vec4(viewpoint_.fromWorld(world), 1);
    }

    const Viewpoint& viewpoint_;
    std::vector<Vertex> vertices_;
};

} // namespace

OverlayPass::OverlayPass() {
    glBindVertexArray(vertexArray_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    GLuint location = 0;
    for (const std::size_t offset : {offsetof(Vertex, clip), offsetof(Vertex, colour), offsetof(Vertex, capsule)}) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), gl::fieldOffset(offset));
    }
    glBindVertexArray(0);
}

void OverlayPass::draw(const Overlay& overlay, const Viewpoint& viewpoint) {
    Tessellator tessellator(viewpoint);
    for (const Overlay::Triangle& triangle : overlay.triangles)
        tessellator.addTriangle(triangle);
    for (const Overlay::Line& line : overlay.lines)
        tessellator.addCapsule(line.from, line.to, line.colour, line.widthPixels / 2);
    for (const Overlay::Dot& dot : overlay.dots)
        tessellator.addCapsule(dot.centre, dot.centre, dot.colour, dot.radiusPixels);
    if (tessellator.vertices().empty())
        return;

    program_.use();
    glBindVertexArray(vertexArray_);
    gl::fill(GL_ARRAY_BUFFER, vertices_, tessellator.vertices(), GL_STREAM_DRAW);
    // A mark that lies on a surface belongs in front of it.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -16);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(tessellator.vertices().size()));
    glDisable(GL_POLYGON_OFFSET_FILL);
}

} // namespace playset
