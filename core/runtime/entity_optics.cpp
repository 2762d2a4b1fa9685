#include "core/runtime/registry.h"

namespace playset::runtime {

static_assert(static_cast<int>(LightInfo::Kind::Point) == static_cast<int>(LightKind::Point));
static_assert(static_cast<int>(LightInfo::Kind::Spot) == static_cast<int>(LightKind::Spot));
static_assert(static_cast<int>(LightInfo::Kind::Ambient) == static_cast<int>(LightKind::Ambient));

std::optional<LightInfo> Entity::light() const {
    const auto instance = instance_.lock();
    const auto light = instance ? instance->state().light : std::nullopt;
    if (!light)
        return std::nullopt;
    const glm::vec3 color = light->color.linear();
    return LightInfo{static_cast<LightInfo::Kind>(light->kind),
                     {color.r, color.g, color.b},
                     light->intensity,
                     light->range,
                     std::min(light->innerConeDegrees, light->outerConeDegrees),
                     std::max(light->innerConeDegrees, light->outerConeDegrees),
                     light->castsShadows};
}

std::optional<CameraInfo> Entity::camera() const {
    const auto instance = instance_.lock();
    const auto camera = instance ? instance->state().camera : std::nullopt;
    return camera ? std::optional(CameraInfo{camera->fovDegrees, camera->nearMetres, camera->farMetres}) : std::nullopt;
}

bool Entity::isSpawned() const {
    const auto instance = instance_.lock();
    return instance && instance->state().isSpawned;
}

bool Entity::visible() const {
    const auto instance = instance_.lock();
    for (const detail::Instance* link = instance.get(); link != nullptr; link = link->parent)
        if (link->state().hidden)
            return false;
    return instance != nullptr;
}

} // namespace playset::runtime
