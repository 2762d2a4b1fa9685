#include "core/workspace/file_watcher.h"

#include "core/workspace/qt_text.h"

#include <QPointer>

namespace playset {
namespace {

/// An open document is watched through its origin, whichever paths name it.
bool isWatchedAsset(const Loaded& loaded) {
    return loaded.model || loaded.media || loaded.failed();
}

Path nearestFolder(const Path& file) {
    Path folder = file.parent_path();
    std::error_code error;
    while (folder.has_relative_path() && !std::filesystem::is_directory(folder, error))
        folder = folder.parent_path();
    return folder;
}

QString firstError(const Diagnostics& diagnostics) {
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    return error != diagnostics.end() ? qt(error->message) : QString();
}

} // namespace

FileWatcher::FileWatcher(Workspace& workspace, std::chrono::milliseconds settle) : workspace_(workspace) {
    timer_.setSingleShot(true);
    timer_.setInterval(settle);
    connect(&timer_, &QTimer::timeout, this, &FileWatcher::check);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this] { timer_.start(); });
    // Other programs' files must not put the check off for ever.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!timer_.isActive())
            timer_.start();
    });
    connect(&workspace_, &Workspace::changed, this, &FileWatcher::followWorkspace);
    followWorkspace();
}

std::set<Path> FileWatcher::filesToWatch() const {
    const Project& project = workspace_.project();
    std::set<Path> files;
    for (const auto& [root, file] : project.files)
        files.insert(project.pathOf(root));
    for (const auto& [path, loaded] : project.loaded)
        if (isWatchedAsset(loaded))
            for (const auto& [source, stamp] : loaded.sources)
                files.insert(source);
    files.erase(Path());
    return files;
}

void FileWatcher::followWorkspace() {
    if (workspace_.hasGesture())
        return;
    // A file may have changed between being read and being watched, so a new one is checked too.
    if (std::exchange(isCheckDue_, false) || filesToWatch() != watched_) {
        renewWatches();
        timer_.start();
    }
}

void FileWatcher::renewWatches() {
    watched_ = filesToWatch();
    std::set<QString> paths;
    for (const Path& file : watched_) {
        if (stampOf(file).exists)
            paths.insert(qt(file));
        paths.insert(qt(nearestFolder(file)));
    }
    paths.erase(QString());
    // A watch stays with the file that was replaced, not with its name, so all are set anew.
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty())
        watcher_.removePaths(old);
    if (!paths.empty())
        watcher_.addPaths({paths.begin(), paths.end()});
}

void FileWatcher::check() {
    timer_.stop();
    renewWatches();
    if (workspace_.hasGesture()) {
        isCheckDue_ = true;
        return;
    }
    checkAssets();
    std::erase_if(seen_, [this](const auto& entry) { return !workspace_.project().files.contains(entry.first); });
    // A slot may open and close files.
    std::vector<ResourceId> roots;
    for (const auto& [root, file] : workspace_.project().files)
        roots.push_back(root);
    for (const ResourceId root : roots)
        if (workspace_.project().files.contains(root))
            checkDocument(root);
}

void FileWatcher::checkDocument(ResourceId root) {
    const Path path = workspace_.project().pathOf(root);
    if (path.empty())
        return;
    const FileStamp stamp = stampOf(path);
    if (const auto seen = seen_.find(root); seen != seen_.end() && seen->second == stamp)
        return;
    seen_[root] = stamp;
    const StoredDocument stored = readStoredDocument(path);
    if (stamp.exists && stored.origin.fingerprint == workspace_.project().origins.at(root).fingerprint)
        return;
    if (!stored.document)
        Q_EMIT waiting(qt(path), firstError(stored.origin.diagnostics));
    else if (workspace_.isDirty(root))
        Q_EMIT conflict(root);
    else if (const auto refusal = workspace_.reloadDocument(root, stored))
        Q_EMIT waiting(qt(path), qt(*refusal));
    else
        Q_EMIT documentReloaded(root);
}

void FileWatcher::takeTheirs(ResourceId root) {
    if (!workspace_.project().files.contains(root))
        return;
    const Path path = workspace_.project().pathOf(root);
    if (const auto refusal = workspace_.reloadDocument(root, readStoredDocument(path)))
        Q_EMIT waiting(qt(path), qt(*refusal));
}

void FileWatcher::keepMine(ResourceId root) {
    if (workspace_.project().files.contains(root))
        workspace_.setSavedState(root, readStoredDocument(workspace_.project().pathOf(root)));
}

void FileWatcher::checkAssets() {
    if (isReloading_)
        return;
    std::vector<Path> stale;
    for (const auto& [path, loaded] : workspace_.project().loaded)
        if (isWatchedAsset(loaded) && !areCurrent(loaded.sources))
            stale.push_back(path);
    if (stale.empty())
        return;
    isReloading_ = true;
    workspace_.reloadAssets(stale, [self = QPointer(this)](const auto& oldAndNew) {
        if (!self)
            return;
        self->isReloading_ = false;
        // For what changed while these were being read.
        self->timer_.start();
        self->announce(oldAndNew);
    });
}

void FileWatcher::announce(const std::vector<std::pair<Loaded, Loaded>>& oldAndNew) {
    std::set<Path> announced;
    for (const auto& [old, found] : oldAndNew) {
        const Path& path = found.actual.empty() ? old.actual : found.actual;
        if (path.empty() || !announced.insert(path).second)
            continue;
        if (found.failed())
            Q_EMIT waiting(qt(path), firstError(loadDiagnostics(path, found)));
        else if (old.model && found.model)
            Q_EMIT modelReloaded(Reexport{path, old.model, found.model, compareModels(*old.model, *found.model)});
        else if (!found.media || old.failed())
            Q_EMIT appeared(qt(path));
    }
}

} // namespace playset
