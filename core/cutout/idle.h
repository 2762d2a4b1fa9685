#pragma once

#include "core/cutout/cutout.h"

/// Ready-made animations. They play only when asked to.
namespace playset {

struct BreathOptions {
    double periodSeconds = 4;
    /// The torso's rise and fall, in units of the view box.
    double amplitude = 2;
    double headTiltDegrees = 0.5;
    bool includesWeightShift = true;
    double weightShiftAmplitude = 1.5;
    double weightShiftPeriodSeconds = 6;
    std::string name = "idle_breath";
    /// Without them, as in the default descriptor, every wave takes the longer of the two periods.
    bool hasOwnPeriods = true;
};

/// Lasts a whole number of both periods, so that the loop closes. Where that would take more than 16 breaths, the
/// weight shift's period gives way a little.
CutoutAnimation breathAnimation(const BreathOptions& options = {});

struct BlinkOptions {
    double closureSeconds = 0.13;
    double durationSeconds = 0.18;
    std::string name = "blink";
    Names eyeSlots{"left_eye", "right_eye"};
    std::string openAttachment = "open";
    std::string closedAttachment = "closed";
};

/// The closure lies in the middle of the duration.
CutoutAnimation blinkAnimation(const BlinkOptions& options = {});

} // namespace playset
