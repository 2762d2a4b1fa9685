#include "core/animset/set_player.h"

#include <algorithm>

namespace playset {
namespace {

/// A game may interrupt a fade on every frame, so what has faded from sight must go.
constexpr double unseenWeight = 1e-5;
constexpr std::size_t mostVoices = 256;

/// Fades blend root motion piece by piece, each at its middle weight: a unit at a time, within these counts.
constexpr double fewestFadePieces = 32;
constexpr double mostFadePieces = 4096;

} // namespace

SetPlayer::SetPlayer(std::shared_ptr<const PreparedSet> set) : set_(std::move(set)), voices_(1) {}

bool SetPlayer::playing() const {
    return state_ == State::Playing && !voices_.back().playhead.finished();
}

bool SetPlayer::play(std::string_view alias, PlayOptions options) {
    const auto clip = set_->findAlias(alias);
    if (!clip)
        return false;
    const Playhead previous = voices_.back().playhead;
    const bool isSameAlias = voices_.back().clip == clip;
    if (isSameAlias && state_ != State::Stopped && !previous.finished() && !options.restart) {
        state_ = State::Playing;
        return true;
    }
    for (Voice& voice : voices_)
        voice.held = voice.held || state_ != State::Playing;

    Voice next{clip, Playhead(clip->clip->ticks(), clip->mode, clip->speed >= 0), 0, false, std::nullopt};
    if (options.sync && !isSameAlias && previous.length() > 0)
        next.playhead.seek(previous.cursor() / previous.length() * next.playhead.length());
    dropUnseenVoices();
    voices_.push_back(std::move(next));
    state_ = State::Playing;
    fadeUnits_ = clip->blendUnits;
    fadedUnits_ = 0;
    if (fadeUnits_ == 0)
        finishFade();
    return true;
}

void SetPlayer::pause() {
    if (state_ == State::Playing)
        state_ = State::Paused;
}

void SetPlayer::stop() {
    state_ = State::Stopped;
}

void SetPlayer::seek(double tick) {
    voices_.back().playhead.seek(tick);
}

void SetPlayer::finishFade() {
    voices_.erase(voices_.begin(), voices_.end() - 1);
    voices_.back().weight = 1;
}

void SetPlayer::dropUnseenVoices() {
    std::erase_if(voices_, [](const Voice& voice) { return voice.weight == 0; });
    double shareOfOlder = 1;
    std::size_t oldestSeen = voices_.size() - 1;
    for (; oldestSeen > 0 && voices_.size() - oldestSeen < mostVoices; --oldestSeen) {
        shareOfOlder *= 1 - voices_[oldestSeen].weight;
        if (shareOfOlder < unseenWeight)
            break;
    }
    voices_.erase(voices_.begin(), voices_.begin() + static_cast<std::ptrdiff_t>(oldestSeen));
    voices_.front().weight = 1;
}

RootDelta SetPlayer::advanceVoice(Voice& voice, double units) {
    if (!voice.clip || voice.held)
        return {};
    const PreparedClip& clip = *voice.clip;
    const Sweep sweep = voice.playhead.advance(units * std::abs(clip.speed));
    if (&voice == &voices_.back() && !clip.markers.markers().empty())
        clip.markers.fire(sweep, clip.alias, {clockUnits_, 1 / std::abs(clip.speed)}, events_);
    return clip.root ? clip.root->across(sweep) : RootDelta();
}

RootDelta SetPlayer::advanceFade(double units) {
    const double pieceUnits = fadeUnits_ / std::clamp(fadeUnits_, fewestFadePieces, mostFadePieces);
    const bool travels = set_->rootMode != RootMotionMode::None;
    const int pieces = travels ? static_cast<int>(std::clamp(std::ceil(units / pieceUnits), 1.0, mostFadePieces)) : 1;
    const double piece = units / pieces;
    const double fadedAtEnd = fadedUnits_ + units;
    RootDelta total;
    for (int i = 0; i < pieces; ++i) {
        voices_.back().weight = (fadedUnits_ + piece / 2) / fadeUnits_;
        RootDelta blended;
        for (Voice& voice : voices_)
            blended = mix(blended, advanceVoice(voice, piece), voice.weight);
        total = total.then(blended);
        fadedUnits_ += piece;
        clockUnits_ += piece;
    }
    fadedUnits_ = fadedAtEnd;
    voices_.back().weight = fadedUnits_ / fadeUnits_;
    if (voices_.back().weight >= 1 - 1e-9)
        finishFade();
    return total;
}

RootDelta SetPlayer::advance(double units) {
    if (!(units > 0))
        return {};
    RootDelta total;
    if (state_ == State::Playing && voices_.size() > 1) {
        const double fading = std::min(units, fadeUnits_ - fadedUnits_);
        total = advanceFade(fading);
        units -= fading;
    }
    if (state_ == State::Playing && units > 0)
        total = total.then(advanceVoice(voices_.back(), units));
    clockUnits_ += units;
    return total;
}

void SetPlayer::rebind(std::shared_ptr<const PreparedSet> set) {
    set_ = std::move(set);
    for (Voice& voice : voices_) {
        if (!voice.clip)
            continue;
        const std::shared_ptr<const PreparedClip> old = voice.clip;
        const auto mapped = std::ranges::find_if(set_->clips, [&](const auto& c) { return c->clip == old->clip; });
        // A clip that the new set does not map plays on as it did, without events.
        voice.clip = mapped != set_->clips.end()
                         ? *mapped
                         : std::make_shared<const PreparedClip>(PreparedClip{old->alias, old->clip, old->mode,
                                                                             old->speed, old->blendUnits, MarkerList(),
                                                                             set_->makeRootCurve(*old->clip)});
        voice.playhead.retune(voice.clip->mode, voice.clip->speed >= 0, (old->speed < 0) != (voice.clip->speed < 0));
    }
}

void SetPlayer::samplePose(Voice& voice, Pose& pose) const {
    if (!voice.clip) {
        pose = set_->model->rest;
        return;
    }
    const Clip& clip = *voice.clip->clip;
    if (!voice.sampler)
        voice.sampler.emplace(*set_->model, clip);
    pose = voice.sampler->sample(voice.playhead.cursor() / clip.ticksPerSecond());
    if (voice.clip->root)
        voice.clip->root->strip(voice.playhead.cursor(), pose);
}

const Pose& SetPlayer::pose() {
    samplePose(voices_.front(), pose_);
    for (std::size_t i = 1; i < voices_.size(); ++i) {
        samplePose(voices_[i], scratch_);
        blendToward(pose_, scratch_, static_cast<float>(voices_[i].weight));
    }
    return pose_;
}

} // namespace playset
