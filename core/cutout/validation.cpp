#include "core/cutout/validation.h"

#include "core/cutout/fields.h"

namespace playset {
namespace {

namespace field = fields::cutout;

void checkCount(std::size_t count, const Reporter& list) {
    if (count > cutoutPartLimit)
        list.error(Code::Limit, Core::tr("The list has %1 entries, but the limit is %2.").arg(count, cutoutPartLimit));
}

void checkBones(const CutoutRules& rules, const Reporter& list) {
    const SharedList<CutoutBone>& bones = rules.cutout().bones;
    for (std::size_t i = 0; i < bones.size(); ++i) {
        const CutoutBone& bone = bones[i];
        const Reporter place = list.at(i);
        bone.kept.report(place);
        if (checkName(bone, field::boneName, place) && rules.findBone(bone.name) != i)
            place.at("name").error(Code::DuplicateName, Core::tr("Another bone is called “%1” too.").arg(bone.name));
        if (bone.parent && !rules.findBone(*bone.parent)) {
            Names others = namesIn(bones);
            std::erase(others, bone.name);
            place.at("parent").error(Code::UnknownName,
                                     Core::tr("The parent “%1” of the bone “%2” is not declared. %3")
                                         .arg(*bone.parent, bone.name, suggestName(*bone.parent, others)));
        }
        checkRanges(bone, place, field::boneX, field::boneY, field::boneRotation, field::boneScaleX, field::boneScaleY);
    }
    for (const auto& cycle : rules.cycles()) {
        std::string chain;
        for (const std::size_t bone : cycle)
            chain += bones[bone].name + " → ";
        list.at(cycle.front())
            .at("parent")
            .error(Code::Cycle,
                   Core::tr("The bones' parents form a cycle: %1.").arg(chain + bones[cycle.front()].name));
    }
}

bool isFilledBySomeSkin(const Cutout& cutout, const std::string& slot) {
    return std::ranges::any_of(cutout.skins, [&](const CutoutSkin& skin) {
        const SkinSlot* entry = findNamed(skin.slotList, slot);
        return entry != nullptr && !entry->attachments.empty();
    });
}

void checkSlots(const CutoutRules& rules, const Reporter& list) {
    for (std::size_t i = 0; i < rules.cutout().slotList.size(); ++i) {
        const CutoutSlot& slot = rules.cutout().slotList[i];
        const Reporter place = list.at(i);
        slot.kept.report(place);
        if (!checkName(slot, field::slotName, place) || !checkName(slot, field::slotBone, place))
            continue;
        if (rules.findSlot(slot.name) != i) {
            place.at("name").error(Code::DuplicateName, Core::tr("Another slot is called “%1” too.").arg(slot.name));
            continue;
        }
        // A suppressed face is meant, as is a slot for another skin. Missing art is reported where its file is named.
        const auto obstacle = rules.ownObstacle(i);
        if (obstacle && obstacle->cause == PlayFault::SlotOnUndeclaredBone)
            place.at("bone").report(obstacle->as(Severity::Warning));
        else if (obstacle && obstacle->cause == PlayFault::NoAttachments &&
                 !isFilledBySomeSkin(rules.cutout(), slot.name))
            place.report(obstacle->as(Severity::Warning));
        else if (!obstacle && slot.attachment && !indexOfName(rules.attachments(i), *slot.attachment))
            place.at("attachment")
                .warning(Code::UnknownName, Core::tr("The slot “%1” has no attachment “%2”, and shows its first. %3")
                                                .arg(slot.name, *slot.attachment,
                                                     suggestName(*slot.attachment, namesIn(rules.attachments(i)))));
    }
}

/// Art that is missing, or is no drawing, leaves the rest of a character worth drawing.
void checkArt(const CutoutRules& rules, std::size_t slot, const Attachment& attachment, const Reporter& path) {
    const FoundArt* found = rules.findArt(attachment);
    if (found == nullptr || !found->problem || rules.isSuppressed(slot))
        return;
    Problem problem = *found->problem;
    if (const auto obstacle = rules.ownObstacle(slot); obstacle && obstacle->attachment == attachment.name)
        problem.message = obstacle->message;
    if (problem.code != Code::Limit && problem.code != Code::EmptyFile && problem.code != Code::Syntax)
        problem.severity = Severity::Warning;
    path.report(problem);
}

void checkSkin(const CutoutRules& rules, const CutoutSkin& skin, const Reporter& place) {
    skin.kept.report(place);
    for (const SkinSlot& entry : skin.slotList) {
        const Reporter inSlot = place.at("slots").at(entry.name);
        entry.kept.report(inSlot);
        const auto slot = &skin == &activeSkin(rules.cutout()) ? rules.findSlot(entry.name) : std::nullopt;
        for (const Attachment& attachment : entry.attachments) {
            const Reporter inAttachment = inSlot.at(attachment.name);
            attachment.kept.report(inAttachment);
            checkRanges(attachment, inAttachment, field::attachmentX, field::attachmentY, field::attachmentWidth,
                        field::attachmentHeight);
            if (slot)
                checkArt(rules, *slot, attachment, inAttachment.at("path"));
        }
    }
}

void checkAnimation(const CutoutAnimation& animation, const Reporter& place) {
    animation.kept.report(place);
    checkRanges(animation, place, field::duration);
    for (std::size_t i = 0; i < animation.tracks.size(); ++i) {
        const Reporter track = place.at("tracks").at(i);
        animation.tracks[i].kept.report(track);
        checkRanges(animation.tracks[i], track, field::amplitude, field::phase, field::period);
    }
}

} // namespace

void checkCutout(const CutoutRules& rules, const Reporter& descriptor) {
    const Cutout& cutout = rules.cutout();
    cutout.kept.report(descriptor);
    checkName(cutout, field::name, descriptor);
    if (cutout.viewBox.w < leastViewBoxHeight)
        descriptor.at("view_box")
            .error(Code::OutOfRange, Core::tr("The view box's height is %1, but must be at least %2.")
                                         .arg(cutout.viewBox.w, leastViewBoxHeight));
    checkCount(cutout.bones.size(), descriptor.at("bones"));
    checkCount(cutout.slotList.size(), descriptor.at("slots"));
    if (std::max(cutout.bones.size(), cutout.slotList.size()) > cutoutPartLimit)
        return;
    checkBones(rules, descriptor.at("bones"));
    checkSlots(rules, descriptor.at("slots"));
    for (const CutoutSkin& skin : cutout.skins)
        checkSkin(rules, skin, descriptor.at("skins").at(skin.name));
    for (const SwapSet& set : cutout.swapSets)
        set.kept.report(descriptor.at("asset_sets").at(set.name));
    for (const CutoutAnimation& animation : cutout.animations)
        checkAnimation(animation, descriptor.at("animations").at(animation.name));
}

} // namespace playset
