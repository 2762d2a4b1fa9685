#pragma once

#include "core/curves/key_edits.h"
#include "core/cutout/editing.h"

/// The keys of a cutout's animations. Its file counts seconds, and the timeline frames.
namespace playset {

inline constexpr double cutoutFramesPerSecond = 60;

double secondsOfFrame(double frame);
double frameOfSeconds(double seconds);

/// Values for tracks at one moment.
struct CutoutChanges {
    /// Deviations from rest, by bone.
    std::map<std::pair<std::string, BoneProperty>, double> bones;
    /// By slot.
    std::map<std::string, std::string> attachments;

    [[nodiscard]] bool empty() const { return bones.empty() && attachments.empty(); }
    bool operator==(const CutoutChanges&) const = default;
};

/// Left and right change places, where the character has both.
CutoutChanges mirrored(const Cutout& cutout, const CutoutChanges& changes);

/// Of several for one target, the last, which is the one that counts.
std::optional<std::size_t> findTrack(const CutoutAnimation& animation, const CutoutTarget& target);
bool isDrivenBySine(const CutoutAnimation& animation, const std::string& bone, BoneProperty property);
double deviationAt(const CutoutAnimation& animation, const std::string& bone, BoneProperty property, double seconds);

/// A new track also gets the rest value at 0. The animation grows to hold the keys, and attachments that no swap set
/// holds get one. What a sine drives is left alone.
Cutout keyChanges(Cutout cutout, std::size_t animation, const CutoutChanges& changes, double seconds);

/// The attachments that a track shows, sorted. A key's value in its sheet curve is a place among these.
Names swappedNames(const CutoutTrack& track);
/// The track's keys, in frames. A sine has none.
Curve sheetCurveOf(const CutoutTrack& track);
/// Puts back those of `after` that are not the ones of `before`. A track that has lost all its keys goes, and the
/// selection follows. The animation grows to hold keys that were moved past its end.
CutoutAnimation withSheetCurves(CutoutAnimation animation, const std::vector<SharedCurve>& before, CurveSet& after);

/// Tracks of only the selected keys, of which the earliest is at 0.
struct CopiedCutoutKeys {
    std::vector<CutoutTrack> tracks;
};

CopiedCutoutKeys copyKeys(const CutoutAnimation& animation, const KeySelection& selected);
/// Onto the tracks of the same targets, which are made where they are missing. `pasted` becomes the new keys.
Cutout pasteKeys(Cutout cutout, std::size_t animation, const CopiedCutoutKeys& copied, double frame,
                 KeySelection& pasted);

} // namespace playset
