#include "render/lighting.h"

namespace playset {
namespace {

constexpr std::size_t greatestLampCount = 16;

/// Toward the key, fill and rim lights, from the camera's point of view.
glm::mat3 studioRig() {
    return {glm::normalize(glm::vec3(-0.5F, 0.62F, 0.62F)), glm::normalize(glm::vec3(0.8F, 0.05F, 0.55F)),
            glm::normalize(glm::vec3(0.55F, 0.45F, -0.7F))};
}

/// The spot's strength is dot(xyz, direction of travel) + w, between 0 and 1.
glm::vec4 coneOf(const FrameLight& light, const glm::vec3& axis) {
    if (light.kind != FrameLight::Kind::Spot)
        return {0, 0, 0, 1};
    const float outer = std::cos(light.outerConeRadians);
    return glm::vec4(axis, -outer) / std::max(std::cos(light.innerConeRadians) - outer, 1e-3F);
}

} // namespace

Lighting::Lighting(const std::vector<FrameLight>& lights, const Viewpoint& viewpoint)
    : studio_(lights.empty()), studioDirections_(viewpoint.axes * studioRig()),
      viewer_(viewpoint.orthographic ? glm::vec4(viewpoint.axes[2], 0) : glm::vec4(0, 0, 0, 1)) {
    for (const FrameLight& light : lights) {
        if (light.kind == FrameLight::Kind::Ambient) {
            ambient_ += light.radiance;
        } else if (places_.size() < greatestLampCount) {
            const bool distant = light.kind == FrameLight::Kind::Directional;
            const glm::vec3 axis =
                glm::length(light.direction) > 0 ? glm::normalize(light.direction) : FrameLight{}.direction;
            places_.push_back(distant ? glm::vec4(-axis, 0) : glm::vec4(viewpoint.fromWorld(light.position), 1));
            radiances_.emplace_back(light.radiance, !distant && light.range > 0 ? 1 / (light.range * light.range) : 0);
            cones_.push_back(coneOf(light, axis));
        }
    }
}

std::optional<std::size_t> Lighting::lampCount() const {
    return studio_ ? std::nullopt : std::optional(places_.size());
}

void Lighting::apply(gl::Program& program) const {
    program.set("viewer", viewer_);
    if (studio_) {
        program.set("studioDirections", studioDirections_);
        return;
    }
    program.set("ambient", ambient_);
    program.set("lampPlaces", places_);
    program.set("lampRadiances", radiances_);
    program.set("lampCones", cones_);
}

} // namespace playset
