#include "core/scene/layer_lookup.h"

#include <ranges>

namespace playset {

std::vector<EntityId> LayerLookup::family(EntityId top) const {
    std::vector<EntityId> all{top};
    for (std::size_t i = 0; i < all.size(); ++i)
        for (const EntityId child : tree_.childrenOf(all[i]))
            if (const WorldEntity* entity = tree_.live(child); entity != nullptr && !entity->isSpawned)
                all.push_back(child);
    return all;
}

std::optional<EntityId> LayerLookup::findBound(std::string_view name) const {
    const auto bound = parts_.find(name);
    return bound != parts_.end() && tree_.live(bound->second) != nullptr ? std::optional(bound->second) : std::nullopt;
}

std::optional<EntityId> LayerLookup::findChild(EntityId parent, std::string_view name) const {
    for (const EntityId candidate : family(parent)) {
        // Within a prefab, "handle" is called "gate/handle".
        const std::string_view own = tree_.live(candidate)->name;
        if (candidate != parent && (own == name || own.substr(own.rfind('/') + 1) == name))
            return candidate;
    }
    return std::nullopt;
}

std::optional<EntityId> LayerLookup::findPart(std::string_view path) const {
    if (parts_.contains(path))
        return findBound(path);
    for (auto [owner, rest] : splitsOf(path)) {
        std::optional<EntityId> found = findBound(owner);
        for (std::size_t slash = 0; found && slash != std::string_view::npos; rest.remove_prefix(slash + 1)) {
            slash = rest.find('/');
            found = findChild(*found, rest.substr(0, slash));
        }
        if (found)
            return found;
    }
    return std::nullopt;
}

std::optional<LayerLookup::Bone> LayerLookup::findBoneIn(EntityId top, std::string_view name) const {
    const auto search = [&](EntityId entity) -> std::optional<Bone> {
        const auto& model = tree_.live(entity)->model;
        if (!model)
            return std::nullopt;
        const auto node = model->findBone(name);
        return node ? std::optional(Bone{entity, *node}) : std::nullopt;
    };
    // Nearly every name is of the top's own model, which needs no walk through the world.
    if (const auto own = search(top))
        return own;
    for (const EntityId entity : family(top))
        if (const auto found = entity != top ? search(entity) : std::nullopt)
            return found;
    return std::nullopt;
}

std::optional<LayerLookup::Bone> LayerLookup::findBone(std::string_view path) const {
    for (const auto& [owner, bone] : splitsOf(path))
        if (const auto part = findPart(owner))
            if (const auto found = findBoneIn(*part, bone))
                return found;
    return findBoneIn(character_, path);
}

} // namespace playset
