#include "core/workspace/set_edits.h"

#include "core/animset/edits.h"
#include "core/animset/fields.h"
#include "core/scene/fields.h"
#include "core/workspace/prefab_route.h"
#include "core/workspace/scope_edits.h"

namespace playset {
namespace {

constexpr const char* modelAlias = "character";

/// The set or cutout of the entity at `path`.
ResourceId playedBy(const Project& project, ResourceId outermost, std::string_view path) {
    for (const auto& [scene, name] : prefabRoute(project, outermost, path)) {
        for (const Entity& entity : project.get<Scene>(scene)->entities) {
            if (entity.name == name && entity.model)
                return project.resourceOf(scene, entity.model->animationSet.value_or(entity.model->asset));
            if (entity.name == name && entity.cutout)
                return project.resourceOf(scene, entity.cutout->asset);
        }
    }
    return ResourceId::None;
}

} // namespace

Documents newSetFile(ResourceId id, const Path& modelPath, const Model& model, const Reporter& reporter) {
    Documents documents;
    documents.put(id, Resource(newSet(model, modelAlias, reporter)));
    documents.put(id, File{{{modelAlias, AssetKind::Model, modelPath, true}}, {}});
    return documents;
}

Documents changeSetModel(const Project& project, ResourceId set, const Path& modelPath) {
    AnimSet definition = *project.get<AnimSet>(set);
    File file = project.fileOf(set);
    const ResourceId root = project.ownerOf(set);
    const auto own = std::ranges::find(file.assets, definition.model, &AssetEntry::alias);
    // In a scene, the old alias may have other users, which keep their model.
    if (root == set && own != file.assets.end() && own->kind == AssetKind::Model) {
        own->location = modelPath;
        own->animated = true;
        own->kept.release("path");
        own->kept.release("kind");
        own->keptOptions.release("animated");
    } else {
        fields::setModel.set(definition, ensureAsset(project, file, modelEntry(modelPath)));
    }
    Documents changes;
    changes.put(set, Resource(std::move(definition)));
    changes.put(root, std::move(file));
    return changes;
}

std::vector<AliasUse> findAliasUses(const Project& project, ResourceId set, const std::string& alias) {
    std::vector<AliasUse> uses;
    for (const auto& [id, resource] : project.resources) {
        const auto* scene = std::get_if<Scene>(resource.get());
        for (std::size_t i = 0; scene != nullptr && i < scene->timeline.size(); ++i) {
            const Action& action = scene->timeline[i];
            if (action.kind == ActionKind::Play && action.alias == alias && playedBy(project, id, action.target) == set)
                uses.push_back({id, i});
        }
    }
    return uses;
}

Documents renameAliasUses(const Project& project, ResourceId played, const std::string& oldAlias,
                          const std::string& newAlias) {
    std::map<ResourceId, Scene> scenes;
    for (const AliasUse& use : findAliasUses(project, played, oldAlias))
        scenes.try_emplace(use.scene, *project.get<Scene>(use.scene))
            .first->second.timeline.update(use.action, [&](Action& action) { action.alias = newAlias; });
    Documents changes;
    for (auto& [id, scene] : scenes)
        changes.put(id, Resource(std::move(scene)));
    return changes;
}

Documents renameAlias(const Project& project, ResourceId set, std::size_t clip, const std::string& newAlias) {
    AnimSet definition = *project.get<AnimSet>(set);
    const std::string oldAlias = definition.clips[clip].alias;
    definition.clips.update(clip, [&](Mapping& mapping) { fields::alias.set(mapping, newAlias); });
    // While two clips share the old alias, its uses stay with the one that keeps it.
    Documents changes =
        definition.findAlias(oldAlias) ? Documents() : renameAliasUses(project, set, oldAlias, newAlias);
    changes.put(set, Resource(std::move(definition)));
    return changes;
}

} // namespace playset
