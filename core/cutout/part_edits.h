#pragma once

#include "core/cutout/editing.h"

/// Renaming and removing the parts of a cutout, and the edits of its skins and swap sets.
namespace playset {

struct CutoutPart {
    enum class Kind : std::uint8_t { Bone, Slot, Skin, SwapSet, Animation };

    Kind kind = Kind::Bone;
    std::size_t index = 0;

    auto operator<=>(const CutoutPart&) const = default;
};

/// The names in the list that holds parts of that kind.
Names partNames(const Cutout& cutout, CutoutPart::Kind kind);

/// Whatever uses the name follows. A bone and its primary slot are renamed together.
CutoutEdit renamePart(Cutout cutout, const CutoutPart& part, const std::string& name);
/// A bone takes its slots and tracks along, and its children stay where they are. The last bone, slot, skin or
/// animation stays, since an empty list in the file stands for the default one.
CutoutEdit removeParts(Cutout cutout, std::vector<CutoutPart> parts);

/// The one that is drawn.
std::size_t activeSkinIndex(const Cutout& cutout);
/// Appends a copy of that skin.
Cutout addSkin(Cutout cutout, std::size_t original);
/// Moves it to the front, with its name. A skin called "default" would still be drawn, and so gets another name.
Cutout makeSkinActive(Cutout cutout, std::size_t skin);

/// Empty if the skin has none for the slot.
SharedList<Attachment> attachmentsOf(const Cutout& cutout, std::size_t skin, std::size_t slot);
Cutout withAttachments(Cutout cutout, std::size_t skin, std::size_t slot, SharedList<Attachment> attachments);
/// In every skin, and in the slot's tracks. A swap set follows unless another slot still has the old name.
CutoutEdit renameAttachment(Cutout cutout, std::size_t slot, const std::string& old, const std::string& name);
Cutout removeAttachment(Cutout cutout, std::size_t skin, std::size_t slot, std::size_t attachment);

/// Appends a set of the slot's attachments that no set has yet, or an empty one.
Cutout addSwapSet(Cutout cutout, std::size_t skin, std::optional<std::size_t> slot);
/// The usual key for an attachment: its name in capitals.
std::string swapKeyFor(const SwapSet& set, std::string attachment);

} // namespace playset
