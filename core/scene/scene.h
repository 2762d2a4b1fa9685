#pragma once

#include "core/base/enum_names.h"
#include "core/base/kept.h"
#include "core/base/names.h"
#include "core/base/shared_list.h"
#include "core/base/transform.h"
#include "core/model/optics.h"
#include "core/rig/layer_settings.h"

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

enum class ActionKind : std::uint8_t { Play, Stop, Pause, Seek, Remove, Layer };

constexpr auto enumNames(ActionKind /*tag*/) {
    return std::array<EnumName<ActionKind>, 6>{{{ActionKind::Play, "play", Core::tr("Play")},
                                                {ActionKind::Layer, "layer", Core::tr("Layer")},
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
    /// The asset alias of the rig clip whose layer is meant. Every kind but `Play` can have one.
    std::optional<std::string> clip;
    /// Absent if the action gives none of them: a layer that is already there then keeps its own, and its parts.
    std::optional<LayerSettings> layer;
    /// From the clip's names to the scene's.
    std::vector<std::pair<std::string, std::string>> parts;
    bool playOnStart = true;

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
