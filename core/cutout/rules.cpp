#include "core/cutout/rules.h"

#include "core/cutout/defaults.h"

#include <ranges>

namespace playset {
namespace {

std::optional<std::size_t> lookUp(const std::map<std::string_view, std::size_t>& names, std::string_view name) {
    const auto found = names.find(name);
    return found != names.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace

const CutoutSkin& activeSkin(const Cutout& cutout) {
    static const CutoutSkin empty{defaultSkinName};
    return cutout.skins.empty() ? empty : cutout.skins[indexOfName(cutout.skins, defaultSkinName).value_or(0)];
}

std::vector<const SwapSet*> setsCovering(const Cutout& cutout, const SwapFrames& frames) {
    std::vector<const SwapSet*> sets;
    for (const SwapSet& set : cutout.swapSets) {
        const auto isInSet = [&](const SwapFrame& frame) {
            return std::ranges::find(set.keys, frame.attachment, &SwapKey::attachment) != set.keys.end();
        };
        if (std::ranges::all_of(frames, isInSet))
            sets.push_back(&set);
    }
    return sets;
}

std::string swapKeyOf(const SwapSet& set, std::string_view attachment) {
    const std::string* smallest = nullptr;
    for (const SwapKey& key : set.keys)
        if (key.attachment == attachment && (smallest == nullptr || key.name < *smallest))
            smallest = &key.name;
    return smallest != nullptr ? *smallest : std::string();
}

CutoutRules::CutoutRules(const Cutout& cutout, const ArtFiles& art)
    : cutout_(&cutout), art_(&art), bones_(cutout.bones.size()), attachments_(cutout.slotList.size()) {
    for (std::size_t i = 0; i < cutout.bones.size(); ++i)
        boneNames_.emplace(cutout.bones[i].name, i);
    for (std::size_t i = 0; i < cutout.slotList.size(); ++i)
        slotNames_.emplace(cutout.slotList[i].name, i);
    for (const SkinSlot& entry : activeSkin(cutout).slotList)
        if (const auto slot = findSlot(entry.name))
            attachments_[*slot] = entry.attachments;
    for (std::size_t i = 0; i < bones_.size(); ++i) {
        const CutoutBone& bone = cutout.bones[i];
        bones_[i].parent = bone.parent ? findBone(*bone.parent) : std::nullopt;
        if (const auto slot = findSlot(bone.name); slot && findBone(cutout.slotList[*slot].bone) == i)
            bones_[i].primarySlot = slot;
    }
    placeBones();
}

void CutoutRules::placeBones() {
    std::vector<bool> isSeen(bones_.size());
    for (std::size_t first = 0; first < bones_.size(); ++first) {
        std::vector<std::size_t> chain;
        std::optional<std::size_t> next = first;
        for (; next && !isSeen[*next]; next = bones_[*next].parent) {
            isSeen[*next] = true;
            chain.push_back(*next);
        }
        if (const auto loop = next ? std::ranges::find(chain, *next) : chain.end(); loop != chain.end()) {
            cycles_.emplace_back(loop, chain.end());
            bones_[chain.back()].parent.reset();
        }
        for (const std::size_t index : std::views::reverse(chain)) {
            BoneFacts& bone = bones_[index];
            const BoneFacts parent = bone.parent ? bones_[*bone.parent] : BoneFacts();
            bone.position = parent.position + glm::dvec2(cutout_->bones[index].x, cutout_->bones[index].y);
            const bool inherits = !bone.primarySlot && cutout_->nesting == Nesting::Bones;
            bone.carrierSlot = inherits ? parent.carrierSlot : bone.primarySlot;
        }
    }
}

std::optional<std::size_t> CutoutRules::findBone(std::string_view name) const {
    return lookUp(boneNames_, name);
}

std::optional<std::size_t> CutoutRules::findSlot(std::string_view name) const {
    return lookUp(slotNames_, name);
}

glm::dvec2 CutoutRules::origin() const {
    if (cutout_->origin || bones_.empty())
        return cutout_->origin.value_or(glm::dvec2(0));
    glm::dvec2 least = bones_.front().position;
    glm::dvec2 most = least;
    for (const BoneFacts& bone : bones_) {
        least = glm::min(least, bone.position);
        most = glm::max(most, bone.position);
    }
    return (least + most) / 2.0;
}

std::optional<std::size_t> CutoutRules::slotParent(std::size_t slot) const {
    const auto bone = findBone(cutout_->slotList[slot].bone);
    if (!bone)
        return std::nullopt;
    if (primarySlot(*bone) != slot)
        return carrierSlot(*bone);
    const auto above = boneParent(*bone);
    return above && cutout_->nesting == Nesting::Bones ? carrierSlot(*above) : std::nullopt;
}

std::string CutoutRules::nodePath(std::size_t slot) const {
    std::vector<std::size_t> chain;
    for (std::optional<std::size_t> link = slot; link; link = slotParent(*link))
        chain.push_back(*link);
    std::string path;
    for (const std::size_t link : std::views::reverse(chain))
        path.append(cutout_->slotList[link].name).append(link != slot ? "/" : "");
    return path;
}

bool CutoutRules::isSuppressed(std::size_t slot) const {
    const auto head = cutout_->faceOverlay ? std::nullopt : findBone(headBoneName);
    // What has a bone of its own, such as an ear or a hat, is no part of the face even where it nests under the head.
    return head && findBone(cutout_->slotList[slot].bone) == head && primarySlot(*head).value_or(slot) != slot;
}

std::optional<std::size_t> CutoutRules::drawnAttachment(std::size_t slot) const {
    if (attachments(slot).empty())
        return std::nullopt;
    const auto& named = cutout_->slotList[slot].attachment;
    return named ? indexOfName(attachments(slot), *named).value_or(0) : 0;
}

const FoundArt* CutoutRules::findArt(const Attachment& attachment) const {
    const auto found = art_->find(attachment.path);
    return found != art_->end() ? &found->second : nullptr;
}

std::optional<Text> CutoutRules::whyArtIsMissing(const Attachment& attachment) const {
    const FoundArt* found = findArt(attachment);
    if (found == nullptr || found->art)
        return std::nullopt;
    return found->problem ? found->problem->message
                          : Core::tr("The file “%1” does not exist.").arg(utf8(attachment.path));
}

std::optional<PlayProblem> CutoutRules::ownObstacle(std::size_t slot) const {
    const CutoutSlot& declared = cutout_->slotList[slot];
    const auto obstacle = [&](PlayFault cause, const Text& reason) {
        return PlayProblem{cause, Core::tr("The slot “%1” is not built: %2").arg(declared.name, reason), declared.bone,
                           declared.name};
    };
    if (!findBone(declared.bone))
        return obstacle(PlayFault::SlotOnUndeclaredBone,
                        Core::tr("its bone “%1” is not declared. %2")
                            .arg(declared.bone, suggestName(declared.bone, namesIn(cutout_->bones))));
    if (isSuppressed(slot))
        return obstacle(PlayFault::FaceSuppressed,
                        Core::tr("“face_overlay” is false, which says that the head's drawing has the face."));
    const auto drawn = drawnAttachment(slot);
    if (!drawn)
        return obstacle(PlayFault::NoAttachments,
                        Core::tr("the skin “%1” has no attachments for it.").arg(activeSkin(*cutout_).name));
    const Attachment& attachment = attachments(slot)[*drawn];
    const auto missing = whyArtIsMissing(attachment);
    if (!missing)
        return std::nullopt;
    PlayProblem problem = obstacle(PlayFault::DefaultArtMissing,
                                   Core::tr("its attachment “%1” has no art. %2").arg(attachment.name, *missing));
    problem.attachment = attachment.name;
    problem.file = attachment.path;
    return problem;
}

std::optional<PlayProblem> CutoutRules::whyNotBuilt(std::string_view slot) const {
    const auto index = findSlot(slot);
    if (!index)
        return PlayProblem{
            .cause = PlayFault::UndeclaredSlot,
            .message =
                Core::tr("The slot “%1” is not declared. %2").arg(slot, suggestName(slot, namesIn(cutout_->slotList))),
            .slot = std::string(slot)};
    for (auto link = index; link; link = slotParent(*link)) {
        if (auto problem = ownObstacle(*link)) {
            if (link != index)
                problem->message = Core::tr("The slot “%1” is not built, because it lies under “%2”. %3")
                                       .arg(slot, problem->slot, problem->message);
            return problem;
        }
    }
    return std::nullopt;
}

} // namespace playset
