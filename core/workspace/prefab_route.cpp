#include "core/workspace/prefab_route.h"

#include "core/base/limits.h"

namespace playset {

std::vector<RouteStop> prefabRoute(const Project& project, ResourceId scene, std::string_view path) {
    std::vector<RouteStop> stops;
    while (stops.size() <= limits::prefabNesting) {
        const auto* definition = project.get<Scene>(scene);
        if (definition == nullptr)
            break;
        stops.push_back({scene, path});
        const auto holder = definition->entities.indexWhere(
            [&](const Entity& entity) { return entity.prefab && path.starts_with(entity.name + "/"); });
        if (!holder)
            break;
        const Entity& entity = definition->entities[*holder];
        if (entity.prefab)
            scene = project.resourceOf(scene, entity.prefab->asset);
        path.remove_prefix(entity.name.size() + 1);
    }
    return stops;
}

} // namespace playset
