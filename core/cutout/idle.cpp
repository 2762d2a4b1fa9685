#include "core/cutout/idle.h"

#include <cmath>

namespace playset {
namespace {

/// How many breaths, and how many weight shifts, come closest to taking the same time.
std::pair<double, double> closingCounts(double breathSeconds, double shiftSeconds) {
    constexpr int mostBreaths = 16;
    std::pair<double, double> best{1, 1};
    double leastMisfit = std::numeric_limits<double>::infinity();
    for (int breaths = 1; breaths <= mostBreaths; ++breaths) {
        const double shifts = std::max(std::round(breaths * breathSeconds / shiftSeconds), 1.0);
        if (const double misfit = std::abs((breaths * breathSeconds / shifts) - shiftSeconds);
            misfit < leastMisfit - sameFrame) {
            leastMisfit = misfit;
            best = {breaths, shifts};
        }
    }
    return best;
}

} // namespace

CutoutAnimation breathAnimation(const BreathOptions& options) {
    CutoutAnimation animation{options.name, options.periodSeconds};
    double shiftSeconds = options.weightShiftPeriodSeconds;
    if (options.includesWeightShift && options.hasOwnPeriods) {
        const auto [breaths, shifts] = closingCounts(options.periodSeconds, shiftSeconds);
        animation.duration = tidy(breaths * options.periodSeconds);
        shiftSeconds = tidy(animation.duration / shifts);
    } else if (options.includesWeightShift) {
        animation.duration = std::max(options.periodSeconds, shiftSeconds);
    }
    const auto wave = [&](const char* bone, BoneProperty property, double amplitude, double phase, double period) {
        animation.tracks.append({CutoutTarget::ofBone(bone, property), TrackType::Sine, amplitude, phase,
                                 options.hasOwnPeriods ? std::optional(period) : std::nullopt});
    };
    wave("torso", BoneProperty::Y, options.amplitude, 0, options.periodSeconds);
    wave("head", BoneProperty::Rotation, options.headTiltDegrees, 0.25, options.periodSeconds);
    if (options.includesWeightShift)
        wave("torso", BoneProperty::X, options.weightShiftAmplitude, 0.5, shiftSeconds);
    return animation;
}

CutoutAnimation blinkAnimation(const BlinkOptions& options) {
    const double closure = std::max(std::min(options.closureSeconds, options.durationSeconds), 0.0);
    const double closes = tidy((options.durationSeconds - closure) / 2);
    SwapFrames frames;
    if (closes > 0 && closure > 0)
        frames.push_back({0, options.openAttachment});
    if (closure > 0)
        frames.push_back({closes, options.closedAttachment});
    frames.push_back({tidy(closes + closure), options.openAttachment});
    CutoutAnimation animation{options.name, options.durationSeconds, false};
    for (const std::string& slot : options.eyeSlots)
        animation.tracks.append({.target = CutoutTarget::ofSlot(slot), .type = TrackType::Step, .swaps = frames});
    return animation;
}

} // namespace playset
