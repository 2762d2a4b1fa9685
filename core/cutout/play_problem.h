#pragma once

#include "core/cutout/cutout.h"

namespace playset {

enum class PlayFault : std::uint8_t {
    UnknownAnimation,
    MalformedTarget,
    UnknownProperty,
    UndeclaredBone,
    NoPrimarySlot,
    FrameNotNumber,
    SineOnSlot,
    FrameNotName,
    NoFrames,
    UnknownAttachment,
    MissingArt,
    NoSwapSet,
    SeveralSwapSets,
    // Why a slot is not built. Where that is its parent's fault, the problem has the parent's cause and names.
    UndeclaredSlot,
    SlotOnUndeclaredBone,
    FaceSuppressed,
    NoAttachments,
    DefaultArtMissing,
};

/// One reason why an animation cannot play. The names lead to its cause; those that play no part are empty.
struct PlayProblem {
    PlayFault cause = PlayFault::UnknownAnimation;
    Text message;
    std::string bone;
    std::string slot;
    std::string attachment;
    Names swapSets;
    Path file;
    std::optional<std::size_t> track;

    [[nodiscard]] Problem as(Severity severity) const;
};

struct PlayFix {
    /// For a button, and for the history.
    Text label;
    Cutout fixed;
};

/// The remedy for a problem of that animation, where only one makes sense.
std::optional<PlayFix> fixFor(const Cutout& cutout, std::size_t animation, const PlayProblem& problem);

} // namespace playset
