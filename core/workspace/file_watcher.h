#pragma once

#include "core/workspace/reexport.h"
#include "core/workspace/workspace.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace playset {

/// Keeps the workspace up with the disk: its documents, its models with their companions, and what is missing.
/// Playset's own saves are no change. Nothing is reloaded during a drag, and no timer runs while the disk is quiet.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    /// A file is read once it has been left alone for `settle`. The workspace must outlive this.
    explicit FileWatcher(Workspace& workspace, std::chrono::milliseconds settle = std::chrono::milliseconds(200));

    /// Looks at every file now. Network drives report no changes, so call it when the window is activated.
    void check();

    // The answers to `conflict`. Both go by what is on disk when they are called, and do nothing if the file has
    // closed.

    /// Reloads, as one step that can be undone. A source draft stays.
    void takeTheirs(ResourceId root);
    /// The edits stay, and the file is dirty against its new text. Only a further change asks again.
    void keepMine(ResourceId root);

Q_SIGNALS:
    /// A clean document was changed on disk, and has been reloaded as one step that can be undone.
    void documentReloaded(playset::ResourceId root);
    /// A dirty document was changed on disk. It comes once for each change, and nothing happens until the answer.
    void conflict(playset::ResourceId root);
    /// The workspace has the new model already. Ask the user if `needsAttention`; otherwise the status line will do.
    void modelReloaded(const playset::Reexport& reexport);
    /// A file is gone, half written or unreadable. Its last good value stays until it can be read again.
    void waiting(const QString& path, const QString& reason);
    /// A file that was missing or unreadable has been loaded.
    void appeared(const QString& path);

private:
    [[nodiscard]] std::set<Path> filesToWatch() const;
    void followWorkspace();
    void renewWatches();
    void checkDocument(ResourceId root);
    void checkAssets();
    void announce(const std::vector<std::pair<Loaded, Loaded>>& oldAndNew);

    Workspace& workspace_;
    QFileSystemWatcher watcher_;
    QTimer timer_;
    std::set<Path> watched_;
    /// Each open document as it was when it was last looked at.
    std::map<ResourceId, FileStamp> seen_;
    bool isReloading_ = false;
    bool isCheckDue_ = false;
};

} // namespace playset
