#pragma once

#include "core/cutout/editing.h"
#include "core/cutout/prepared_cutout.h"

/// Edits of bones and slots. Lengths are in the units of the view box.
namespace playset {

/// Appends a bone at that offset from its parent, and a primary slot for it in front of the others.
Cutout addBone(Cutout cutout, const std::string& name, std::optional<std::size_t> parent, const glm::dvec2& offset);
/// Appends a slot in front of the others. On a bone that lacks a primary slot, it becomes that.
Cutout addSlot(Cutout cutout, const std::string& name, std::size_t bone);
/// Appends a bone for a slot that is not primary, where the slot is, so that it can be animated.
CutoutEdit giveSlotABone(Cutout cutout, std::size_t slot);

/// With all that hangs from it.
Cutout moveBone(Cutout cutout, std::size_t bone, const glm::dvec2& delta);
/// The bone keeps its position.
CutoutEdit reparentBone(Cutout cutout, std::size_t bone, std::optional<std::size_t> parent);
/// The slot's art keeps its position.
Cutout moveSlotToBone(Cutout cutout, std::size_t slot, std::size_t bone);

/// The slots by draw order, from back to front.
std::vector<std::size_t> slotsBackToFront(const Cutout& cutout);
/// Puts the slot just in front of another, or just behind it, and numbers them all anew.
Cutout reorderSlot(Cutout cutout, std::size_t slot, std::size_t neighbour, bool inFront);

/// Some of a slot's drawings.
struct ArtChoice {
    std::size_t skin = 0;
    std::size_t slot = 0;
    /// All of them, if there is none.
    std::optional<std::size_t> attachment;
};

/// In these three, `shown` is the character prepared with that skin, which knows the drawings' sizes.
/// A primary slot's art slides by its anchor, so that it goes on turning about the bone. Other art moves by its offset.
Cutout moveArt(Cutout cutout, const PreparedCutout& shown, const ArtChoice& art, const glm::dvec2& delta);
Cutout resizeArt(Cutout cutout, const PreparedCutout& shown, const ArtChoice& art, double factor);
/// Moves the point that a slot turns about, along the slot's own axes, and its bone if it is primary. No art moves.
Cutout movePivot(Cutout cutout, const PreparedCutout& shown, std::size_t skin, std::size_t slot,
                 const glm::dvec2& delta);

} // namespace playset
