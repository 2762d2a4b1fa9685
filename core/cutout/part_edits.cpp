#include "core/cutout/part_edits.h"

#include "core/cutout/defaults.h"
#include "core/cutout/fields.h"
#include "core/cutout/rig_edits.h"

namespace playset {
namespace {

namespace field = fields::cutout;
using Kind = CutoutPart::Kind;
using TargetKind = CutoutTarget::Kind;

std::optional<Text> whyNotNamed(const std::string& name, const Names& taken) {
    if (name.empty())
        return Core::tr("A name must not be empty.");
    if (std::ranges::count(taken, name) > 0)
        return Core::tr("The name “%1” is taken.").arg(name);
    return std::nullopt;
}

template <class Change>
void updateTracksOn(Cutout& cutout, TargetKind kind, const std::string& name, const Change& change) {
    updateEach(cutout.animations, [&](CutoutAnimation& animation) {
        updateEach(animation.tracks, [&](CutoutTrack& track) {
            if (track.target.kind == kind && track.target.name == name)
                change(track);
        });
    });
}

void removeTracksOn(Cutout& cutout, TargetKind kind, const std::string& name) {
    updateEach(cutout.animations, [&](CutoutAnimation& animation) {
        eraseWhere(animation.tracks,
                   [&](const CutoutTrack& track) { return track.target.kind == kind && track.target.name == name; });
    });
}

void renameBone(Cutout& cutout, std::size_t index, const std::string& name) {
    const std::string old = cutout.bones[index].name;
    cutout.bones.update(index, [&](CutoutBone& bone) { field::boneName.set(bone, name); });
    // Of two bones with one name, the other keeps what uses it.
    if (indexOfName(cutout.bones, old))
        return;
    updateEach(cutout.bones, [&](CutoutBone& bone) { bone.parent = bone.parent == old ? name : bone.parent; });
    updateEach(cutout.slotList, [&](CutoutSlot& slot) { slot.bone = slot.bone == old ? name : slot.bone; });
    updateTracksOn(cutout, TargetKind::Bone, old, [&](CutoutTrack& track) { track.target.name = name; });
}

void renameSlot(Cutout& cutout, std::size_t index, const std::string& name) {
    const std::string old = cutout.slotList[index].name;
    cutout.slotList.update(index, [&](CutoutSlot& slot) { field::slotName.set(slot, name); });
    if (indexOfName(cutout.slotList, old))
        return;
    updateEach(cutout.skins, [&](CutoutSkin& skin) {
        // Drawings that waited under the new name join the slot's.
        const auto entry = indexOfName(skin.slotList, old);
        if (!entry)
            return;
        const SkinSlot own = skin.slotList[*entry];
        if (!indexOfName(skin.slotList, name)) {
            skin.slotList.update(*entry, [&](SkinSlot& slot) { slot.name = name; });
            return;
        }
        skin.slotList.erase(*entry);
        for (const Attachment& attachment : own.attachments)
            updateNamed(skin.slotList, name, [&](SkinSlot& slot) {
                updateNamed(slot.attachments, attachment.name, [&](Attachment& each) { each = attachment; });
            });
    });
    updateTracksOn(cutout, TargetKind::Slot, old, [&](CutoutTrack& track) { track.target.name = name; });
}

CutoutEdit renameInRig(Cutout cutout, const CutoutPart& part, const std::string& name) {
    if (name.find_first_of("./") != std::string::npos)
        return tl::unexpected(Text(Core::tr("The name of a bone or slot cannot have “.” or “/”, which tracks and node "
                                            "paths are split at.")));
    const std::string old = partNames(cutout, part.kind)[part.index];
    const auto bone = part.kind == Kind::Bone ? part.index : indexOfName(cutout.bones, old);
    const auto slot = part.kind == Kind::Slot ? part.index : indexOfName(cutout.slotList, old);
    const bool isFirst = indexOfName(cutout.bones, old) == bone && indexOfName(cutout.slotList, old) == slot;
    const bool arePair = bone && slot && isFirst && cutout.slotList[*slot].bone == old;
    if (const auto refusal = whyNotNamed(name, partNames(cutout, part.kind == Kind::Bone ? Kind::Slot : Kind::Bone));
        refusal && arePair)
        return tl::unexpected(*refusal);
    if (bone && (arePair || part.kind == Kind::Bone))
        renameBone(cutout, *bone, name);
    if (slot && (arePair || part.kind == Kind::Slot))
        renameSlot(cutout, *slot, name);
    return cutout;
}

void removeSlot(Cutout& cutout, std::size_t index) {
    const std::string name = cutout.slotList[index].name;
    cutout.slotList.erase(index);
    if (indexOfName(cutout.slotList, name))
        return;
    updateEach(cutout.skins, [&](CutoutSkin& skin) {
        eraseWhere(skin.slotList, [&](const SkinSlot& slot) { return slot.name == name; });
    });
    removeTracksOn(cutout, TargetKind::Slot, name);
}

void removeBone(Cutout& cutout, std::size_t index) {
    const CutoutBone gone = cutout.bones[index];
    cutout.bones.erase(index);
    if (indexOfName(cutout.bones, gone.name))
        return;
    updateEach(cutout.bones, [&](CutoutBone& child) {
        if (child.parent != gone.name)
            return;
        child.parent = gone.parent != child.name ? gone.parent : std::nullopt;
        child.x += gone.x;
        child.y += gone.y;
    });
    for (std::size_t slot = cutout.slotList.size(); slot-- > 0;)
        if (cutout.slotList[slot].bone == gone.name)
            removeSlot(cutout, slot);
    removeTracksOn(cutout, TargetKind::Bone, gone.name);
}

} // namespace

Names partNames(const Cutout& cutout, Kind kind) {
    switch (kind) {
    case Kind::Bone:
        return namesIn(cutout.bones);
    case Kind::Slot:
        return namesIn(cutout.slotList);
    case Kind::Skin:
        return namesIn(cutout.skins);
    case Kind::SwapSet:
        return namesIn(cutout.swapSets);
    default:
        return namesIn(cutout.animations);
    }
}

CutoutEdit renamePart(Cutout cutout, const CutoutPart& part, const std::string& name) {
    const Names names = partNames(cutout, part.kind);
    if (names.at(part.index) == name)
        return cutout;
    if (const auto refusal = whyNotNamed(name, names))
        return tl::unexpected(*refusal);
    if (part.kind == Kind::Skin)
        cutout.skins.update(part.index, [&](CutoutSkin& skin) { field::skinName.set(skin, name); });
    else if (part.kind == Kind::SwapSet)
        cutout.swapSets.update(part.index, [&](SwapSet& set) { set.name = name; });
    else if (part.kind == Kind::Animation)
        cutout.animations.update(part.index, [&](CutoutAnimation& each) { field::animationName.set(each, name); });
    else
        return renameInRig(std::move(cutout), part, name);
    return cutout;
}

CutoutEdit removeParts(Cutout cutout, std::vector<CutoutPart> parts) {
    // Slots go before bones, which would shift them.
    std::ranges::sort(parts, std::greater());
    for (const auto& [kind, index] : parts) {
        if (kind == Kind::Bone)
            removeBone(cutout, index);
        else if (kind == Kind::Slot)
            removeSlot(cutout, index);
        else if (kind == Kind::Skin)
            cutout.skins.erase(index);
        else if (kind == Kind::SwapSet)
            cutout.swapSets.erase(index);
        else
            cutout.animations.erase(index);
    }
    if (cutout.bones.empty() || cutout.slotList.empty() || cutout.skins.empty() || cutout.animations.empty())
        return tl::unexpected(Text(Core::tr("A character keeps at least one bone, slot, skin and animation: an empty "
                                            "list in its file would stand for the default one.")));
    return cutout;
}

std::size_t activeSkinIndex(const Cutout& cutout) {
    return indexOfName(cutout.skins, defaultSkinName).value_or(0);
}

Cutout addSkin(Cutout cutout, std::size_t original) {
    CutoutSkin skin = cutout.skins[original];
    field::skinName.set(skin, unusedName("skin", cutout.skins));
    cutout.skins.append(std::move(skin));
    return cutout;
}

Cutout makeSkinActive(Cutout cutout, std::size_t skin) {
    const std::string spare = unusedName("base", cutout.skins);
    if (const auto old = indexOfName(cutout.skins, defaultSkinName); old && old != skin)
        cutout.skins.update(*old, [&](CutoutSkin& each) { field::skinName.set(each, spare); });
    CutoutSkin chosen = cutout.skins[skin];
    cutout.skins.erase(skin);
    cutout.skins.insert(0, std::move(chosen));
    return cutout;
}

SharedList<Attachment> attachmentsOf(const Cutout& cutout, std::size_t skin, std::size_t slot) {
    const SkinSlot* entry = findNamed(cutout.skins[skin].slotList, cutout.slotList[slot].name);
    return entry != nullptr ? entry->attachments : SharedList<Attachment>();
}

Cutout withAttachments(Cutout cutout, std::size_t skin, std::size_t slot, SharedList<Attachment> attachments) {
    cutout.skins.update(skin, [&](CutoutSkin& edited) {
        edited.kept.release("slots");
        updateNamed(edited.slotList, cutout.slotList[slot].name, [&](SkinSlot& entry) {
            entry = {entry.name, attachments};
        });
    });
    return cutout;
}

CutoutEdit renameAttachment(Cutout cutout, std::size_t slot, const std::string& old, const std::string& name) {
    if (old == name)
        return cutout;
    const auto follow = [&](std::string& used) { used = used == old ? name : used; };
    for (std::size_t skin = 0; skin < cutout.skins.size(); ++skin) {
        SharedList<Attachment> attachments = attachmentsOf(cutout, skin, slot);
        if (const auto refusal = whyNotNamed(name, namesIn(attachments)))
            return tl::unexpected(*refusal);
        updateEach(attachments, [&](Attachment& attachment) { follow(attachment.name); });
        if (indexOfName(attachments, name))
            cutout = withAttachments(std::move(cutout), skin, slot, attachments);
    }
    if (cutout.slotList[slot].attachment == old)
        cutout.slotList.update(slot, [&](CutoutSlot& edited) { field::slotAttachment.set(edited, name); });
    updateTracksOn(cutout, TargetKind::Slot, cutout.slotList[slot].name, [&](CutoutTrack& track) {
        SwapFrames frames = track.swaps;
        for (SwapFrame& frame : frames)
            follow(frame.attachment);
        if (frames != track.swaps)
            track.setKeys(std::move(frames));
    });
    const bool isStillUsed = std::ranges::any_of(activeSkin(cutout).slotList, [&](const SkinSlot& other) {
        return findNamed(other.attachments, old) != nullptr;
    });
    updateEach(cutout.swapSets, [&](SwapSet& set) {
        if (!isStillUsed)
            updateEach(set.keys, [&](SwapKey& key) { follow(key.attachment); });
        else if (!swapKeyOf(set, old).empty() && swapKeyOf(set, name).empty())
            set.keys.append({swapKeyFor(set, name), name});
    });
    return cutout;
}

Cutout removeAttachment(Cutout cutout, std::size_t skin, std::size_t slot, std::size_t attachment) {
    SharedList<Attachment> attachments = attachmentsOf(cutout, skin, slot);
    if (skin == activeSkinIndex(cutout) && cutout.slotList[slot].attachment == attachments[attachment].name)
        cutout.slotList.update(slot, [](CutoutSlot& edited) { field::slotAttachment.set(edited, std::nullopt); });
    attachments.erase(attachment);
    return withAttachments(std::move(cutout), skin, slot, attachments);
}

Cutout addSwapSet(Cutout cutout, std::size_t skin, std::optional<std::size_t> slot) {
    SwapSet set{unusedName(slot ? cutout.slotList[*slot].name : "set", cutout.swapSets)};
    for (const Attachment& attachment : slot ? attachmentsOf(cutout, skin, *slot) : SharedList<Attachment>())
        if (setsCovering(cutout, {{0, attachment.name}}).empty())
            set.keys.append({swapKeyFor(set, attachment.name), attachment.name});
    cutout.kept.release("asset_sets");
    cutout.swapSets.append(std::move(set));
    return cutout;
}

std::string swapKeyFor(const SwapSet& set, std::string attachment) {
    for (char& letter : attachment)
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    return unusedName(attachment, set.keys);
}

} // namespace playset
