#pragma once

#include "core/assets/preparer.h"
#include "core/workspace/background_loader.h"
#include "core/workspace/file_snapshot.h"
#include "core/workspace/history.h"
#include "core/workspace/saving.h"
#include "core/workspace/unsaved_file.h"

namespace playset {

class BackgroundWork;
struct MotionCheck;

/// Whether an edit is complete, or one position of a drag that is still going on.
enum class Gesture : std::uint8_t { Finished, Ongoing };

/// The open files, their one history, and what is saved of them. It knows no widgets.
class Workspace : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Project& project() const { return project_; }
    /// Lasts until the next change. A library's clips are computed in the background, and `changed` says when they are
    /// there; so what must be complete at once, such as an export, takes a `Preparer` of its own.
    const Preparation& preparation(ResourceId id);
    /// One for each clip of a library, or each alias of a set. It is null for one that has no motion, and until it has
    /// been computed in the background, which `motionChecked` announces.
    std::vector<std::shared_ptr<const MotionCheck>> motionChecks(ResourceId id);
    /// Whether clips or checks are being computed.
    [[nodiscard]] bool isComputing() const;

    // Editing

    /// Gives the changes to make, and may alter the tab's selection to go with them.
    using Edit = std::function<Documents(const Project&, Selection&)>;

    /// An ongoing edit shows at once, and is taken back before the next one runs: so a drag recomputes from its
    /// starting value, and becomes one step when it finishes. An edit that changes nothing leaves no step.
    void edit(const QString& label, ResourceId tab, const Edit& edit, Gesture gesture = Gesture::Finished);

    /// The same for `Definition change(Definition, Selection&)` on the tab's own resource.
    template <class Definition, class Change>
    void editResource(const QString& label, ResourceId tab, const Change& change, Gesture gesture = Gesture::Finished) {
        const auto changes = [&](const Project& project, Selection& selection) {
            Documents documents;
            if (const auto* definition = project.get<Definition>(tab))
                documents.put(tab, Resource(change(*definition, selection)));
            return documents;
        };
        edit(label, tab, changes, gesture);
    }

    [[nodiscard]] bool hasGesture() const { return gesture_.has_value(); }
    void cancelGesture();
    void undo();
    void redo();
    /// Undoes or redoes until that many steps are done.
    void travelTo(std::size_t position);
    [[nodiscard]] const History& history() const { return history_; }

    [[nodiscard]] const Selection& selection(ResourceId tab) const;
    void select(ResourceId tab, Selection selection);

    /// Source text of a file that does not parse, and so cannot be an edit yet. It keeps the file dirty.
    [[nodiscard]] const std::string* sourceDraft(ResourceId root) const;
    void setSourceDraft(ResourceId root, std::optional<std::string> text);
    /// Whether the file has been edited since its draft began, so that applying the draft would replace those edits.
    [[nodiscard]] bool isDraftOutdated(ResourceId root) const;

    // Opening and closing

    /// Adds an untitled file that counts as clean until it is edited. This is no step in the history.
    ResourceId addDraft(Resource resource, File file);

    void nameDraft(ResourceId root, std::string name) { project_.origins[root].draftName = std::move(name); }
    /// Loads in the background. Then `finished` gets what was found, and the file's root if it is a document.
    using Opened = std::function<void(const Loaded& loaded, ResourceId root)>;
    void open(const Path& path, Opened finished);
    /// Loads many files in the background. Then `project().loaded` says what came of each, unless it was cancelled.
    void openAll(const std::vector<Path>& paths, std::function<void(bool cancelled)> finished);
    [[nodiscard]] BackgroundLoader& loader() { return loader_; }

    /// Returns the file to what was last saved, or removes it if it never was. This can be undone.
    void discardChanges(ResourceId root);
    /// Lets go of the files and models that neither these resources, nor unsaved work, nor the history need.
    void keepOnly(const std::vector<ResourceId>& resources);

    // Saving

    /// Of the file that holds the resource.
    [[nodiscard]] bool isDirty(ResourceId id) const;
    [[nodiscard]] std::vector<ResourceId> dirtyFiles() const;
    /// These files, after the untitled ones that they refer to, which must be saved for them to be complete.
    [[nodiscard]] std::vector<ResourceId> withUntitledDependencies(const std::vector<ResourceId>& roots) const;

    /// As `saveFiles` does. Only a file that was replaced becomes clean.
    Diagnostics save(std::vector<SaveTarget> targets);

    // Changes on disk, and recovery. `FileWatcher` and `Recovery` call these.

    /// Takes what is on disk as the saved state, and as the content too, in one step that can be undone.
    /// If it is unreadable or of another format, nothing changes and the reason is given.
    std::optional<Text> reloadDocument(ResourceId root, const StoredDocument& stored);
    /// The same, but the content stays, and is dirty where it differs.
    std::optional<Text> setSavedState(ResourceId root, const StoredDocument& stored);

    /// Loads these named paths again in the background. A model that has become unreadable keeps its last good value.
    /// Then `finished` gets what each file was and what was found, or nothing if it was cancelled.
    using Reloaded = std::function<void(const std::vector<std::pair<Loaded, Loaded>>& oldAndNew)>;
    void reloadAssets(const std::vector<Path>& paths, Reloaded finished);

    /// Writes out these files as they are at this moment when it is called, which may be on any thread.
    [[nodiscard]] std::function<UnsavedFiles()> copyLater(const std::vector<ResourceId>& roots) const;
    /// Opens them as one step on top of what is on disk, and gives the root of each, or None for unreadable text.
    /// One whose file is already open with unsaved edits comes back untitled, so that both survive.
    std::vector<ResourceId> restore(const UnsavedFiles& files);

Q_SIGNALS:
    /// Documents, loaded assets, or what is saved.
    void changed();
    void selectionChanged(playset::ResourceId tab);
    /// Undo or redo has changed something that this tab shows.
    void travelled(playset::ResourceId tab);
    void motionChecked();

private:
    void takeBackGesture();
    void notify();
    void loadDependencies();
    BackgroundWork& work();
    void computeLibraries();
    void adopt(const BackgroundLoader::Job& job);
    void moveOrigin(const SaveTarget& target, std::size_t fingerprint);
    /// Applies the changes, and gives those that undo them. Other tabs keep no selection that points elsewhere now.
    Documents applyChanges(const Documents& changes, ResourceId tab);
    void swapHomes(HistoryEntry& entry);
    void clearSelectionsIn(ResourceId root);
    tl::expected<Documents, Text> takeAsSaved(ResourceId root, const StoredDocument& stored);
    ResourceId openForRestoring(const UnsavedFile& file, const Document& content);

    Project project_;
    History history_;
    std::optional<HistoryEntry> gesture_;
    std::map<ResourceId, Selection> selections_;
    std::map<ResourceId, FileSnapshot> saved_;
    std::map<ResourceId, SourceDraft> sourceDrafts_;
    Preparer preparer_{Preparer::Effort::Quick};
    std::map<ResourceId, Preparation> preparations_;
    BackgroundLoader loader_;
    std::shared_ptr<BackgroundWork> work_;
};

} // namespace playset
