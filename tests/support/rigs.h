#pragma once

#include "core/animset/set_player.h"

/// Small animated models made in code, whose poses can be worked out by hand.
namespace playset::test {

using SharedTrack = std::shared_ptr<const Track>;

SharedTrack makeTrack(std::size_t node, Property property, std::vector<float> times, std::vector<float> values,
                      Interpolation interpolation = Interpolation::Linear);
/// Keys about Y, evenly spread over one second.
SharedTrack yawTrack(std::size_t node, const std::vector<double>& degrees);
std::size_t appendNode(Model& model, Node node, const Transform& rest = {});

enum WalkerNode : std::uint8_t { Armature, Hips, Head, Hat };

/// Armature/Hips/Head/Hat, with the hips 1 up and all else at its parent. At 60 ticks a second, its clips are:
///   Walk, 60 ticks: the hips go 2 along Z, and rise by 0.2 in the middle
///   Run, 30 ticks: the hips go 3 along Z
///   Curve, 60 ticks: the hips go 1 along Z and turn left by 270°
///   Nod, 120 ticks: the head goes 12 along X
///   Held, 0 ticks: the head is at 5 along X
Model walkerModel();
std::shared_ptr<const Model> walker();

/// The verdict on a definition, written as for `jsonOf`.
Verdict<PreparedSet> judgeSet(const std::string& definition, const std::shared_ptr<const Model>& model = walker());
/// Throws unless the set is sound.
std::shared_ptr<const PreparedSet> setOf(const std::string& clips, const std::string& rootMotion = "{}",
                                         const std::shared_ptr<const Model>& model = walker());

/// Empties the queue, and gives the names with spaces between them.
std::string takeEventNames(SetPlayer& player);

} // namespace playset::test
