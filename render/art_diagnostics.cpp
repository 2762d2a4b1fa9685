#include "render/art_diagnostics.h"

#include "render/sound.h"

#include <set>

namespace playset {

Diagnostics artDiagnostics(const Project& project, ResourceId id, const ArtCheck& check) {
    Diagnostics found;
    const Reporter file(found, project.pathOf(id), id);
    const auto report = [&](const Loaded* loaded, const Reporter& owner) {
        if (loaded != nullptr && loaded->art)
            for (const Problem& problem : check(loaded->art))
                owner.at("path").warning(problem.code, problem.message);
    };
    if (project.files.contains(id))
        for (const AssetEntry& asset : project.fileOf(id).assets)
            report(project.loadedFor(asset), file.at("assets").at(asset.alias));
    const auto* cutout = project.get<Cutout>(id);
    if (cutout == nullptr)
        return found;
    for (const CutoutSkin& skin : cutout->skins)
        for (const SkinSlot& slot : skin.slotList)
            for (const Attachment& attachment : slot.attachments)
                if (const auto loaded = project.loaded.find(attachment.path); loaded != project.loaded.end())
                    report(&loaded->second,
                           file.at("skins").at(skin.name).at("slots").at(slot.name).at(attachment.name));
    return found;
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
