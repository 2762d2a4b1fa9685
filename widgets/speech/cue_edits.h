#pragma once

#include "core/base/indices.h"
#include "core/curves/key_edits.h"
#include "core/cutout/lip_sync.h"

/// Each takes a line and gives the next, in which every cue lasts until the following one.
/// An `Indices&` is the selection among `shownCues`, and stays on the cues that were moved or made.
namespace playset {

/// With an X where the line ends, if it has none, so that the end can be dragged like any cue.
std::vector<MouthCue> shownCues(const LipSync& line);

/// `retiming` is in frames. A cue that lands on another replaces it.
LipSync retimeCues(LipSync line, Indices& cues, const Retiming& retiming, double framesPerSecond);
LipSync addCue(LipSync line, double seconds, MouthShape shape, Indices& added);
LipSync reshapeCues(LipSync line, Indices& cues, MouthShape shape);
LipSync removeCues(LipSync line, Indices& cues);

} // namespace playset
