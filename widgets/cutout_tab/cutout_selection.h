#pragma once

#include "core/cutout/keying.h"
#include "core/cutout/part_edits.h"
#include "core/workspace/history.h"

namespace playset {

/// What the items of a cutout tab's `Selection` mean. The mode and what is on show are among them, so that Undo
/// returns to where the change was made.
struct CutoutSelection {
    std::set<CutoutPart> parts;
    bool isAnimating = false;
    std::size_t animation = 0;
    /// The drawn one, unless another is being edited.
    std::optional<std::size_t> skin;
    /// An attachment of the selected slot, or a key of the selected swap set.
    std::optional<std::size_t> entry;
    /// Of the animation.
    std::optional<std::size_t> track;

    /// Without what the character no longer has.
    static CutoutSelection in(const Selection& selection, const Cutout& cutout);
    /// Keys and a loose pose belong to one animation, and are dropped with it.
    void putInto(Selection& selection) const;

    /// Selects only that, and shows it if it is a skin or an animation.
    void choose(const CutoutPart& part);
    /// Nothing unless one part is selected, and is of that kind.
    [[nodiscard]] std::optional<std::size_t> sole(CutoutPart::Kind kind) const;
};

struct LooseCutoutPose : LoosePose {
    CutoutChanges changes;

    /// What the selection holds for that frame.
    static const CutoutChanges& in(const Selection& selection, double frame);
    static void put(Selection& selection, double frame, CutoutChanges changes);
};

} // namespace playset
