#include "app/window/file_flow.h"
#include "core/workspace/qt_text.h"
#include "widgets/common/dialogs.h"
#include "widgets/panels/names_dialog.h"
#include "widgets/source/source_page.h"

namespace playset {

Path FileFlow::suggestedPath(ResourceId id) const {
    const Project& project = workspace_.project();
    if (!project.isEmbedded(id) && !project.pathOf(id).empty())
        return project.pathOf(id);
    if (project.get<Cutout>(id) != nullptr)
        return cutoutFileName;
    const char* extension = kindOf(*project.resource(id)).extension;
    // An alias is the user's text, and must not lead into another folder.
    QString name = resourceName(project, id).replace('/', '_').replace('\\', '_');
    if (!name.endsWith(extension))
        name += extension;
    return project.pathOf(id).parent_path() / toPath(name);
}

std::optional<std::map<ResourceId, Path>> FileFlow::askForNames(const std::vector<ResourceId>& untitled) const {
    std::vector<Path> paths;
    paths.reserve(untitled.size());
    for (const ResourceId root : untitled)
        paths.push_back(suggestedPath(root));
    if (untitled.size() == 1) {
        const auto path = Dialogs::chooseSavePath(
            editor_.dialogParent(), tr("Save %1").arg(resourceName(workspace_.project(), untitled.front())),
            paths.front());
        paths = path ? std::vector{*path} : std::vector<Path>();
    } else if (untitled.size() > 1) {
        NamesDialog dialog(paths, editor_.dialogParent());
        paths = dialog.exec() == QDialog::Accepted ? dialog.paths() : std::vector<Path>();
    }
    if (paths.size() != untitled.size())
        return std::nullopt;
    std::map<ResourceId, Path> chosen;
    for (std::size_t i = 0; i < untitled.size(); ++i)
        chosen[untitled[i]] = paths[i];
    return chosen;
}

bool FileFlow::write(const std::vector<ResourceId>& roots, std::map<ResourceId, Path> chosen) {
    tabs_.sourcePage().apply();
    const Project& project = workspace_.project();
    const std::vector<ResourceId> files = workspace_.withUntitledDependencies(roots);
    std::vector<ResourceId> untitled;
    std::ranges::copy_if(files, std::back_inserter(untitled),
                         [&](ResourceId root) { return project.pathOf(root).empty() && !chosen.contains(root); });
    auto named = askForNames(untitled);
    if (!named)
        return false;
    chosen.merge(*named);

    std::vector<SaveTarget> targets;
    QStringList names;
    for (const ResourceId root : files) {
        targets.push_back({root, chosen.contains(root) ? chosen.at(root) : project.pathOf(root)});
        names.append(qt(targets.back().path.filename()));
    }
    failures_ = workspace_.save(targets);
    Q_EMIT attempted(failures_);
    if (hasErrors(failures_)) {
        QStringList reasons;
        for (const Diagnostic& failure : failures_)
            reasons.append(qt(failure.message));
        Dialogs::ask(editor_.dialogParent(), tr("Saving failed. Your changes are still here."), reasons.join('\n'),
                     {tr("OK")});
        return false;
    }
    for (const auto& [root, path] : chosen)
        remember(project.pathOf(root));
    const bool hasDraft =
        std::ranges::any_of(files, [this](ResourceId root) { return workspace_.sourceDraft(root) != nullptr; });
    editor_.say((hasDraft ? tr("Saved %1, without the draft on the Source page. See Problems.") : tr("Saved %1."))
                    .arg(names.join(", ")));
    return true;
}

bool FileFlow::save(const std::vector<ResourceId>& roots) {
    return write(roots, {});
}

bool FileFlow::saveAs(ResourceId root) {
    const auto path = Dialogs::chooseSavePath(editor_.dialogParent(), tr("Save As"), suggestedPath(root));
    return path && write({root}, {{root, *path}});
}

void FileFlow::saveAsFile(ResourceId id) {
    const Project& project = workspace_.project();
    if (!tabs_.sourcePage().apply() || workspace_.sourceDraft(project.ownerOf(id)) != nullptr) {
        editor_.say(tr("Apply or discard the draft on the Source page first."));
        return;
    }
    const auto path = Dialogs::chooseSavePath(editor_.dialogParent(), tr("Save as File"), suggestedPath(id));
    if (!path)
        return;
    if (project.isEmbedded(id) && canonicalPath(*path) == project.pathOf(id)) {
        editor_.say(tr("“%1” is the file that it is embedded in. Choose another name.").arg(qt(path->filename())));
        return;
    }
    workspace_.edit(tr("Save as File"), id,
                    [id](const Project& current, Selection&) { return extractResource(current, id); });
    if (write({id}, {{id, *path}}) && project.resourcesIn(id).size() > 1)
        editor_.say(tr("Saved %1, with its own copies of the embedded sets and prefabs that it uses. To share one, "
                       "save that as a file first.")
                        .arg(qt(path->filename())));
}

bool FileFlow::saveBeforeClosing(const std::vector<ResourceId>& roots) {
    if (!save(roots))
        return false;
    const auto withDraft =
        std::ranges::find_if(roots, [this](ResourceId root) { return workspace_.sourceDraft(root) != nullptr; });
    if (withDraft == roots.end())
        return true;
    // No file can hold that text, and closing would throw it away.
    tabs_.open(*withDraft);
    tabs_.showSource(true);
    return false;
}

} // namespace playset
