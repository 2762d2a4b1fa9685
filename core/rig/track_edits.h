#pragma once

#include "core/base/indices.h"
#include "core/curves/key_edits.h"
#include "core/rig/prepared_rig.h"

namespace playset {

/// Each takes a clip and gives the next, and copies only the tracks that it changes.

/// One curve for each track.
CurveSet curvesOf(const RigClip& clip, KeySelection selected = {});
/// Puts the curves back. A track that has lost its last key goes, and the selection follows.
RigClip withCurves(RigClip clip, const CurveSet& curves, KeySelection& selected);

/// Nothing lands before frame 0: what would is shifted, and all the rest with it. The selection follows the keys.
RigClip retimeSelected(RigClip clip, Retiming retiming, KeySelection& keys, const Indices& markers,
                       const Indices& props);

/// Markers and props move with the keys. A negative length removes that time, and what lies in it.
RigClip insertTime(RigClip clip, double frame, double length);

/// Gives the target's rotation Euler keys in that order, or quaternion keys if there is none. It keeps its keys, and
/// gains one on each frame of a stretch where it would otherwise stray by more than a degree.
RigClip convertRotation(RigClip clip, const PreparedRig& names, const Target& target, std::optional<EulerOrder> order);

/// Gives each component of those tracks a track of its own, so that their keys can be timed apart.
RigClip separateAxes(RigClip clip, const Indices& tracks);

/// Keys on their way to another time or another clip. The earliest is on frame 0.
struct CopiedKeys {
    std::vector<RigTrack> tracks;
    std::vector<RigMarker> markers;
    double fps = 30;
};
CopiedKeys copyKeys(const RigClip& clip, const KeySelection& keys, const Indices& markers);
/// They keep their seconds, and take on the kind of the tracks that they land in. The selection becomes them.
RigClip pasteKeys(RigClip clip, const PreparedRig& names, const CopiedKeys& copied, double frame, KeySelection& keys,
                  Indices& markers);

/// Has the tracks, and the props and IK chains that name that bone, go by another name.
RigClip relink(RigClip clip, const Target& from, const std::string& to);
/// A position track that never moves holds only the length of the bone that it was keyed on, so it takes this one's.
RigClip fitBoneLength(RigClip clip, const std::string& bone, const glm::dvec3& restPosition);

} // namespace playset
