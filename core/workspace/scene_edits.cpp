#include "core/workspace/scene_edits.h"

#include "core/scene/fields.h"
#include "core/workspace/prefab_route.h"

namespace playset {
namespace {

/// Stores the scene, and has every path that leads into it follow the renames.
void putRenamed(const Project& project, ResourceId id, Scene scene, const EntityRenames& renames, Documents& changes) {
    changes.put(id, Resource(withReferencesRenamed(std::move(scene), renames)));
    for (const auto& [outerId, resource] : project.resources) {
        const auto* outer = std::get_if<Scene>(resource.get());
        if (outer == nullptr || outerId == id)
            continue;
        Names paths;
        for (const Action& action : outer->timeline) {
            paths.push_back(action.target);
            for (const auto& [part, entity] : action.parts)
                paths.push_back(entity);
        }
        for (const Entity& entity : outer->entities)
            paths.push_back(entity.parent.value_or(""));
        EntityRenames outerRenames;
        for (const std::string& path : paths) {
            if (path.find('/') == std::string::npos)
                continue;
            const std::vector<RouteStop> route = prefabRoute(project, outerId, path);
            if (const auto inside = std::ranges::find(route, id, &RouteStop::scene); inside != route.end())
                outerRenames[path] =
                    path.substr(0, path.size() - inside->rest.size()) + renamedPath(std::string(inside->rest), renames);
        }
        if (!outerRenames.empty())
            changes.put(outerId, Resource(withReferencesRenamed(*outer, outerRenames)));
    }
}

/// The alias of the entity's own model, marked as animated. One that a set brought along is listed if need be.
std::optional<std::string> animatedModelAlias(const Project& project, ResourceId scene, const std::string& asset,
                                              File& file) {
    const auto own = std::ranges::find(file.assets, asset, &AssetEntry::alias);
    if (own != file.assets.end() && own->kind == AssetKind::Model) {
        own->animated = true;
        own->keptOptions.release("animated");
        return asset;
    }
    const auto path = modelPathOf(project, scene, asset);
    return path ? std::optional(ensureAsset(project, file, modelEntry(*path))) : std::nullopt;
}

} // namespace

std::optional<Path> modelPathOf(const Project& project, ResourceId user, const std::string& alias) {
    const AssetEntry* entry = project.fileOf(user).findAsset(alias);
    if (entry != nullptr && entry->kind == AssetKind::AnimSet) {
        const ResourceId set = project.resourceOf(*entry);
        const auto* definition = project.get<AnimSet>(set);
        entry = definition != nullptr ? project.fileOf(set).findAsset(definition->model) : nullptr;
    }
    const Path* path =
        entry != nullptr && entry->kind == AssetKind::Model ? std::get_if<Path>(&entry->location) : nullptr;
    return path != nullptr ? std::optional(*path) : std::nullopt;
}

Documents addInstance(const Project& project, ResourceId scene, const AssetEntry& asset, const glm::dvec3& position,
                      Indices& added) {
    File file = project.fileOf(scene);
    const AssetEntry* listed = file.findAsset(asset.alias);
    Entity entity{
        listed != nullptr && *listed == asset ? asset.alias : ensureAsset(project, file, asset), {}, position};
    if (asset.kind == AssetKind::Scene)
        entity.prefab = PrefabComponent{entity.name};
    else if (asset.kind == AssetKind::Cutout)
        entity.cutout = CutoutComponent{entity.name};
    else if (asset.kind == AssetKind::Image)
        entity.sprite = SpriteComponent{entity.name};
    else
        entity.model = ModelComponent{entity.name};
    entity.is2d = entity.cutout || entity.sprite;
    if (entity.is2d)
        entity.position.z = 0;
    Documents changes;
    changes.put(scene, Resource(addEntity(*project.get<Scene>(scene), std::move(entity), added)));
    changes.put(project.ownerOf(scene), std::move(file));
    return changes;
}

Documents bindInstances(const Project& project, ResourceId scene, const Indices& entities,
                        const std::optional<AssetEntry>& set) {
    Scene definition = *project.get<Scene>(scene);
    File file = project.fileOf(scene);
    updateAll(definition.entities, entities, [&](Entity& entity) {
        const auto model = entity.model ? animatedModelAlias(project, scene, entity.model->asset, file) : std::nullopt;
        if (!entity.model || !model)
            return;
        fields::modelAsset.set(*entity.model, *model);
        fields::boundSet.set(*entity.model, set ? std::optional(ensureAsset(project, file, *set)) : std::nullopt);
    });
    Documents changes;
    changes.put(scene, Resource(std::move(definition)));
    changes.put(project.ownerOf(scene), std::move(file));
    return changes;
}

Refusable renameEntity(const Project& project, ResourceId scene, std::size_t entity, const std::string& name) {
    Scene definition = *project.get<Scene>(scene);
    const std::string oldName = definition.entities[entity].name;
    // Refused, where other mistakes are let in, because the two entities' actions could never be told apart again.
    if (name.empty())
        return tl::make_unexpected<Text>(Core::tr("An entity's name must not be empty."));
    if (name != oldName && definition.findEntity(name))
        return tl::make_unexpected(Core::tr("Another entity is already called “%1”.").arg(name));
    definition.entities.update(entity, [&](Entity& renamed) { fields::entityName.set(renamed, name); });
    const EntityRenames renames = definition.findEntity(oldName) ? EntityRenames() : EntityRenames{{oldName, name}};
    Documents changes;
    putRenamed(project, scene, std::move(definition), renames, changes);
    return changes;
}

Documents capturePrefab(const Project& project, ResourceId scene, Indices& entities, const std::string& name,
                        const AuthoredLayout& layout) {
    Scene definition = *project.get<Scene>(scene);
    const Indices topmost = topmostOf(definition, entities);
    if (topmost.empty())
        return {};
    File file = project.fileOf(scene);
    const ResourceId prefabId = newResourceId();
    const Entity& first = definition.entities[*topmost.begin()];
    Entity holder{freeEntityName(definition, name), first.parent, first.position};
    holder.is2d = first.is2d;
    holder.prefab = PrefabComponent{file.addAsset({holder.name, AssetKind::Scene, prefabId})};
    const glm::dmat4 holderMatrix = layout.worldMatrix(holder.parent) * holder.placement().matrix();

    Scene prefab;
    EntityRenames renames;
    const Indices captured = withDescendants(definition, entities);
    for (const std::size_t index : captured) {
        Entity entity = definition.entities[index];
        if (topmost.contains(index))
            layout.rehang(entity, std::nullopt, holderMatrix);
        renames[entity.name] = holder.name + "/" + entity.name;
        prefab.entities.append(std::move(entity));
    }
    eraseAll(definition.entities, captured);
    entities = {*captured.begin()};
    definition.entities.insert(*captured.begin(), std::move(holder));

    Documents changes;
    putRenamed(project, scene, std::move(definition), renames, changes);
    changes.put(prefabId, Resource(std::move(prefab)));
    changes.put(project.ownerOf(scene), std::move(file));
    return changes;
}

Refusable expandPrefab(const Project& project, ResourceId scene, std::size_t entity) {
    Scene definition = *project.get<Scene>(scene);
    const Entity holder = definition.entities[entity];
    const ResourceId prefabId = holder.prefab ? project.resourceOf(scene, holder.prefab->asset) : ResourceId::None;
    if (project.get<Scene>(prefabId) == nullptr)
        return tl::make_unexpected(Core::tr("“%1” is not a prefab whose scene could be read.").arg(holder.name));

    Documents changes;
    File file = project.fileOf(scene);
    Scene inner = *project.get<Scene>(prefabId);
    if (project.ownerOf(prefabId) != project.ownerOf(scene))
        inner =
            withAssetsRenamed(inner, copyAssets(project, project.fileOf(prefabId), usedAssets(inner), file, changes));

    std::set<std::string> taken;
    for (const Entity& other : definition.entities)
        taken.insert(other.name);
    EntityRenames innerRenames;
    EntityRenames renames;
    for (const Entity& copy : inner.entities) {
        const std::string name = freeName(copy.name, [&](const std::string& other) { return taken.contains(other); });
        taken.insert(name);
        innerRenames[copy.name] = renames[holder.name + "/" + copy.name] = name;
    }
    definition.entities.update(entity, [](Entity& group) { group.prefab.reset(); });
    for (Entity copy : withReferencesRenamed(inner, innerRenames).entities) {
        copy.name = innerRenames.at(copy.name);
        if (!copy.parent)
            fields::parent.set(copy, holder.name);
        definition.entities.insert(++entity, std::move(copy));
    }
    putRenamed(project, scene, std::move(definition), renames, changes);
    changes.put(project.ownerOf(scene), std::move(file));
    return changes;
}

} // namespace playset
