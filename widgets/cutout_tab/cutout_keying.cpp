#include "core/cutout/defaults.h"
#include "core/cutout/idle_edits.h"
#include "core/workspace/qt_text.h"
#include "widgets/cutout_tab/cutout_tab.h"
#include "widgets/cutout_tab/cutout_timeline.h"

namespace playset {

namespace {

using Kind = CutoutPart::Kind;

std::set<CutoutPart> wholeRig(const Cutout& cutout) {
    std::set<CutoutPart> parts;
    for (std::size_t bone = 0; bone < cutout.bones.size(); ++bone)
        parts.insert({Kind::Bone, bone});
    for (std::size_t slot = 0; slot < cutout.slotList.size(); ++slot)
        parts.insert({Kind::Slot, slot});
    return parts;
}

} // namespace

const CutoutChanges& CutoutTab::loosePose() const {
    return LooseCutoutPose::in(workspace().selection(id()), timeline_->playing() ? -1 : timeline_->position());
}

double CutoutTab::deviation(const std::string& bone, BoneProperty property) const {
    const auto& loose = loosePose().bones;
    const auto posed = loose.find({bone, property});
    return posed != loose.end() ? posed->second
                                : deviationAt(animation(), bone, property, secondsOfFrame(timeline_->position()));
}

void CutoutTab::pose(const QString& label, const CutoutChanges& changes, Gesture gesture) const {
    applyPose(label, changes, editor().actions().isOn(ActionId::AutoKey), gesture);
}

void CutoutTab::applyPose(const QString& label, CutoutChanges changes, bool keys, Gesture gesture) const {
    timeline_->pause();
    std::erase_if(changes.bones, [this](const auto& change) {
        const auto& [bone, property] = change.first;
        const bool isDriven = isDrivenBySine(animation(), bone, property);
        if (isDriven)
            editor().say(
                tr("A sine drives “%1 · %2” in “%3”. Shape it in the Inspector or in Curves, or bake it to keys.")
                    .arg(qt(bone), qt(nameOf(property).label), qt(animation().name)));
        return isDriven;
    });
    const double frame = timeline_->position();
    const auto change = [&](Cutout cutout, std::size_t index, Selection& selection) {
        CutoutChanges loose = LooseCutoutPose::in(selection, frame);
        const auto update = [keys](auto& values, const auto& changed) {
            for (const auto& [target, value] : changed) {
                if (keys)
                    values.erase(target);
                else
                    values[target] = value;
            }
        };
        update(loose.bones, changes.bones);
        update(loose.attachments, changes.attachments);
        LooseCutoutPose::put(selection, frame, std::move(loose));
        if (!keys || changes.empty())
            return cutout;
        selection.curveKeys.clear();
        return keyChanges(std::move(cutout), index, changes, secondsOfFrame(frame));
    };
    editKeyed(label, change, gesture);
}

std::set<CutoutPart> CutoutTab::rigParts() const {
    std::set<CutoutPart> parts = chosen().parts;
    std::erase_if(parts, [](const CutoutPart& part) { return part.kind != Kind::Bone && part.kind != Kind::Slot; });
    return parts;
}

CutoutChanges CutoutTab::heldPose(const std::set<CutoutPart>& parts) const {
    const Cutout& cutout = definition();
    CutoutChanges held;
    for (const CutoutPart& part : isCurrent() ? parts : std::set<CutoutPart>()) {
        const auto slot = slotOf(part);
        const auto node = slot ? shown_->nodeOfSlot[*slot] : std::nullopt;
        const auto bone = boneOf(part);
        if (slot && node) {
            const std::string& name = cutout.slotList[*slot].name;
            const auto& all = shown_->nodes[*node].attachments;
            if ((!bone && all.size() > 1) || findTrack(animation(), CutoutTarget::ofSlot(name)) ||
                loosePose().attachments.contains(name))
                held.attachments[name] = all[shownPose()[*node].attachment].name;
        }
        if (!bone || (!node && cutout.bones[*bone].name != rootBoneName))
            continue;
        // Its rotation, and whatever else has been animated.
        const std::string& name = cutout.bones[*bone].name;
        for (const auto& each : enumNames(BoneProperty{}))
            if (each.value == BoneProperty::Rotation || loosePose().bones.contains({name, each.value}) ||
                findTrack(animation(), CutoutTarget::ofBone(name, each.value)))
                held.bones[{name, each.value}] = deviation(name, each.value);
    }
    return held;
}

void CutoutTab::addKeyingCommands() {
    using enum ActionId;
    const auto canPose = [this] { return isAnimating() && isCurrent(); };
    const auto hasParts = [=, this] { return canPose() && !rigParts().empty(); };
    const auto key = [this](const QString& label, const CutoutChanges& changes) {
        if (changes.empty())
            editor().say(
                tr("There is nothing to key: select a bone that has art, or a slot with several attachments."));
        applyPose(label, changes, true, Gesture::Finished);
    };
    commands_[KeySelected] = {[=, this] { key(tr("Set Key"), heldPose(rigParts())); }, hasParts};
    commands_[KeyChanged] = {[=, this] { key(tr("Key Changed"), loosePose()); },
                             [=, this] { return canPose() && !loosePose().empty(); }};
    commands_[KeyAll] = {[=, this] { key(tr("Key All"), heldPose(wholeRig(definition()))); }, canPose};
    const auto reset = [this] {
        CutoutChanges changes{heldPose(rigParts()).bones};
        std::erase_if(changes.bones, [](const auto& change) { return change.second == 0; });
        for (auto& [target, value] : changes.bones)
            value = 0;
        pose(tr("Reset Pose"), changes);
    };
    commands_[ResetPose] = {reset, hasParts};
    const auto isSelected = [this](const CutoutTrack& track) {
        return std::ranges::any_of(rigParts(), [&](const CutoutPart& part) {
            const Cutout& cutout = definition();
            return track.target.name ==
                   (part.kind == Kind::Bone ? cutout.bones[part.index].name : cutout.slotList[part.index].name);
        });
    };
    const auto clear = [isSelected](CutoutAnimation& edited) { eraseWhere(edited.tracks, isSelected); };
    commands_[ClearKeys] = {[=, this] { editAnimation(tr("Delete Keys"), clear); },
                            [=, this] { return isAnimating() && std::ranges::any_of(animation().tracks, isSelected); }};
}

void CutoutTab::addClipboardCommands() {
    using enum ActionId;
    const auto canPose = [this] { return isAnimating() && isCurrent(); };
    const auto hasKeys = [this] { return !selection().curveKeys.empty(); };
    const auto holds = [=, this](const std::type_info& type) {
        return canPose() && editor().clipboard().type() == type;
    };
    const auto copyPose = [this] {
        editor().clipboard() = heldPose(rigParts().empty() ? wholeRig(definition()) : rigParts());
        editor().say(tr("Copied the pose."));
    };
    const auto pastePose = [this](bool isMirrored) {
        const auto copied = std::any_cast<CutoutChanges>(editor().clipboard());
        CutoutChanges changes = isMirrored ? mirrored(definition(), copied) : copied;
        std::erase_if(changes.bones, [this](const auto& change) {
            const auto& [bone, property] = change.first;
            return !indexOfName(definition().bones, bone) || deviation(bone, property) == change.second;
        });
        std::erase_if(changes.attachments, [this](const auto& change) {
            const auto slot = indexOfName(definition().slotList, change.first);
            const auto index = slot ? indexOfName(attachmentsOf(definition(), skin(), *slot), change.second) : slot;
            return !slot || !index || index == shownAttachment(*slot);
        });
        if (changes.empty())
            editor().say(tr("The copied pose changes nothing here."));
        pose(isMirrored ? tr("Paste Mirrored") : tr("Paste Pose"), changes);
    };
    const auto paste = [this](const QString& label, const CopiedCutoutKeys& copied, double frame) {
        editKeyed(label, [&](Cutout cutout, std::size_t index, Selection& selection) {
            return pasteKeys(std::move(cutout), index, copied, frame, selection.curveKeys);
        });
    };
    const auto copyChosenKeys = [this] {
        editor().clipboard() = copyKeys(animation(), selection().curveKeys);
        editor().say(tr("Copied the selected keys."));
    };
    commands_[Copy] = {[=] { hasKeys() ? copyChosenKeys() : copyPose(); }, canPose};
    commands_[CopyPose] = {copyPose, canPose};
    const auto pasteEither = [=, this] {
        if (holds(typeid(CutoutChanges)))
            pastePose(false);
        else
            paste(tr("Paste Keys"), std::any_cast<CopiedCutoutKeys>(editor().clipboard()), timeline_->position());
    };
    commands_[Paste] = {pasteEither, [=] { return holds(typeid(CutoutChanges)) || holds(typeid(CopiedCutoutKeys)); }};
    commands_[PasteMirrored] = {[=] { pastePose(true); }, [=] { return holds(typeid(CutoutChanges)); }};
    const auto duplicate = [=, this] {
        if (hasKeys())
            paste(tr("Duplicate Keys"), copyKeys(animation(), selection().curveKeys), timeline_->frameForDuplicates());
        else if (chosen().sole(Kind::Skin))
            commands_.at(AddSkin).run();
        else
            addAnimationBy(
                tr("Duplicate Animation"),
                [this](Cutout cutout) { return addAnimation(std::move(cutout), animation()); }, false);
    };
    commands_[Duplicate] = {
        duplicate, [=, this] { return hasKeys() || chosen().sole(Kind::Skin) || chosen().sole(Kind::Animation); }};
}

} // namespace playset
