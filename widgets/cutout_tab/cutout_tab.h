#pragma once

#include "core/cutout/prepared_cutout.h"
#include "widgets/cutout_tab/cutout_selection.h"
#include "widgets/cutout_tab/thumbnails.h"
#include "widgets/tab/tab.h"

namespace playset {

class CutoutOutliner;
class CutoutTimeline;
class CutoutView;

/// Edits a cutout character: its rig and art in Setup mode, and its animations in Animate mode.
class CutoutTab : public Tab {
    Q_OBJECT

public:
    using Change = std::function<CutoutEdit(Cutout, CutoutSelection&)>;

    CutoutTab(Editor& editor, ResourceId id);
    ~CutoutTab() override;

    [[nodiscard]] QWidget& outliner() const override;
    [[nodiscard]] ViewportContent& view() const override;
    [[nodiscard]] TimelineModel& timeline() const override;

    [[nodiscard]] const Cutout& definition() const;
    /// With the skin on show and the loose pose. While there are errors it is the last good one, or else a sketch of
    /// what can be drawn. It may be null.
    [[nodiscard]] const std::shared_ptr<const PreparedCutout>& shown() const { return shown_; }
    /// Whether `shown` is up to date, so that its bones and slots are the definition's.
    [[nodiscard]] bool isCurrent() const { return preparation().cutout && shown_; }
    [[nodiscard]] bool hasBeenGood() const { return std::get<0>(shownFrom_) != nullptr; }
    /// Of `shown`, which must not be null: at the playhead, or at another frame.
    [[nodiscard]] CutoutPose shownPose() const;
    [[nodiscard]] CutoutPose shownPoseAt(double frame) const;
    /// After the playhead has been put somewhere.
    void showFrame();

    [[nodiscard]] CutoutSelection chosen() const {
        return CutoutSelection::in(workspace().selection(id()), definition());
    }
    void choose(const std::function<void(CutoutSelection&)>& change) const;
    /// Ctrl toggles them, and Shift adds them.
    void selectParts(const std::set<CutoutPart>& parts, Qt::KeyboardModifiers modifiers = {}) const;
    void setAnimating(bool on) const;
    [[nodiscard]] bool isAnimating() const { return chosen().isAnimating; }
    [[nodiscard]] const CutoutAnimation& animation() const;
    [[nodiscard]] std::vector<PlayProblem> playProblems(std::size_t animation) const;
    [[nodiscard]] std::size_t skin() const { return chosen().skin.value_or(activeSkinIndex(definition())); }
    /// A bone and its primary slot stand for each other.
    [[nodiscard]] std::optional<std::size_t> boneOf(const CutoutPart& part) const;
    [[nodiscard]] std::optional<std::size_t> slotOf(const CutoutPart& part) const;
    /// Nothing unless one part is selected.
    [[nodiscard]] std::optional<std::size_t> soleBone() const;
    [[nodiscard]] std::optional<std::size_t> soleSlot() const;
    /// The slot's attachment that is on the canvas.
    [[nodiscard]] std::optional<std::size_t> shownAttachment(std::size_t slot) const;

    /// A refusal is said in the status line.
    void edit(const QString& label, const Change& change, Gesture gesture = Gesture::Finished) const;
    /// For an edit of the animation on show that needs the selected keys or the loose pose.
    void editKeyed(const QString& label, const std::function<Cutout(Cutout, std::size_t, Selection&)>& change,
                   Gesture gesture = Gesture::Finished) const;
    void editAnimation(const QString& label, const std::function<void(CutoutAnimation&)>& change,
                       Gesture gesture = Gesture::Finished) const;
    void rename(const CutoutPart& part, const QString& name) const;

    /// What has been posed at this frame without a key.
    [[nodiscard]] const CutoutChanges& loosePose() const;
    /// As it is on the canvas.
    [[nodiscard]] double deviation(const std::string& bone, BoneProperty property) const;
    /// With auto-key the changes become keys at the playhead, and otherwise join the loose pose.
    void pose(const QString& label, const CutoutChanges& changes, Gesture gesture = Gesture::Finished) const;

    /// Of the attachment of that name in the skin on show: the slot's own, or any slot's if none is named.
    [[nodiscard]] QIcon thumbnail(const std::string& slot, const std::string& attachment) const;
    /// Asks how to use these drawings, or those in these folders, and adds them.
    void importArt(const std::vector<Path>& paths) const;
    void showCause(const PlayProblem& problem);
    void showMenu(const QPoint& global) const;

protected:
    void refreshParts() override;
    [[nodiscard]] Selection withinBounds(Selection selection) const override;
    bool selectAt(const std::vector<std::string>& steps) override;

private:
    void addSetupCommands();
    void addAnimationCommands();
    void addKeyingCommands();
    void addClipboardCommands();
    void addSelectionCommands();
    void updateShown();
    void addAnimationBy(const QString& label, const std::function<CutoutEdit(Cutout)>& add, bool rehearses);
    void applyPose(const QString& label, CutoutChanges changes, bool keys, Gesture gesture) const;
    /// What K would key of those parts.
    [[nodiscard]] CutoutChanges heldPose(const std::set<CutoutPart>& parts) const;
    [[nodiscard]] std::set<CutoutPart> rigParts() const;

    std::shared_ptr<const PreparedCutout> shown_;
    std::tuple<std::shared_ptr<const PreparedCutout>, std::size_t, std::shared_ptr<const LoosePose>> shownFrom_;
    mutable Thumbnails thumbnails_;
    std::unique_ptr<CutoutTimeline> timeline_;
    std::unique_ptr<CutoutView> view_;
    std::unique_ptr<CutoutOutliner> outliner_;
};

} // namespace playset
