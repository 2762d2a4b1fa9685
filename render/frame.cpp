#include "render/frame.h"

namespace playset {
namespace {

/// In 64 bits, because far from the origin the two large translations must cancel.
glm::dvec4 toClip(const View& view, const glm::vec3& world) {
    return glm::dmat4(view.projection) * (glm::dmat4(view.worldToEye) * glm::dvec4(world, 1));
}

glm::dvec2 logicalSize(const View& view) {
    return glm::dvec2(glm::max(view.pixels, 1)) / static_cast<double>(view.pixelRatio);
}

} // namespace

Ray View::rayThrough(const glm::vec2& point) const {
    const glm::dvec2 fraction = glm::dvec2(point) / logicalSize(*this);
    const glm::dvec4 onNearPlane =
        glm::inverse(glm::dmat4(projection)) * glm::dvec4((2 * fraction.x) - 1, 1 - (2 * fraction.y), -1, 1);
    const glm::dvec3 inEye = glm::dvec3(onNearPlane) / onNearPlane.w;
    const glm::dmat4 eyeToWorld = glm::inverse(glm::dmat4(worldToEye));
    const glm::dvec3 origin = isOrthographic() ? inEye : glm::dvec3(0);
    const glm::dvec3 direction = isOrthographic() ? glm::dvec3(0, 0, -1) : inEye;
    return {glm::vec3(eyeToWorld * glm::dvec4(origin, 1)),
            glm::vec3(glm::normalize(glm::dmat3(eyeToWorld) * direction))};
}

std::optional<glm::vec2> View::project(const glm::vec3& world) const {
    const glm::dvec4 clip = toClip(*this, world);
    if (!(clip.w > 0))
        return std::nullopt;
    return glm::vec2((glm::dvec2(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * logicalSize(*this));
}

float View::unitsPerPixel(const glm::vec3& world) const {
    return static_cast<float>(2 * std::abs(toClip(*this, world).w) / (projection[1][1] * logicalSize(*this).y));
}

} // namespace playset
