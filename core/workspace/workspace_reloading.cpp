#include "core/assets/media.h"
#include "core/workspace/scope_edits.h"
#include "core/workspace/workspace.h"

namespace playset {

tl::expected<Documents, Text> Workspace::takeAsSaved(ResourceId root, const StoredDocument& stored) {
    if (!stored.document) {
        const Diagnostics& reasons = stored.origin.diagnostics;
        const auto error = std::ranges::find(reasons, Severity::Error, &Diagnostic::severity);
        return tl::make_unexpected(error != reasons.end() ? error->message : Text());
    }
    takeBackGesture();
    return replaceContent(project_, root, *stored.document).map([&](const Documents& changes) {
        Project onDisk = project_;
        onDisk.apply(changes);
        saved_[root] = FileSnapshot(onDisk, root);
        project_.origins[root] = stored.origin;
        return changes;
    });
}

std::optional<Text> Workspace::setSavedState(ResourceId root, const StoredDocument& stored) {
    const auto changes = takeAsSaved(root, stored);
    notify();
    return changes ? std::nullopt : std::optional(changes.error());
}

std::optional<Text> Workspace::reloadDocument(ResourceId root, const StoredDocument& stored) {
    const auto changes = takeAsSaved(root, stored);
    if (!changes) {
        notify();
        return changes.error();
    }
    const bool differs = saved_.at(root) != FileSnapshot(project_, root);
    if (differs)
        clearSelectionsIn(root);
    edit(tr("Reload from Disk"), root, [&](const Project& /*project*/, Selection& selection) {
        if (differs)
            selection = {};
        return *changes;
    });
    return std::nullopt;
}

void Workspace::reloadAssets(const std::vector<Path>& paths, Reloaded finished) {
    // Only what names a drawing or a cue file says how to read it. One that nothing names is read when something does.
    const MediaUses media = mediaUses(project_);
    std::erase_if(project_.loaded,
                  [&](const auto& entry) { return entry.second.media && !media.contains(entry.first); });
    Project fresh = project_;
    std::vector<Path> named;
    for (const Path& path : paths)
        if (fresh.loaded.erase(path) > 0)
            named.push_back(path);
    loader_.start(fresh, named, [this, finished = std::move(finished)](const BackgroundLoader::Job& job) {
        std::vector<std::pair<Loaded, Loaded>> oldAndNew;
        for (const Path& path : job.paths) {
            const auto current = project_.loaded.find(path);
            if (current == project_.loaded.end())
                continue;
            Loaded& loaded = current->second;
            if (job.cancellation.requested()) {
                // This change was declined; the next one counts again.
                for (auto& [source, stamp] : loaded.sources)
                    stamp = stampOf(source);
                loaded.isOutdated = true;
                continue;
            }
            const Loaded& found = job.after.loaded.at(path);
            oldAndNew.emplace_back(loaded, found);
            if (loaded.model && !found.model) {
                loaded.sources = found.sources;
                loaded.isOutdated = true;
            } else {
                loaded = found;
            }
        }
        if (job.cancellation.requested())
            notify();
        else
            adopt(job);
        finished(oldAndNew);
    });
}

} // namespace playset
