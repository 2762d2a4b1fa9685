#pragma once

#include "core/animset/animset.h"
#include "core/base/indices.h"
#include "core/model/model.h"

/// Each takes a value and gives the next. None refuses: what is wrong is for `prepareSet` to say.
namespace playset {

/// Maps every clip at its natural pace. Ambiguous clips and those past the limit are left out, with a warning.
AnimSet newSet(const Model& model, std::string modelAsset, const Reporter& reporter);

/// The model's clips that the set could still map.
Names unmappedClips(const AnimSet& set, const Model& model);
/// Appends the clips, each under its own name if that is free.
AnimSet addClips(AnimSet set, const Model& model, const Names& sources);
AnimSet removeClips(AnimSet set, const Indices& clips);
/// Moves the clips, in their order, to stand before the clip now at `before`. `clips` becomes their new places.
AnimSet moveClips(AnimSet set, Indices& clips, std::size_t before);

/// Leaving None fills in the suggested bone; returning to it clears what None does not accept.
AnimSet setRootMotionMode(AnimSet set, RootMotionMode mode, const Model* model);

/// The clip that the mapping names, or null.
const Clip* sourceClip(const Mapping& mapping, const Model* model);

/// Puts the event at `tick`, which is clamped to the clip, in the unit that it has.
void placeEvent(ClipEvent& event, double tick, double lengthTicks);
/// Changes the unit without moving the event.
void convertEvent(ClipEvent& event, EventUnit unit, double lengthTicks);

/// Appends an event, in frames.
Mapping addEvent(Mapping clip, std::string name, double tick, double lengthTicks);
/// Moves the events together, stopping where the first of them meets an end of the clip.
Mapping moveEvents(Mapping clip, const Indices& events, double ticks, double lengthTicks);
Mapping removeEvents(Mapping clip, const Indices& events);

/// Events on their way to another clip.
struct CopiedEvents {
    std::vector<ClipEvent> events;
    double lengthTicks = 0;
};

CopiedEvents copyEvents(const Mapping& clip, const Indices& events, double lengthTicks);
/// Appends them, each at the same fraction of the clip as before, so that footsteps carry from a walk to a run.
Mapping pasteEvents(Mapping clip, const CopiedEvents& copied, double lengthTicks);

} // namespace playset
