#pragma once

#include "core/cutout/editing.h"
#include "core/cutout/idle.h"

/// New animations for a character, and the settings of a breath or a blink, read back from its tracks.
namespace playset {

/// Under a name that is free.
Cutout addAnimation(Cutout cutout, CutoutAnimation animation);

/// Sized to the character. Without a torso the whole of it breathes, and without a head nothing tilts.
CutoutEdit addBreath(Cutout cutout);
/// Nothing unless the animation loops and starts with a sine on a bone's Y.
std::optional<BreathOptions> breathOf(const CutoutAnimation& animation);
/// Other sines that kept time with the breath or the weight shift go on doing so.
CutoutAnimation withBreath(CutoutAnimation animation, const BreathOptions& options);

/// On every slot that has the drawings `OPEN` and `CLOSED` of the set "eyelid".
CutoutEdit addBlink(Cutout cutout);
/// Nothing unless all that the animation does is to close eyes once, in its middle.
std::optional<BlinkOptions> blinkOf(const CutoutAnimation& animation);
CutoutAnimation withBlink(CutoutAnimation animation, const BlinkOptions& options);

/// A gentle wave of one cycle, on that property or else the first that has no track yet.
tl::expected<CutoutTrack, Text> newSine(const CutoutAnimation& animation, const std::string& bone,
                                        BoneProperty preferred);

} // namespace playset
