#include "core/curves/clock.h"

#include <algorithm>
#include <cmath>

namespace playset {
namespace {

std::uint64_t saturated(double count) {
    return static_cast<std::uint64_t>(std::min(count, 0x1p62));
}

} // namespace

double tickTolerance(double lengthTicks) {
    return std::max(1e-4, lengthTicks * 1e-6);
}

bool Segment::reaches(double tick, double tolerance) const {
    const double sign = forward ? 1 : -1;
    const bool isPastStart =
        includesStart ? sign * tick >= sign * from - tolerance : sign * tick > sign * from + tolerance;
    return isPastStart && sign * tick <= sign * to + tolerance;
}

Playhead::Playhead(double lengthTicks, PlayMode mode, bool forward)
    : length_(lengthTicks), mode_(mode), forward_(forward) {}

double Playhead::tickAt(double progress) const {
    const double along = std::clamp(progress, 0.0, length_);
    return forward_ ? along : length_ - along;
}

Segment Playhead::wholeLeg(bool forward) const {
    return {forward ? 0 : length_, forward ? length_ : 0, forward, mode_ == PlayMode::Loop};
}

void Playhead::passWholeLegs(Sweep& sweep, double count) {
    if (mode_ == PlayMode::Loop) {
        if (count >= 1)
            sweep.add({{wholeLeg(forward_)}, 1, saturated(count)});
        return;
    }
    if (count >= 2)
        sweep.add({{wholeLeg(forward_), wholeLeg(!forward_)}, 2, saturated(count / 2)});
    if (std::fmod(count, 2) == 1) {
        sweep.add({{wholeLeg(forward_)}});
        forward_ = !forward_;
    }
}

Sweep Playhead::advance(double ticks) {
    Sweep sweep;
    if (finished_ || !(ticks > 0))
        return sweep;
    const double tolerance = tickTolerance(length_);
    const bool isHeldPose = length_ <= tolerance;
    const double reached = progress_ + std::min(ticks, 1e300);
    const bool staysInLeg = reached + tolerance < length_;
    sweep.add({{Segment{cursor(), tickAt(staysInLeg ? reached : length_), forward_, !hasMoved_}}});
    hasMoved_ = true;
    if (staysInLeg) {
        progress_ = reached;
    } else if (mode_ == PlayMode::Once || isHeldPose) {
        progress_ = length_;
        finished_ = true;
    } else {
        if (mode_ == PlayMode::PingPong)
            forward_ = !forward_;
        progress_ = std::fmod(reached, length_);
        if (progress_ + tolerance >= length_)
            progress_ -= length_;
        passWholeLegs(sweep, std::round((reached - progress_) / length_) - 1);
        sweep.add({{Segment{tickAt(0), cursor(), forward_, mode_ == PlayMode::Loop}}});
    }
    return sweep;
}

void Playhead::seek(double tick) {
    if (std::isnan(tick))
        return;
    const double clamped = std::clamp(tick, 0.0, length_);
    progress_ = forward_ ? clamped : length_ - clamped;
    finished_ = false;
}

void Playhead::retune(PlayMode mode, bool forward, bool speedChangedSign) {
    mode_ = mode;
    if (mode == PlayMode::PingPong ? speedChangedSign : forward != forward_) {
        progress_ = length_ - std::max(progress_, 0.0);
        forward_ = !forward_;
    }
}

} // namespace playset
