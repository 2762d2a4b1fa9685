#include "core/cutout/idle_edits.h"

#include "core/base/geometry.h"
#include "core/cutout/defaults.h"
#include "core/cutout/fields.h"
#include "core/cutout/keying.h"
#include "core/cutout/rules.h"

namespace playset {
namespace {

namespace field = fields::cutout;

constexpr const char* torsoBoneName = "torso";

const CutoutTrack* findSine(const CutoutAnimation& animation, const std::string& bone, BoneProperty property) {
    const auto index = findTrack(animation, CutoutTarget::ofBone(bone, property));
    return index && animation.tracks[*index].type == TrackType::Sine ? &animation.tracks[*index] : nullptr;
}

} // namespace

Cutout addAnimation(Cutout cutout, CutoutAnimation animation) {
    field::animationName.set(animation, unusedName(animation.name, cutout.animations));
    cutout.kept.release("animations");
    cutout.animations.append(std::move(animation));
    return cutout;
}

CutoutEdit addBreath(Cutout cutout) {
    const ArtFiles unseen;
    const CutoutRules rules(cutout, unseen);
    const auto canMove = [&](const char* name) {
        const auto bone = rules.findBone(name);
        return bone && rules.primarySlot(*bone) && !rules.whyNotBuilt(name);
    };
    const bool hasTorso = canMove(torsoBoneName);
    if (!hasTorso && !rules.findBone(rootBoneName))
        return tl::unexpected(Text(Core::tr("A breath moves the bone “torso”, or else “root”, and there is neither.")));
    BreathOptions options;
    const double scale = cutout.viewBox.w / Cutout().viewBox.w;
    for (double* distance : {&options.amplitude, &options.weightShiftAmplitude})
        *distance = roundedTo(*distance * scale, scale < 0.5 ? 3 : 1);
    CutoutAnimation breath = breathAnimation(options);
    if (!canMove(headBoneName))
        eraseWhere(breath.tracks, [](const CutoutTrack& track) { return track.target.name == headBoneName; });
    updateEach(breath.tracks, [&](CutoutTrack& track) {
        if (track.target.name == torsoBoneName && !hasTorso)
            track.target.name = rootBoneName;
    });
    return addAnimation(std::move(cutout), std::move(breath));
}

std::optional<BreathOptions> breathOf(const CutoutAnimation& animation) {
    if (animation.tracks.empty() || !animation.loop)
        return std::nullopt;
    const CutoutTrack& rise = animation.tracks[0];
    const std::string& chest = rise.target.name;
    if ((chest != torsoBoneName && chest != rootBoneName) || findSine(animation, chest, BoneProperty::Y) != &rise)
        return std::nullopt;
    const CutoutTrack* tilt = findSine(animation, headBoneName, BoneProperty::Rotation);
    const CutoutTrack* sway = findSine(animation, chest, BoneProperty::X);
    BreathOptions options{rise.period.value_or(animation.duration), rise.amplitude,
                          tilt != nullptr ? tilt->amplitude : 0, sway != nullptr};
    if (sway != nullptr) {
        options.weightShiftAmplitude = sway->amplitude;
        options.weightShiftPeriodSeconds = sway->period.value_or(animation.duration);
    }
    const bool hasPeriods = options.periodSeconds > 0 && options.weightShiftPeriodSeconds > 0;
    return hasPeriods ? std::optional(options) : std::nullopt;
}

CutoutAnimation withBreath(CutoutAnimation animation, const BreathOptions& options) {
    const auto old = breathOf(animation);
    if (!old || options.periodSeconds <= 0 || options.weightShiftPeriodSeconds <= 0)
        return animation;
    const std::string chest = animation.tracks[0].target.name;
    CutoutAnimation fresh = breathAnimation(options);
    // Keys were set for this duration, so it stays, and the periods give way to keep the loop closed.
    if (animation.duration > 0 &&
        std::ranges::count(animation.tracks, TrackType::Sine, &CutoutTrack::type) < std::ssize(animation.tracks)) {
        updateEach(fresh.tracks, [&](CutoutTrack& wave) {
            const double cycles = std::round(animation.duration / wave.period.value_or(fresh.duration));
            wave.period = tidy(animation.duration / std::max(cycles, 1.0));
        });
        fresh.duration = animation.duration;
    }
    const double breathSeconds = fresh.tracks[0].period.value_or(fresh.duration);
    const double shiftSeconds = fresh.tracks[fresh.tracks.size() - 1].period.value_or(fresh.duration);
    updateEach(animation.tracks, [&](CutoutTrack& track) {
        const double period = track.period.value_or(animation.duration);
        if (track.type == TrackType::Sine && period == old->periodSeconds)
            field::period.set(track, breathSeconds);
        else if (track.type == TrackType::Sine && period == old->weightShiftPeriodSeconds)
            field::period.set(track, shiftSeconds);
    });
    field::duration.set(animation, fresh.duration);
    if (old->includesWeightShift && !options.includesWeightShift)
        animation.tracks.erase(findTrack(animation, CutoutTarget::ofBone(chest, BoneProperty::X)).value_or(0));
    for (CutoutTrack wave : fresh.tracks) {
        if (wave.target.name == torsoBoneName)
            wave.target.name = chest;
        const auto index = findTrack(animation, wave.target);
        if (!index && wave.amplitude != 0)
            animation.tracks.append(wave);
        if (index && animation.tracks[*index].type == TrackType::Sine)
            animation.tracks.update(*index, [&](CutoutTrack& track) {
                field::amplitude.set(track, wave.amplitude);
                field::period.set(track, wave.period);
            });
    }
    return animation;
}

CutoutEdit addBlink(Cutout cutout) {
    const SwapSet* eyelid = findNamed(cutout.swapSets, eyelidSet);
    const SwapKey* open = eyelid != nullptr ? findNamed(eyelid->keys, "OPEN") : nullptr;
    const SwapKey* closed = eyelid != nullptr ? findNamed(eyelid->keys, "CLOSED") : nullptr;
    if (open == nullptr || closed == nullptr)
        return tl::unexpected(Text(Core::tr("A blink needs the swap set “eyelid”, with the keys OPEN and CLOSED.")));
    BlinkOptions options{.eyeSlots = {}, .openAttachment = open->attachment, .closedAttachment = closed->attachment};
    for (const SkinSlot& slot : activeSkin(cutout).slotList)
        if (indexOfName(slot.attachments, open->attachment) && indexOfName(slot.attachments, closed->attachment))
            options.eyeSlots.push_back(slot.name);
    if (options.eyeSlots.empty())
        return tl::unexpected(Core::tr("A blink needs a slot that has the attachments “%1” and “%2”.")
                                  .arg(open->attachment, closed->attachment));
    return addAnimation(std::move(cutout), blinkAnimation(options));
}

std::optional<BlinkOptions> blinkOf(const CutoutAnimation& animation) {
    const SwapFrames frames = animation.tracks.empty() ? SwapFrames() : animation.tracks[0].swaps;
    if (frames.size() != 2 && frames.size() != 3)
        return std::nullopt;
    const SwapFrame& closes = frames[frames.size() - 2];
    BlinkOptions options{tidy(frames.back().seconds - closes.seconds),
                         animation.duration,
                         animation.name,
                         {},
                         frames.back().attachment,
                         closes.attachment};
    for (const CutoutTrack& track : animation.tracks) {
        if (track.swaps != frames || track.target.name.find("eye") == std::string::npos)
            return std::nullopt;
        options.eyeSlots.push_back(track.target.name);
    }
    const bool isCentred = std::abs(closes.seconds + frames.back().seconds - animation.duration) < 1e-4;
    return isCentred ? std::optional(options) : std::nullopt;
}

CutoutAnimation withBlink(CutoutAnimation animation, const BlinkOptions& options) {
    BlinkOptions fitted = options;
    // A longer closure pushes the end along, while a shorter blink cuts the closure.
    if (options.durationSeconds == animation.duration)
        fitted.durationSeconds = std::max(options.durationSeconds, options.closureSeconds);
    const CutoutAnimation fresh = blinkAnimation(fitted);
    field::duration.set(animation, fresh.duration);
    updateEach(animation.tracks, [&](CutoutTrack& track) { track.setKeys(fresh.tracks[0].swaps); });
    return animation;
}

tl::expected<CutoutTrack, Text> newSine(const CutoutAnimation& animation, const std::string& bone,
                                        BoneProperty preferred) {
    using enum BoneProperty;
    for (const BoneProperty property : {preferred, Rotation, Y, X, ScaleY, ScaleX})
        if (const CutoutTarget target = CutoutTarget::ofBone(bone, property); !findTrack(animation, target))
            return CutoutTrack{target, TrackType::Sine, property == ScaleX || property == ScaleY ? 0.05 : 8};
    return tl::unexpected(Core::tr("Every property of the bone “%1” has a track already.").arg(bone));
}

} // namespace playset
