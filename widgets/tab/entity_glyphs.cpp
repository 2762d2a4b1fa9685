#include "widgets/tab/entity_glyphs.h"

namespace playset {

void addEntityGlyph(Overlay& overlay, const View& view, const WorldEntity& entity, const glm::dmat4& matrix,
                    const Colour& colour) {
    const Transform place = narrow(decompose(matrix));
    const float size = 16 * view.unitsPerPixel(place.translation);
    if (!view.project(place.translation))
        return;
    const auto line = [&](const glm::vec3& from, const glm::vec3& to) {
        overlay.lines.push_back({place.translation + place.rotation * from * size,
                                 place.translation + place.rotation * to * size, colour, 1.5F});
    };
    const auto around = [](int step, int steps) {
        const float angle = glm::two_pi<float>() * (static_cast<float>(step) + 0.5F) / static_cast<float>(steps);
        return glm::vec3(std::cos(angle), std::sin(angle), 0);
    };
    const auto cone = [&](int sides, const glm::vec3& spread, int sidesPerRay) {
        const glm::vec3 ahead(0, 0, -3);
        for (int i = 0; i < sides; ++i) {
            line(ahead + around(i, sides) * spread, ahead + around(i + 1, sides) * spread);
            if (i % sidesPerRay == 0)
                line({}, ahead + around(i, sides) * spread);
        }
    };
    const auto slopeOf = [](double degrees) {
        return static_cast<float>(std::tan(glm::radians(std::min(degrees, 65.0))));
    };

    overlay.dots.push_back({place.translation, colour, entity.light ? 6.F : 3.5F});
    if (entity.camera) {
        cone(4, glm::vec3(16.F / 9, 1, 0) * 4.2F * slopeOf(entity.camera->fovDegrees / 2), 1);
    } else if (!entity.light) {
        for (int axis = 0; axis < 3; ++axis)
            line(-glm::mat3(1)[axis], glm::mat3(1)[axis]);
    } else if (entity.light->kind == LightKind::Spot) {
        cone(24, glm::vec3(3 * slopeOf(entity.light->outerConeDegrees)), 6);
    } else {
        for (int i = 0; i < 8; ++i)
            line(around(i, 8) * 0.6F, around(i, 8));
        if (entity.light->kind == LightKind::Directional)
            line({}, {0, 0, -4});
    }
}

Placement cameraPlacement(const OrbitCamera& camera) {
    const Placement eye = decompose(glm::inverse(glm::dmat4(camera.view({1, 1}).worldToEye)));
    return {glm::round(eye.translation * 100.0) / 100.0, fromEulerDegrees(glm::round(toEulerDegrees(eye.rotation)))};
}

Placement lightPlacement(OrbitCamera camera) {
    camera.pitchRadians = 0.7F;
    camera.distance *= 0.3F;
    camera.yawRadians -= 0.8F;
    return cameraPlacement(camera);
}

} // namespace playset
