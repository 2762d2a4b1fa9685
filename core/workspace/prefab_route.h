#pragma once

#include "core/assets/project.h"

namespace playset {

/// A scene that an entity path leads through, and what is left of the path inside it.
struct RouteStop {
    ResourceId scene = ResourceId::None;
    std::string_view rest;
};

/// From `scene` itself, through each prefab that the path names. It goes by the definitions, so it works while they
/// have errors.
std::vector<RouteStop> prefabRoute(const Project& project, ResourceId scene, std::string_view path);

} // namespace playset
