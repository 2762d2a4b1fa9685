#include "core/cutout/play_problem.h"

#include "core/cutout/fields.h"

namespace playset {
namespace {

Code codeOf(PlayFault cause) {
    switch (cause) {
    case PlayFault::MalformedTarget:
    case PlayFault::FrameNotNumber:
    case PlayFault::FrameNotName:
    case PlayFault::SineOnSlot:
        return Code::WrongType;
    case PlayFault::NoFrames:
    case PlayFault::NoAttachments:
        return Code::MissingField;
    case PlayFault::MissingArt:
    case PlayFault::DefaultArtMissing:
        return Code::MissingFile;
    case PlayFault::SeveralSwapSets:
        return Code::AmbiguousName;
    case PlayFault::FaceSuppressed:
        return Code::ConflictingFields;
    default:
        return Code::UnknownName;
    }
}

/// A slip of the keyboard has one remedy only if a single known name is close to it.
std::optional<std::string> soleNearName(const std::string& typed, Names known) {
    auto nearest = nearestName(typed, known);
    if (!nearest)
        return std::nullopt;
    std::erase(known, *nearest);
    const auto second = nearestName(typed, known);
    return second && nameLikeness(typed, *second) >= nameLikeness(typed, *nearest) ? std::nullopt : nearest;
}

std::optional<CutoutTarget> correctedTarget(const Cutout& cutout, CutoutTarget target, PlayFault cause) {
    Names known;
    if (cause == PlayFault::UnknownProperty)
        for (const auto& property : enumNames(BoneProperty{}))
            known.emplace_back(property.spelling);
    else
        known = cause == PlayFault::UndeclaredBone ? namesIn(cutout.bones) : namesIn(cutout.slotList);
    std::string& typed = cause == PlayFault::UnknownProperty ? target.property : target.name;
    const auto meant = soleNearName(typed, known);
    if (!meant)
        return std::nullopt;
    typed = *meant;
    return target;
}

SwapSet swapSetFor(const Cutout& cutout, const CutoutTrack& track) {
    const auto isTaken = [&](const std::string& name) { return findNamed(cutout.swapSets, name) != nullptr; };
    SwapSet set{freeName(track.target.name, isTaken)};
    for (const SwapFrame& frame : track.swaps)
        if (!indexOfName(set.keys, frame.attachment))
            set.keys.append({frame.attachment, frame.attachment});
    return set;
}

} // namespace

Problem PlayProblem::as(Severity severity) const {
    return {codeOf(cause), message, severity};
}

std::optional<PlayFix> fixFor(const Cutout& cutout, std::size_t animation, const PlayProblem& problem) {
    if (!problem.track)
        return std::nullopt;
    const std::size_t index = *problem.track;
    CutoutTrack track = cutout.animations[animation].tracks[index];
    Cutout fixed = cutout;
    const auto withTrack = [&](Text label) {
        fixed.animations.update(animation, [&](CutoutAnimation& edited) { edited.tracks.set(index, track); });
        return PlayFix{std::move(label), fixed};
    };
    switch (problem.cause) {
    case PlayFault::UnknownProperty:
    case PlayFault::UndeclaredBone:
    case PlayFault::UndeclaredSlot:
        if (const auto target = correctedTarget(cutout, track.target, problem.cause)) {
            fields::cutout::trackTarget.set(track, *target);
            return withTrack(Core::tr("Change Target to “%1”").arg(target->spelling()));
        }
        return std::nullopt;
    case PlayFault::SineOnSlot:
        fields::cutout::trackType.set(track, TrackType::Step);
        return withTrack(Core::tr("Make It a Step Track"));
    case PlayFault::NoFrames:
        fixed.animations.update(animation, [&](CutoutAnimation& edited) { edited.tracks.erase(index); });
        return PlayFix{Core::tr("Remove the Empty Track"), fixed};
    case PlayFault::NoSwapSet:
        fixed.swapSets.append(swapSetFor(cutout, track));
        return PlayFix{Core::tr("Make a Swap Set of These Attachments"), fixed};
    case PlayFault::FaceSuppressed:
        fields::cutout::faceOverlay.set(fixed, true);
        return PlayFix{Core::tr("Turn Face Overlay On"), fixed};
    default:
        return std::nullopt;
    }
}

} // namespace playset
