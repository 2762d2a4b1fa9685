#include "core/rig/layer_player.h"

#include <algorithm>

namespace playset {

namespace {

PlayMode modeOf(const LayerSettings& settings) {
    return settings.loop ? PlayMode::Loop : PlayMode::Once;
}

/// Sums of steps miss the end of a fade by less than this.
constexpr double blendTolerance = 1e-9;

} // namespace

LayerPlayer::LayerPlayer(std::shared_ptr<const PreparedRig> rig, LayerSettings settings)
    : rig_(std::move(rig)), settings_(std::move(settings)) {
    rewind();
}

void LayerPlayer::rewind() {
    playhead_ = Playhead(rig_->lastFrame, modeOf(settings_), true);
    isOnSeam_ = false;
}

void LayerPlayer::play() {
    if (playhead_.cursor() >= rig_->lastFrame || !showing())
        rewind();
    isOnSeam_ = false;
    playing_ = true;
    fadesIn_ = true;
    fade(0);
}

void LayerPlayer::stop() {
    playing_ = false;
    if (isExclusive())
        rewind();
    else
        fadesIn_ = false;
    fade(0);
}

void LayerPlayer::seek(double frame) {
    playhead_.seek(frame);
    isOnSeam_ = false;
}

void LayerPlayer::retune(LayerSettings settings) {
    if (isExclusive() && settings.mode != LayerMode::Exclusive)
        finishFade();
    settings_ = std::move(settings);
    playhead_.retune(modeOf(settings_), true, false);
    fade(0);
}

double LayerPlayer::weight() const {
    return isExclusive() ? 1 : std::clamp(settings_.weight * blend_, 0.0, 1.0);
}

double LayerPlayer::fade(double seconds) {
    if (isExclusive())
        return seconds;
    const double length = fadesIn_ ? settings_.blendInSeconds : settings_.blendOutSeconds;
    const double shown = fadesIn_ ? seconds : std::clamp(blend_ * length, 0.0, seconds);
    const double remaining = (fadesIn_ ? 1 - blend_ : blend_) - (length > 0 ? seconds / length : 1);
    if (remaining <= blendTolerance)
        finishFade();
    else
        blend_ = fadesIn_ ? 1 - remaining : remaining;
    return shown;
}

LayerPlayer::Step LayerPlayer::advance(double seconds) {
    Step step;
    if (!(seconds > 0))
        return step;
    if (playing_) {
        const double frames = seconds * rig_->clip.fps;
        const double secondsToEnd = std::min((rig_->lastFrame - playhead_.cursor()) / rig_->clip.fps, seconds);
        step.sweep = playhead_.advance(frames);
        isOnSeam_ = (step.sweep.stretches().size() > 1 || isOnSeam_) && playhead_.cursor() < sameFrame;
        if (playhead_.finished()) {
            step.shownSeconds = fade(secondsToEnd);
            seconds -= secondsToEnd;
            playing_ = false;
            fadesIn_ = false;
            ++finishCount_;
        }
    }
    step.shownSeconds += fade(seconds);
    return step;
}

} // namespace playset
