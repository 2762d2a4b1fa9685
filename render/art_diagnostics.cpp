#include "render/art_diagnostics.h"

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

} // namespace playset
