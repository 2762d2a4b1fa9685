#include "core/workspace/recovery.h"

#include "core/workspace/qt_text.h"
#include "core/workspace/recovery_folder.h"
#include "core/workspace/save_notice.h"

namespace playset {
namespace {

/// `roots` are what the folder's files were restored as.
void nameDrafts(Workspace& workspace, const RecoveryFolder& folder, const std::vector<ResourceId>& roots) {
    for (std::size_t i = 0; i < roots.size(); ++i) {
        const QString name = folder.names().value(static_cast<qsizetype>(i));
        const QString extension = qt(folder.files().at(i).extension);
        if (roots[i] != ResourceId::None && workspace.project().pathOf(roots[i]).empty() && name.endsWith(extension))
            workspace.nameDraft(roots[i], name.chopped(extension.size()).toStdString());
    }
}

} // namespace

Recovery::Recovery(Workspace& workspace, Path folder, std::chrono::milliseconds delay)
    : workspace_(workspace), folder_(std::move(folder)) {
    timer_.setSingleShot(true);
    timer_.setInterval(delay);
    // The end of a drag is a change too, and starts the timer again.
    connect(&timer_, &QTimer::timeout, this, [this] {
        if (isWriting_)
            timer_.start();
        else if (!workspace_.hasGesture())
            autosaveInBackground();
    });
    connect(&workspace_, &Workspace::changed, this, &Recovery::noteChange);
    // A kill between two files would else leave the second without the edits that the first has.
    connect(&SaveNotice::of(workspace_), &SaveNotice::aboutToSave, this, &Recovery::autosave);
    noteChange();
}

Recovery::~Recovery() {
    writer_.waitForJobs();
    if (own_ && std::uncaught_exceptions() == 0)
        own_->remove();
}

void Recovery::noteChange() {
    if (workspace_.hasGesture())
        return;
    // A copy that is older than the saved file must not be there to be offered.
    if (!std::ranges::all_of(covered_, [this](ResourceId root) { return workspace_.isDirty(root); }))
        autosave();
    else if (workspace_.dirtyFiles().empty() && !isWriting_ && !own_ && restored_.empty())
        timer_.stop();
    else if (!timer_.isActive())
        timer_.start();
}

std::optional<Text> Recovery::store(const UnsavedFiles& files, const QStringList& names) {
    if (files.empty()) {
        if (own_)
            own_->remove();
        own_.reset();
        return std::nullopt;
    }
    if (!own_)
        own_ = RecoveryFolder::create(folder_);
    return own_ ? own_->write(files, names) : Core::tr("The folder “%1” cannot be written to.").arg(utf8(folder_));
}

std::function<std::optional<Text>()> Recovery::prepareCopy() {
    timer_.stop();
    writer_.waitForJobs();
    ++latestCopy_;
    covered_ = workspace_.dirtyFiles();
    const std::vector<ResourceId> roots = workspace_.withUntitledDependencies(covered_);
    QStringList names;
    for (const ResourceId root : roots)
        names.append(naming_ ? naming_(root) : QString());
    return [this, files = workspace_.copyLater(roots), names] { return store(files(), names); };
}

bool Recovery::autosave() {
    return conclude(prepareCopy()());
}

void Recovery::autosaveInBackground() {
    const auto write = prepareCopy();
    isWriting_ = true;
    writer_.start([this, write, copy = latestCopy_] {
        return [this, copy, failure = write()] {
            if (copy == latestCopy_)
                conclude(failure);
        };
    });
}

bool Recovery::conclude(const std::optional<Text>& failure) {
    isWriting_ = false;
    if (failure) {
        Q_EMIT autosaveFailed(tr("Autosave failed. %1").arg(qt(*failure)));
        return false;
    }
    for (const auto& folder : restored_)
        folder->remove();
    restored_.clear();
    return true;
}

std::vector<AbandonedFile> Recovery::findAbandoned() {
    offered_.clear();
    offered_ = RecoveryFolder::claimAbandoned(folder_);
    std::vector<AbandonedFile> files;
    for (const auto& folder : offered_) {
        qsizetype place = 0;
        for (const UnsavedFile& file : folder->files()) {
            const QString known = folder->names().value(place++);
            const QString name = file.path.empty() ? known : qt(file.path.filename());
            files.push_back(
                {name.isEmpty() ? tr("Untitled") + qt(file.extension) : name, file.path, folder->written()});
        }
    }
    return files;
}

std::vector<ResourceId> Recovery::restoreAbandoned() {
    std::vector<ResourceId> roots;
    for (auto& folder : std::exchange(offered_, {})) {
        std::vector<ResourceId> own = workspace_.restore(folder->files());
        nameDrafts(workspace_, *folder, own);
        // What could not be read back is all that its folder is still good for.
        if (std::erase(own, ResourceId::None) == 0)
            restored_.push_back(std::move(folder));
        roots.insert(roots.end(), own.begin(), own.end());
    }
    autosave();
    return roots;
}

void Recovery::discardAbandoned() {
    for (const auto& folder : offered_)
        folder->remove();
    offered_.clear();
}

void Recovery::leaveAbandoned() {
    offered_.clear();
}

} // namespace playset
