#pragma once

#include "core/base/enum_names.h"
#include "core/base/kept.h"
#include "core/base/names.h"
#include "core/base/rgb.h"
#include "core/base/shared_list.h"
#include "core/base/transform.h"

#include <map>

namespace playset {

/// Either a set as `asset`, which constructs the set's model, or a model as `asset` with a set bound to it.
struct ModelComponent {
    std::string asset;
    std::optional<std::string> animationSet;
    Kept kept;

    bool operator==(const ModelComponent&) const = default;
};

struct PrefabComponent {
    std::string asset;
    Kept kept;

    bool operator==(const PrefabComponent&) const = default;
};

enum class LightKind : std::uint8_t { Directional, Point, Spot, Ambient };

constexpr auto enumNames(LightKind /*tag*/) {
    return std::array<EnumName<LightKind>, 4>{{{LightKind::Directional, "directional", Core::tr("Directional")},
                                               {LightKind::Point, "point", Core::tr("Point")},
                                               {LightKind::Spot, "spot", Core::tr("Spot")},
                                               {LightKind::Ambient, "ambient", Core::tr("Ambient")}}};
}

/// Shines along the entity's −Z.
struct Light {
    LightKind kind = LightKind::Directional;
    Rgb color;
    double intensity = 1;
    double range = 0; ///< Metres; 0 is unlimited.
    double innerConeDegrees = 25;
    double outerConeDegrees = 45;
    Kept kept;

    bool operator==(const Light&) const = default;
};

/// Looks along the entity's −Z.
struct Camera {
    double fovDegrees = 45; ///< Vertical.
    double nearMetres = 0.1;
    double farMetres = 1000;
    Kept kept;

    bool operator==(const Camera&) const = default;
};

/// It has at most one component. With none, it is a group.
struct Entity {
    std::string name;
    std::optional<std::string> parent;
    glm::dvec3 position{0};
    glm::dquat rotation{1, 0, 0, 0};
    glm::dvec3 scale{1};
    std::optional<ModelComponent> model;
    std::optional<PrefabComponent> prefab;
    std::optional<Light> light;
    std::optional<Camera> camera;
    Kept kept;

    [[nodiscard]] Placement placement() const { return {position, glm::normalize(rotation), scale}; }
    bool operator==(const Entity&) const = default;
};

enum class ActionKind : std::uint8_t { Play, Stop, Pause, Seek, Remove };

constexpr auto enumNames(ActionKind /*tag*/) {
    return std::array<EnumName<ActionKind>, 5>{{{ActionKind::Play, "play", Core::tr("Play")},
                                                {ActionKind::Stop, "stop", Core::tr("Stop")},
                                                {ActionKind::Pause, "pause", Core::tr("Pause")},
                                                {ActionKind::Seek, "seek", Core::tr("Seek")},
                                                {ActionKind::Remove, "remove", Core::tr("Remove")}}};
}

/// One entry of a scene's timeline. Each kind reads, and writes, only the fields that it uses.
struct Action {
    ActionKind kind = ActionKind::Play;
    double atSeconds = 0;
    std::string target;
    std::string alias;
    bool restart = false;
    bool sync = false;
    double seekSeconds = 0;
    Kept kept;

    bool operator==(const Action&) const = default;
};

/// A scene as authored, mistakes included.
struct Scene {
    SharedList<Entity> entities;
    SharedList<Action> timeline;
    Kept kept;

    [[nodiscard]] std::optional<std::size_t> findEntity(std::string_view name) const {
        return entities.indexWhere([&](const Entity& entity) { return entity.name == name; });
    }
    bool operator==(const Scene&) const = default;
};

Scene readScene(const Json& definition);
Json writeDefinition(const Scene& scene);
/// The asset aliases that it refers to.
Names usedAssets(const Entity& entity);
Names usedAssets(const Scene& scene);
Scene withAssetsRenamed(Scene scene, const std::map<std::string, std::string>& newNames);

} // namespace playset
