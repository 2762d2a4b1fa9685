#pragma once

#include "core/animset/set_player.h"
#include "core/rig/prepared_rig.h"
#include "core/scene/scene.h"

namespace playset {

struct PreparedEntity {
    std::string name; ///< Within a prefab, "squad/leader".
    std::optional<std::size_t> parent;
    Placement placement;
    std::shared_ptr<const Model> model;
    std::shared_ptr<const PreparedSet> set;
    std::optional<Light> light;
    std::optional<Camera> camera;
    /// The scene's own entity that this is, or whose prefab it came from.
    std::size_t authored = 0;
    bool isFromPrefab = false;
};

struct PreparedAction {
    Action action;
    std::size_t target = 0;
    std::size_t authored = 0;
    /// Of the action's `clip`, if it has one.
    std::shared_ptr<const PreparedRig> rig;
    std::map<std::string, std::size_t, std::less<>> parts;
};

/// A scene that has passed every rule, with its prefabs expanded and its names resolved.
struct PreparedScene {
    /// Each after its parent.
    std::vector<PreparedEntity> entities;
    /// By time, then as written.
    std::vector<PreparedAction> actions;
    /// How many prefabs deep it goes.
    std::size_t nesting = 0;

    [[nodiscard]] std::optional<std::size_t> findEntity(std::string_view name) const;
};

/// What an asset alias stands for. At most one is set; none if the asset has errors, which were reported with it.
struct ResolvedAsset {
    std::shared_ptr<const Model> model;
    std::shared_ptr<const PreparedSet> set;
    std::shared_ptr<const PreparedScene> scene;
    bool animated = false;
    std::shared_ptr<const PreparedRig> rig;

    [[nodiscard]] bool isUsable() const { return model || set || scene || rig; }
    bool operator==(const ResolvedAsset&) const = default;
};

/// Every alias of the owning file.
using ResolvedAssets = std::map<std::string, ResolvedAsset>;

/// The usable asset that `alias` names, or null. An unknown alias is reported.
const ResolvedAsset* findAsset(const ResolvedAssets& assets, const std::string& alias, const Reporter& place);
/// The model that `alias` names; otherwise null, with the reason reported.
std::shared_ptr<const Model> findModel(const ResolvedAssets& assets, const std::string& alias, const Reporter& place);
/// The model that `alias` names, if a set can play it; otherwise null, with the reason reported.
std::shared_ptr<const Model> findAnimatedModel(const ResolvedAssets& assets, const std::string& alias,
                                               const Reporter& place);

/// Reports every problem of the definition, and gives null if it, or an asset that it uses, has an error.
std::shared_ptr<const PreparedScene> prepareScene(const Scene& scene, const ResolvedAssets& assets,
                                                  const Reporter& definition);

} // namespace playset
