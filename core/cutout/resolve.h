#pragma once

#include "core/cutout/rules.h"

namespace playset {

struct ResolvedBoneTrack {
    std::size_t track = 0;
    /// The primary slot, whose node it moves. None for the root, which moves the whole character.
    std::optional<std::size_t> slot;
    BoneProperty property = BoneProperty::X;
};

struct ResolvedSlotTrack {
    std::size_t track = 0;
    std::size_t slot = 0;
    std::string swapSet;
    /// For each frame, its key in that set.
    Names keys;
};

/// An animation in the terms of its rig. It can play if, and only if, there are no problems.
struct ResolvedPlay {
    std::vector<ResolvedBoneTrack> boneTracks;
    std::vector<ResolvedSlotTrack> slotTracks;
    std::vector<PlayProblem> problems;
};

ResolvedPlay resolvePlay(const CutoutRules& rules, const CutoutAnimation& animation);
ResolvedPlay resolvePlay(const Cutout& cutout, std::string_view animation, const ArtFiles& art = {});

PlayProblem unknownAnimation(std::string_view name, Names declared);

} // namespace playset
