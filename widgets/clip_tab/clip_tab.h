#pragma once

#include "core/rig/poser.h"
#include "core/scene/rig_preview.h"
#include "widgets/clip_tab/layer_preview.h"
#include "widgets/tab/tab.h"

namespace playset {

class ClipOutliner;
class ClipTimeline;
class ClipView;

/// Edits a rig clip. Its selection's items are the ids of subjects, and its keys are markers and props' bars.
class ClipTab : public Tab {
    Q_OBJECT

public:
    ClipTab(Editor& editor, ResourceId id);
    ~ClipTab() override;

    [[nodiscard]] QWidget& outliner() const override;
    [[nodiscard]] ViewportContent& view() const override;
    [[nodiscard]] TimelineModel& timeline() const override;

    [[nodiscard]] const RigClip& definition() const;
    /// What is shown: the clip with its loose pose, or the last good one while there are errors. It may be null.
    [[nodiscard]] const PreparedRig* rig() const { return preview_.rig().get(); }
    /// False while errors block playing, and so posing.
    [[nodiscard]] bool canPose() const { return preparation().rig && rig() != nullptr; }
    [[nodiscard]] RigPreview& preview() { return preview_; }
    [[nodiscard]] LayerPreview& layerPreview() { return layerPreview_; }
    [[nodiscard]] double frame() const { return preview_.frame(); }
    /// Only while there is a `rig`.
    [[nodiscard]] Poser poser() const { return {*rig(), frame(), preview_.poseBeneath()}; }
    /// What has been posed at this frame without a key.
    [[nodiscard]] const PoseChanges& loosePose() const;
    [[nodiscard]] QString nameOfSubject(const Subject& subject) const;
    /// After the playhead has been put somewhere.
    void showFrame();

    [[nodiscard]] Subjects subjects() const;
    /// Nothing unless exactly one is selected.
    [[nodiscard]] std::optional<Subject> soleSubject() const;
    /// Ctrl toggles them, and Shift adds them.
    void selectSubjects(const Subjects& chosen, Qt::KeyboardModifiers modifiers = {}) const;

    void edit(const QString& label, const std::function<RigClip(RigClip, Selection&)>& change,
              Gesture gesture = Gesture::Finished) const;
    /// For an edit that needs the clip prepared. It does nothing while there are errors.
    void editPrepared(const QString& label, const std::function<RigClip(const PreparedRig&, Selection&)>& change,
                      Gesture gesture = Gesture::Finished) const;
    /// With auto-key the changes become keys at the playhead, and otherwise join the loose pose.
    void pose(const QString& label, const std::function<PoseChanges(const Poser&)>& make,
              Gesture gesture = Gesture::Finished) const;
    /// Poses those that `movesByKeys`, and changes the others' own place.
    void move(const QString& label, const std::map<Subject, Placement>& placements, Gesture gesture) const;
    [[nodiscard]] bool movesByKeys(const Subject& subject) const;

    void renameTo(const Subject& subject, const QString& name) const;
    void showMenu(const QPoint& global) const;

protected:
    void refreshParts() override;
    [[nodiscard]] Selection withinBounds(Selection selection) const override;
    bool selectAt(const std::vector<std::string>& steps) override;

private:
    void addKeyingCommands();
    void addClipboardCommands();
    void addSelectionCommands();
    void addLimbCommands();
    void addSubjectCommands();
    void addPreviewCommands();
    void addPoseSections();
    void addSubjectSections();
    void addMissingSection();
    void addFaultyTrackSection();
    void addClipSections();
    void updatePreview();
    void setKeys(const QString& label, const Subjects& subjects, bool withAllLoose) const;
    void pastePose(bool mirrored) const;
    void addLayerToScene();
    /// The names that tracks, props, chains or the mask have, and the clip's models and lists lack.
    [[nodiscard]] std::vector<Target> missingTargets() const;
    [[nodiscard]] std::optional<Target> chosenMissing() const;
    [[nodiscard]] std::vector<Choice> boneChoices(bool withParts) const;
    [[nodiscard]] std::vector<Choice> modelChoices() const;

    RigPreview preview_;
    LayerPreview layerPreview_;
    /// What `preview_` was last given, and what that was made from.
    std::shared_ptr<const PreparedRig> shown_;
    std::pair<std::shared_ptr<const PreparedRig>, std::shared_ptr<const LoosePose>> shownFrom_;
    std::string missingName_;
    /// Finding the shortest name of every node is too slow for each refresh.
    mutable Names boneNames_;
    mutable std::shared_ptr<const Model> boneNamesOf_;
    std::unique_ptr<ClipOutliner> outliner_;
    std::unique_ptr<ClipTimeline> timeline_;
    std::unique_ptr<ClipView> view_;
};

struct LooseRigPose : LoosePose {
    PoseChanges changes;

    /// What the selection holds for that frame.
    static const PoseChanges& in(const Selection& selection, double frame);
    static void put(Selection& selection, double frame, PoseChanges changes);
};

const char* iconOfSubject(const Subject& subject);

} // namespace playset
