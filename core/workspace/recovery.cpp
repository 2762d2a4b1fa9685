#include "core/workspace/recovery.h"

#include "core/workspace/qt_text.h"
#include "core/workspace/recovery_folder.h"
#include "core/workspace/save_notice.h"

namespace playset {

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
        qsizetype place = 0;
        for (const ResourceId root : own) {
            const UnsavedFile& file = folder->files().at(static_cast<std::size_t>(place));
            const QString name = folder->names().value(place++);
            if (root != ResourceId::None && workspace_.project().pathOf(root).empty() &&
                name.endsWith(qt(file.extension)))
                workspace_.nameDraft(root, name.chopped(qt(file.extension).size()).toStdString());
        }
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
