#include "core/rig/subject_edits.h"
#include "core/rig/track_edits.h"
#include "widgets/clip_tab/clip_outliner.h"
#include "widgets/clip_tab/clip_tab.h"
#include "widgets/clip_tab/clip_timeline.h"
#include "widgets/tab/model_display.h"

namespace playset {

void ClipTab::setKeys(const QString& label, const Subjects& subjects, bool withAllLoose) const {
    timeline_->pause();
    const auto change = [&](const PreparedRig& start, Selection& selection) {
        PoseChanges changes = poser().hold(subjects);
        PoseChanges loose = LooseRigPose::in(selection, frame());
        std::set<Target> targets;
        for (const auto& [key, value] : changes.values)
            targets.insert(key.first);
        std::erase_if(loose.values, [&](const auto& entry) {
            const bool isKeyed = withAllLoose || targets.contains(entry.first.first);
            if (isKeyed)
                changes.put(entry.first.first, entry.second);
            return isKeyed;
        });
        LooseRigPose::put(selection, frame(), std::move(loose));
        selection.curveKeys.clear();
        return keyPose(start.clip, start, changes, frame());
    };
    editPrepared(label, change);
}

void ClipTab::addKeyingCommands() {
    using enum ActionId;
    const auto hasKeyable = [this] {
        return canPose() && std::ranges::any_of(subjects(), [](const Subject& subject) {
                   return subject.kind == Subject::Kind::Bone || subject.kind == Subject::Kind::Piece ||
                          subject.isChain();
               });
    };
    const auto hasTracks = [this] {
        return canPose() && std::ranges::any_of(subjects(), [this](const Subject& subject) {
                   return !poser().tracks(subject).tracks.empty();
               });
    };
    commands_[KeySelected] = {[this] { setKeys(tr("Set Key"), subjects(), false); }, hasKeyable};
    commands_[KeyChanged] = {[this] { setKeys(tr("Key Changed"), {}, true); },
                             [this] { return canPose() && !loosePose().empty(); }};
    commands_[KeyAll] = {[this] { setKeys(tr("Key All"), keyableSubjects(*rig()), true); },
                         [this] { return canPose(); }};
    commands_[ResetPose] = {
        [this] { pose(tr("Reset Pose"), [this](const Poser& start) { return start.reset(subjects()); }); }, hasKeyable};
    const auto clear = [](const PreparedRig& start, Selection& selection) {
        RigClip clip = start.clip;
        for (std::size_t i = clip.tracks.size(); i-- > 0;)
            if (const auto subject = subjectOf(start, clip.tracks[i].target);
                subject && selection.items.contains(subject->id()))
                clip.tracks.erase(i);
        selection.curveKeys.clear();
        return clip;
    };
    commands_[ClearKeys] = {[=, this] { editPrepared(tr("Delete Keys"), clear); }, hasTracks};
    const auto separate = [this](RigClip clip, Selection& selection) {
        Indices tracks;
        for (const auto& [track, keys] : std::exchange(selection.curveKeys, {})) {
            tracks.insert(track);
            // So that the curves stay in view.
            if (const auto subject = rig() != nullptr ? subjectOf(*rig(), clip.tracks[track].target) : std::nullopt)
                selection.items.insert(subject->id());
        }
        return separateAxes(std::move(clip), tracks);
    };
    const auto hasAxes = [this] {
        return std::ranges::any_of(selection().curveKeys, [this](const auto& entry) {
            const Curve& curve = *definition().tracks[entry.first].curve;
            return curve.width > 1 && !curve.isQuaternion;
        });
    };
    commands_[SeparateAxes] = {[=, this] { edit(tr("Separate Axes"), separate); }, hasAxes};
    commands_[AddMarker] = {[this] { timeline_->addMarker(std::round(frame())); }};
}

void ClipTab::pastePose(bool mirrored) const {
    const auto copied = std::any_cast<CopiedPose>(editor().clipboard());
    bool fits = false;
    pose(mirrored ? tr("Paste Mirrored") : tr("Paste Pose"), [&](const Poser& start) {
        PoseChanges changes = start.paste(mirrored ? start.mirrored(copied) : copied);
        fits = !changes.empty();
        return changes;
    });
    if (!fits)
        editor().say(tr("The copied pose changes nothing here."));
}

void ClipTab::addClipboardCommands() {
    using enum ActionId;
    const auto holds = [this](const std::type_info& type) { return canPose() && editor().clipboard().type() == type; };
    const auto copyPose = [this] {
        const Subjects chosen = subjects().empty() ? keyableSubjects(*rig()) : subjects();
        editor().clipboard() = poser().copy(chosen);
        editor().say(tr("Copied the pose of %n bone(s).", nullptr, static_cast<int>(chosen.size())));
    };
    const auto selectedKeys = [this] {
        const Selection current = selection();
        return copyKeys(definition(), current.curveKeys, below(current.keys, ClipTimeline::firstPropId));
    };
    const auto paste = [this](const QString& label, const CopiedKeys& copied, double at) {
        editPrepared(label, [&](const PreparedRig& start, Selection& selection) {
            return pasteKeys(start.clip, start, copied, at, selection.curveKeys, selection.keys);
        });
    };
    const auto hasKeys = [this] {
        return !selection().curveKeys.empty() || !below(selection().keys, ClipTimeline::firstPropId).empty();
    };
    const auto meansKeys = [=, this] { return hasKeys() && (timelineHasFocus() || subjects().empty()); };
    const auto copy = [=, this] {
        if (!meansKeys()) {
            copyPose();
            return;
        }
        editor().clipboard() = selectedKeys();
        const Selection current = selection();
        editor().say(
            tr("Copied %n key(s).", nullptr,
               static_cast<int>(countKeys(current.curveKeys) + below(current.keys, ClipTimeline::firstPropId).size())));
    };
    commands_[Copy] = {copy, [=, this] { return canPose() || meansKeys(); }};
    commands_[CopyPose] = {copyPose, [this] { return canPose(); }};
    commands_[Paste] = {[=, this] {
                            if (holds(typeid(CopiedPose)))
                                pastePose(false);
                            else
                                paste(tr("Paste Keys"), std::any_cast<CopiedKeys>(editor().clipboard()), frame());
                        },
                        [=] { return holds(typeid(CopiedPose)) || holds(typeid(CopiedKeys)); }};
    commands_[PasteMirrored] = {[this] { pastePose(true); }, [=] { return holds(typeid(CopiedPose)); }};
    commands_[Duplicate] = {[=, this] { paste(tr("Duplicate Keys"), selectedKeys(), timeline_->frameForDuplicates()); },
                            [=, this] { return canPose() && hasKeys(); }};
}

void ClipTab::addSelectionCommands() {
    using enum ActionId;
    // Bones are part of the model, and Delete beside the keys must not take anything else.
    const auto removable = [this] {
        Subjects all = timelineHasFocus() ? Subjects() : subjects();
        std::erase_if(all, [](const Subject& subject) { return subject.kind == Subject::Kind::Bone; });
        return all;
    };
    const auto meansKeys = [this] {
        return timeline_->hasSelectedKeys() && (timelineHasFocus() || subjects().empty());
    };
    const auto remove = [=, this] {
        if (meansKeys()) {
            timeline_->deleteSelected();
            return;
        }
        edit(tr("Delete"), [&, gone = removable(), prepared = preparation().rig](RigClip clip, Selection& selection) {
            selection = {};
            return removeSubjects(prepared.get(), std::move(clip), gone, frame());
        });
    };
    commands_[Delete] = {remove, [=] { return meansKeys() || !removable().empty(); }};
    commands_[SelectAll] = {[this] {
        if (timelineHasFocus())
            timeline_->selectAllKeys();
        else if (rig() != nullptr)
            selectSubjects(keyableSubjects(*rig()));
    }};
    const auto isMarker = [this] {
        return selection().keys.size() == 1 && *selection().keys.begin() < ClipTimeline::firstPropId;
    };
    const auto isNamed = [this] {
        const auto subject = soleSubject();
        return subject && subject->kind != Subject::Kind::Bone && subject->kind != Subject::Kind::Pole;
    };
    commands_[Rename] = {[=, this] {
                             if (isMarker())
                                 Q_EMIT timeline_->renameRequested(*selection().keys.begin());
                             else
                                 outliner_->renameSelected();
                         },
                         [=] { return isMarker() || isNamed(); }};
    commands_[Find] = {[this] { outliner_->focusSearch(); }};
    addMeshCommands(editor(), commands_, [this] {
        const auto subject = soleSubject();
        if (subject && subject->kind == Subject::Kind::Bone)
            return SelectedNode{rig()->modelOf(subject->piece), subject->index};
        return SelectedNode{rig() != nullptr ? rig()->model : nullptr, std::nullopt};
    });
}

} // namespace playset
