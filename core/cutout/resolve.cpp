#include "core/cutout/resolve.h"

#include "core/cutout/defaults.h"

#include <set>

namespace playset {
namespace {

std::optional<PlayProblem> whyBoneHasNoNode(const CutoutRules& rules, const std::string& name) {
    const auto bone = rules.findBone(name);
    if (!bone)
        return PlayProblem{
            PlayFault::UndeclaredBone,
            Core::tr("The bone “%1” is not declared. %2").arg(name, suggestName(name, namesIn(rules.cutout().bones))),
            name};
    if (name == rootBoneName)
        return std::nullopt;
    if (!rules.primarySlot(*bone))
        return PlayProblem{PlayFault::NoPrimarySlot,
                           Core::tr("The bone “%1” has no primary slot, so there is nothing to move. A bone track "
                                    "moves the slot that is on the bone and has its name.")
                               .arg(name),
                           name};
    return rules.whyNotBuilt(name);
}

/// Every problem that applies.
std::vector<PlayProblem> boneProblems(const CutoutRules& rules, const CutoutTrack& track) {
    const CutoutTarget& target = track.target;
    std::vector<PlayProblem> problems;
    if (!target.boneProperty()) {
        Names known;
        for (const auto& property : enumNames(BoneProperty{}))
            known.emplace_back(property.spelling);
        problems.push_back(
            {PlayFault::UnknownProperty,
             Core::tr("A bone has no property “%1”. %2").arg(target.property, suggestName(target.property, known)),
             target.name});
    }
    if (auto problem = whyBoneHasNoNode(rules, target.name))
        problems.push_back(std::move(*problem));
    if (track.hasMixedFrames || !track.swaps.empty())
        problems.push_back(
            {PlayFault::FrameNotNumber,
             Core::tr("A frame of “%1” is not a number, as all of a bone's must be.").arg(target.spelling()),
             target.name});
    return problems;
}

std::optional<PlayProblem> attachmentProblem(const CutoutRules& rules, std::size_t slot, const SwapFrames& frames) {
    const std::string& slotName = rules.cutout().slotList[slot].name;
    const SharedList<Attachment>& attachments = rules.attachments(slot);
    for (const SwapFrame& frame : frames)
        if (findNamed(attachments, frame.attachment) == nullptr)
            return PlayProblem{
                PlayFault::UnknownAttachment,
                Core::tr("The skin has no attachment “%1” for the slot “%2”. %3")
                    .arg(frame.attachment, slotName, suggestName(frame.attachment, namesIn(attachments))),
                "", slotName, frame.attachment};
    for (const SwapFrame& frame : frames) {
        const Attachment& attachment = *findNamed(attachments, frame.attachment);
        if (const auto missing = rules.whyArtIsMissing(attachment))
            return PlayProblem{.cause = PlayFault::MissingArt,
                               .message = Core::tr("The attachment “%1” of the slot “%2” has no art. %3")
                                              .arg(attachment.name, slotName, *missing),
                               .slot = slotName,
                               .attachment = attachment.name,
                               .file = attachment.path};
    }
    return std::nullopt;
}

std::optional<PlayProblem> swapSetProblem(const Cutout& cutout, const CutoutTrack& track) {
    const std::string& slot = track.target.name;
    Names sets;
    for (const SwapSet* set : setsCovering(cutout, track.swaps))
        sets.push_back(set->name);
    if (sets.size() == 1)
        return std::nullopt;
    std::set<std::string> shown;
    for (const SwapFrame& frame : track.swaps)
        shown.insert(frame.attachment);
    const Text attachments = listNames({shown.begin(), shown.end()});
    if (sets.empty())
        return PlayProblem{PlayFault::NoSwapSet,
                           Core::tr("No swap set holds all that the slot “%1” shows: %2.").arg(slot, attachments), "",
                           slot};
    return PlayProblem{PlayFault::SeveralSwapSets,
                       Core::tr("The swap sets %1 each hold all that the slot “%2” shows: %3. Only one may.")
                           .arg(listNames(sets), slot, attachments),
                       "",
                       slot,
                       "",
                       sets};
}

/// The first problem that applies.
std::optional<PlayProblem> slotProblem(const CutoutRules& rules, const CutoutTrack& track) {
    const std::string& slot = track.target.name;
    const auto problem = [&](PlayFault cause, Phrase message) {
        return PlayProblem{cause, message.arg(slot), "", slot};
    };
    if (track.type == TrackType::Sine)
        return problem(PlayFault::SineOnSlot,
                       Core::tr("A sine cannot choose the attachment of the slot “%1”. Make the type “step”."));
    if (auto obstacle = rules.whyNotBuilt(slot))
        return obstacle;
    if (track.hasMixedFrames || !track.curve.empty())
        return problem(PlayFault::FrameNotName,
                       Core::tr("A frame of the slot “%1” is not a string: each must name an attachment."));
    if (track.swaps.empty())
        return problem(PlayFault::NoFrames, Core::tr("The track of the slot “%1” has no frames."));
    if (auto missing = attachmentProblem(rules, rules.findSlot(slot).value_or(0), track.swaps))
        return missing;
    return swapSetProblem(rules.cutout(), track);
}

std::vector<PlayProblem> trackProblems(const CutoutRules& rules, const CutoutTrack& track) {
    if (track.target.kind == CutoutTarget::Kind::Bone)
        return boneProblems(rules, track);
    if (track.target.kind == CutoutTarget::Kind::Malformed)
        return {{PlayFault::MalformedTarget,
                 Core::tr("The target “%1” is neither “bone:NAME.PROPERTY” nor “slot:NAME.attachment”.")
                     .arg(track.target.name)}};
    auto problem = slotProblem(rules, track);
    return problem ? std::vector{std::move(*problem)} : std::vector<PlayProblem>();
}

} // namespace

ResolvedPlay resolvePlay(const CutoutRules& rules, const CutoutAnimation& animation) {
    ResolvedPlay play;
    for (std::size_t index = 0; index < animation.tracks.size(); ++index) {
        const CutoutTrack& track = animation.tracks[index];
        const std::vector<PlayProblem> problems = trackProblems(rules, track);
        for (const PlayProblem& problem : problems)
            play.problems.emplace_back(problem).track = index;
        if (!problems.empty())
            continue;
        const auto slot = rules.findSlot(track.target.name);
        if (const auto property = track.target.boneProperty()) {
            play.boneTracks.push_back({index, track.target.name == rootBoneName ? std::nullopt : slot, *property});
        } else if (slot) {
            const SwapSet& set = *setsCovering(rules.cutout(), track.swaps).front();
            play.slotTracks.push_back({index, *slot, set.name, {}});
            for (const SwapFrame& frame : track.swaps)
                play.slotTracks.back().keys.push_back(swapKeyOf(set, frame.attachment));
        }
    }
    return play;
}

ResolvedPlay resolvePlay(const Cutout& cutout, std::string_view animation, const ArtFiles& art) {
    if (const CutoutAnimation* found = findNamed(cutout.animations, animation))
        return resolvePlay(CutoutRules(cutout, art), *found);
    return {.problems = {unknownAnimation(animation, namesIn(cutout.animations))}};
}

PlayProblem unknownAnimation(std::string_view name, Names declared) {
    std::ranges::sort(declared);
    return {PlayFault::UnknownAnimation,
            Core::tr("The character has no animation “%1”. %2").arg(name, suggestName(name, declared))};
}

} // namespace playset
