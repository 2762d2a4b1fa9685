#include "core/workspace/clip_edits.h"

#include "core/rig/subject_edits.h"
#include "core/scene/edits.h"

namespace playset {

Documents newClipFile(ResourceId id, const Path& modelPath, RigClip clip) {
    Documents documents;
    documents.put(id, Resource(std::move(clip)));
    documents.put(id, File{{{clipModelAlias, AssetKind::Model, modelPath, true}}, {}});
    return documents;
}

Documents withClipModel(const Project& project, ResourceId clip, const Path& modelPath,
                        const std::function<RigClip(RigClip, const std::string&)>& change) {
    File file = project.fileOf(clip);
    Documents changes;
    changes.put(clip, Resource(change(*project.get<RigClip>(clip), ensureAsset(project, file, modelEntry(modelPath)))));
    changes.put(project.ownerOf(clip), std::move(file));
    return changes;
}

Refusable renameClipSubject(const Project& project, ResourceId clip, const Subject& subject, const std::string& name) {
    const RigClip& before = *project.get<RigClip>(clip);
    const auto after = renameSubject(before, subject, name);
    if (!after)
        return tl::make_unexpected(after.error());
    Documents changes;
    changes.put(clip, Resource(*after));
    if (subject.kind != Subject::Kind::Piece || !subject.piece)
        return changes;
    const std::string from = before.pathOf(*subject.piece);
    const std::string to = after->pathOf(*subject.piece);
    for (const auto& [id, resource] : project.resources) {
        const auto* scene = std::get_if<Scene>(resource.get());
        if (scene == nullptr)
            continue;
        Scene renamed = *scene;
        for (std::size_t i = 0; i < scene->timeline.size(); ++i)
            if (const auto& alias = scene->timeline[i].clip; alias && project.resourceOf(id, *alias) == clip)
                renamed.timeline.update(i, [&](Action& action) {
                    for (auto& [part, entity] : action.parts)
                        part = renamedPiecePath(part, from, to);
                });
        changes.put(id, Resource(std::move(renamed)));
    }
    return changes;
}

Documents addLayerAction(const Project& project, ResourceId scene, const AssetEntry& clip, Action action,
                         Indices& added) {
    File file = project.fileOf(scene);
    const AssetEntry* listed = file.findAsset(clip.alias);
    action.kind = ActionKind::Layer;
    action.clip = listed != nullptr && *listed == clip ? clip.alias : ensureAsset(project, file, clip);
    Documents changes;
    changes.put(scene, Resource(addAction(*project.get<Scene>(scene), std::move(action), added)));
    changes.put(project.ownerOf(scene), std::move(file));
    return changes;
}

} // namespace playset
