#pragma once

#include "core/scene/prepared_scene.h"

namespace playset {

/// Checks entities one at a time, each apart from the others, and resolves their assets.
class ComponentChecker {
public:
    explicit ComponentChecker(const ResolvedAssets& assets) : assets_(assets) {}

    struct Checked {
        PreparedEntity entity;
        std::shared_ptr<const PreparedScene> prefab;
        /// False if an asset could not be had, so that nothing is known of what the entity holds.
        bool isComplete = true;
    };

    Checked check(const Entity& entity, const Reporter& place);

private:
    bool checkModel(const ModelComponent& component, const Reporter& place, PreparedEntity& entity);
    bool checkCutout(const CutoutComponent& component, const Reporter& place, PreparedEntity& entity) const;
    bool checkSprite(const SpriteComponent& component, const Reporter& place, PreparedEntity& entity) const;
    [[nodiscard]] std::shared_ptr<const PreparedScene> checkPrefab(const PrefabComponent& component,
                                                                   const Reporter& place) const;

    const ResolvedAssets& assets_;
    /// A crowd shares one binding.
    std::map<std::pair<const Model*, const PreparedSet*>, std::shared_ptr<const PreparedSet>> bindings_;
};

} // namespace playset
