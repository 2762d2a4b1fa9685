#pragma once

#include "core/cutout/cutout_player.h"
#include "core/scene/action_spans.h"

/// What the timeline's actions mean for a cutout.
namespace playset {

CutoutPlayOptions playOptionsOf(const Action& action);

/// Finds the animation or the speech. False if the action cannot be done: the reason is reported, unless it lies in
/// a cue file or that is still loading.
bool checkCutoutAction(PreparedAction& prepared, const PreparedCutout& cutout, const SpeechFiles& speech,
                       const Reporter& place);
/// Warns of the options that only a cutout's play has.
void checkNoCutoutOptions(const Action& action, const Reporter& place);

void performOnCutout(const PreparedAction& prepared, CutoutPlayer& player);

/// Fills in the spans of the plays and lines of cutouts.
void addCutoutSpans(const PreparedScene& scene, std::vector<ActionSpan>& spans);

} // namespace playset
