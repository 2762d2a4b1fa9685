#include "core/workspace/saving.h"

#include "core/assets/loading.h"
#include "core/workspace/file_snapshot.h"

#include <set>

namespace playset {
namespace {

bool isCompanion(const Project& project, const Path& path) {
    return std::ranges::any_of(project.loaded, [&](const auto& entry) {
        const auto& model = entry.second.model;
        return model && std::ranges::count(model->companionFiles, path) > 0;
    });
}

bool isMedia(const Project& project, const Path& path) {
    return std::ranges::any_of(project.loaded,
                               [&](const auto& entry) { return entry.second.media && entry.second.actual == path; });
}

} // namespace

WriteResult saveFiles(Project project, const std::vector<SaveTarget>& targets) {
    for (const SaveTarget& target : targets)
        project.origins[target.root].path = target.path;
    WriteResult refusal;
    std::set<Path> taken;
    std::vector<FileContent> contents;
    for (const auto& [root, path] : targets) {
        const Reporter reporter(refusal.diagnostics, path);
        const auto refuse = [&](const Phrase& why) {
            reporter.error(Code::UnwritableFile, why.arg(utf8(reporter.file())));
        };
        if (!taken.insert(path).second)
            refuse(Core::tr("Two files cannot both be saved as “%1”."));
        if (isModelPath(path))
            refuse(Core::tr("“%1” is the name of a model, and Playset never writes over one."));
        else if (isCompanion(project, path))
            refuse(Core::tr("“%1” is part of a model, and Playset never writes over one."));
        else if (isMedia(project, path))
            refuse(Core::tr("“%1” is a drawing, cue file or sound that is in use."));
        else if (const auto problem = checkNotNewer(path))
            reporter.report(*problem);
        const FileSnapshot snapshot(project, root);
        if (std::ranges::any_of(snapshot.links, [](const auto& link) { return link.second.empty(); }))
            refuse(Core::tr("“%1” uses an untitled file, which must be saved with it."));
        contents.push_back({path, writeDocument(project, root, path.parent_path())});
    }
    return refusal.diagnostics.empty() ? writeAtomically(contents) : refusal;
}

} // namespace playset
