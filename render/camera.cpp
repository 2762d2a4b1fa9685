#include "render/camera.h"

#include <glm/ext/matrix_clip_space.hpp>

#include <algorithm>

namespace playset {
namespace {

constexpr float quarterTurn = glm::half_pi<float>();
constexpr float radiansPerPixel = 0.008F;
constexpr float framingMargin = 1.15F;
constexpr float greatestDistance = 1e9F;

// Clipping planes, as multiples of the distance.
constexpr float nearPlane = 0.02F;
constexpr float farPlane = 2000;
constexpr float orthographicReach = 200;

float aspectOf(const glm::ivec2& pixels) {
    return static_cast<float>(std::max(pixels.x, 1)) / static_cast<float>(std::max(pixels.y, 1));
}

/// The camera's right, up and backward directions.
glm::dmat3 axesOf(const OrbitCamera& camera) {
    return glm::mat3_cast(yawRotation(camera.yawRadians) *
                          glm::angleAxis(-static_cast<double>(camera.pitchRadians), glm::dvec3(1, 0, 0)));
}

/// Any closer, and 32-bit positions could no longer tell the eye from the target.
float leastDistance(const glm::vec3& target) {
    return std::clamp(glm::length(target) * 1e-6F, 1e-6F, greatestDistance);
}

glm::mat4 lookFrom(const glm::dvec3& eye, const glm::dmat3& axes) {
    // The translation is made from the rotation as rounded, or the rounding would grow with the eye's distance.
    const glm::mat3 rotation(glm::transpose(axes));
    glm::mat4 worldToEye(rotation);
    worldToEye[3] = glm::vec4(-(glm::dmat3(rotation) * eye), 1);
    return worldToEye;
}

} // namespace

View OrbitCamera::view(const glm::ivec2& pixels, float pixelRatio) const {
    const glm::dmat3 axes = axesOf(*this);
    const float aspect = aspectOf(pixels);
    const float top = distance * std::tan(fovRadians / 2);
    const float reach = distance * orthographicReach;
    return {lookFrom(glm::dvec3(target) + axes[2] * static_cast<double>(distance), axes),
            orthographic ? glm::ortho(-top * aspect, top * aspect, -top, top, -reach, reach)
                         : glm::perspective(fovRadians, aspect, distance * nearPlane, distance * farPlane),
            pixels, pixelRatio};
}

void OrbitCamera::turnTo(Preset preset) {
    orthographic = preset != Preset::ThreeQuarter;
    if (orthographic) {
        yawRadians = preset == Preset::Side ? quarterTurn : 0;
        pitchRadians = preset == Preset::Top ? quarterTurn : 0;
    } else {
        yawRadians = OrbitCamera{}.yawRadians;
        pitchRadians = OrbitCamera{}.pitchRadians;
    }
}

void OrbitCamera::frame(const Bounds& bounds, float aspect) {
    const bool usable = !bounds.empty() && std::isfinite(bounds.radius());
    target = usable ? bounds.centre() : glm::vec3(0);
    const glm::vec3 half = usable && bounds.radius() > 0 ? (bounds.max - bounds.min) / 2.F : glm::vec3(0.5F);

    const glm::mat3 toEye(glm::transpose(axesOf(*this)));
    const float slopeY = std::tan(fovRadians / 2) / framingMargin;
    const float slopeX = slopeY * (aspect > 0 ? aspect : 1);
    // A long thing seen end on must still leave the camera room to orbit it.
    distance = 1.5F * glm::length(half);
    for (unsigned i = 0; i < 8; ++i) {
        const glm::vec3 corner = toEye * Bounds{-half, half}.corner(i);
        distance = std::max(distance, corner.z + std::max(std::abs(corner.x) / slopeX, std::abs(corner.y) / slopeY));
    }
    distance = std::clamp(distance, leastDistance(target), greatestDistance);
}

void OrbitCamera::orbit(const glm::vec2& drag) {
    orthographic = false;
    yawRadians = std::remainder(yawRadians - (drag.x * radiansPerPixel), glm::two_pi<float>());
    pitchRadians = std::clamp(pitchRadians + (drag.y * radiansPerPixel), -quarterTurn, quarterTurn);
}

void OrbitCamera::pan(const glm::vec2& drag, const View& current) {
    target += glm::mat3(axesOf(*this)) * glm::vec3(-drag.x, drag.y, 0) * current.unitsPerPixel(target);
}

void OrbitCamera::zoom(float factor, const glm::vec2& point, const View& current) {
    if (!(factor > 0))
        return;
    const float wanted = std::clamp(distance * factor, leastDistance(target), greatestDistance);
    const glm::vec2 centre = glm::vec2(current.pixels) / (2 * current.pixelRatio);
    pan((centre - point) * (1 - (wanted / distance)), current);
    distance = wanted;
}

View perspectiveView(const glm::mat4& cameraToWorld, float fovRadians, float near, float far, const glm::ivec2& pixels,
                     float pixelRatio) {
    const Placement placement = decompose(cameraToWorld);
    return {lookFrom(placement.translation, glm::mat3_cast(placement.rotation)),
            glm::perspective(fovRadians, aspectOf(pixels), near, far), pixels, pixelRatio};
}

} // namespace playset
