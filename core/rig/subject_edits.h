#pragma once

#include "core/rig/ik.h"
#include "core/rig/subject.h"

namespace playset {

/// Each takes a clip and gives the next. A `Subject&` becomes what was made, which gets a name that is free.

RigClip addObject(RigClip clip, RigObject object, Subject& added);
RigClip addPart(RigClip clip, std::size_t object, RigPart part, Subject& added);
RigClip addProp(RigClip clip, AttachedProp prop, Subject& added);
/// A light or a camera, by which of the two it has.
RigClip addFixture(RigClip clip, Fixture fixture, Subject& added);

/// With their tracks. What followed a part or an object stays where it is at that frame. Bones lose their tracks.
RigClip removeSubjects(const PreparedRig* rig, RigClip clip, const Subjects& subjects, double frame);

/// Tracks, followers and IK chains go by the new name. One that is empty or taken is refused, since what refers to
/// the two could never be told apart again.
tl::expected<RigClip, Text> renameSubject(RigClip clip, const Subject& subject, const std::string& name);
/// What becomes of "door/handle" when "door", or "door/handle" itself, is renamed.
std::string renamedPiecePath(const std::string& path, const std::string& from, const std::string& to);

/// Changes the place that the subject has without tracks.
RigClip placeSubject(RigClip clip, const Subject& subject, const Placement& placement);

/// Has a part follow another, or an IK chain's target follow an object or part, or neither. It stays where it is at
/// `frame`, and on each of its keys. `rig` is the clip, prepared.
RigClip setLeader(const PreparedRig& rig, RigClip clip, const Subject& subject,
                  const std::optional<std::string>& leader, double frame);

/// The limb that an animator means by that bone. Where a short bone such as a wrist lies above it, the limb ends there.
std::optional<Limb> limbFor(const Model& model, std::size_t node);
/// Of the chains whose limb ends in that node of the character, the one that has the last word at that frame.
std::optional<std::size_t> chainHolding(const PreparedRig& rig, std::size_t node, double frame);
/// A chain that leaves the limb as it is in `pose`.
RigClip addChain(const PreparedRig& rig, const Limb& limb, const Pose& pose, bool holdsRotation, Subject& added);
/// Adds a chain that holds the limb's end where it is in `pose`: throughout if it has no other, else from `frame` on.
RigClip pinLimb(const PreparedRig& rig, const Limb& limb, const Pose& pose, double frame);
/// From `frame` on the chain that holds the limb lets go, and the limb's own keys start from `pose`.
RigClip releaseLimb(const PreparedRig& rig, const Limb& limb, const Pose& pose, double frame);

} // namespace playset
