#include "render/art_diagnostics.h"

#include "render/drawing.h"
#include "render/sound.h"

#include <set>

namespace playset {

Diagnostics ArtChecker::check(const Project& project, ResourceId id) {
    std::erase_if(problems_, [](const auto& known) { return known.first.expired(); });
    Diagnostics found;
    std::set<ResourceId> checked;
    for (std::vector pending{project.ownerOf(id)}; !pending.empty();) {
        const ResourceId root = pending.back();
        pending.pop_back();
        if (!project.files.contains(root) || !checked.insert(root).second)
            continue;
        checkFile(project, root, found);
        for (const AssetEntry& asset : project.fileOf(root).assets)
            pending.push_back(project.resourceOf(asset));
    }
    return found;
}

void ArtChecker::checkFile(const Project& project, ResourceId root, Diagnostics& found) {
    const Reporter file(found, project.pathOf(root), root);
    for (const AssetEntry& asset : project.fileOf(root).assets)
        if (const Loaded* loaded = project.loadedFor(asset); loaded != nullptr && loaded->art)
            for (const Problem& problem : problemsOf(loaded->art))
                file.at("assets").at(asset.alias).at("path").report(problem);
    const auto* cutout = project.get<Cutout>(root);
    if (cutout == nullptr)
        return;
    for (const CutoutSkin& skin : cutout->skins)
        for (const SkinSlot& slot : skin.slotList)
            for (const Attachment& attachment : slot.attachments) {
                const auto loaded = project.loaded.find(attachment.path);
                if (loaded == project.loaded.end() || !loaded->second.art)
                    continue;
                for (const Problem& problem : problemsOf(loaded->second.art))
                    file.at("skins")
                        .at(skin.name)
                        .at("slots")
                        .at(slot.name)
                        .at(attachment.name)
                        .at("path")
                        .report(problem);
            }
}

const std::vector<Problem>& ArtChecker::problemsOf(const std::shared_ptr<const Art>& art) {
    const auto known = problems_.find(art);
    return known != problems_.end() ? known->second : problems_[art] = checkArt(*art);
}

Diagnostics artDiagnostics(const Project& project, ResourceId id) {
    return ArtChecker().check(project, id);
}

Diagnostics soundDiagnostics(const Project& project, ResourceId id) {
    Diagnostics found;
    const auto* scene = project.get<Scene>(id);
    std::set<Path> tried;
    for (std::size_t i = 0; scene != nullptr && i < scene->timeline.size(); ++i) {
        const auto loaded = project.loaded.find(scene->timeline[i].audio);
        if (loaded == project.loaded.end() || loaded->second.actual.empty() || !tried.insert(loaded->first).second)
            continue;
        if (const SoundOrProblem sound = readWav(loaded->second.actual); !sound)
            found.push_back({{Code::UnreadableFile, sound.error(), Severity::Warning},
                             project.pathOf(id),
                             project.definitionPointer(id) + "/timeline/" + std::to_string(i) + "/audio",
                             id});
    }
    return found;
}

} // namespace playset
