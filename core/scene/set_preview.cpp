#include "core/scene/set_preview.h"

namespace playset {
namespace {

constexpr std::size_t trailPoints = 900;
constexpr double mostStepsPerAdvance = 240;

/// A lap's length for laying out a transition, which has to end even if the clip never does.
double shownLapUnits(const PreparedClip* clip) {
    return clip != nullptr ? std::clamp(lapUnits(*clip), 20.0, 600.0) : 60;
}

} // namespace

double lapUnits(const PreparedClip& clip) {
    return clip.speed != 0 ? clip.clip->ticks() / std::abs(clip.speed) : std::numeric_limits<double>::infinity();
}

const SetPlayer* SetPreview::player() const {
    if (world_.size() == 0)
        return nullptr;
    const std::optional<SetPlayer>& player = world_[0].player;
    return player ? &*player : nullptr;
}

const PreparedClip* SetPreview::findSource(const std::string& source) const {
    for (std::size_t i = 0; set_ && i < set_->clips.size(); ++i)
        if (set_->clips[i]->clip->name() == source)
            return set_->clips[i].get();
    return nullptr;
}

void SetPreview::use(std::shared_ptr<const PreparedSet> set) {
    const std::shared_ptr<const PreparedSet> old = std::exchange(set_, std::move(set));
    if (old == set_)
        return;
    const double where = position();
    const PreparedClip* shown = old ? player()->current() : nullptr;
    const bool travelsAlike = old && old->rootMode == set_->rootMode && old->rootBone == set_->rootBone;
    if (!travelsAlike || old->model != set_->model || transition_ || shown == nullptr ||
        shown->clip->name() != source_) {
        seek(where);
    } else if (auto& player = world_[0].player) {
        player->rebind(set_);
        // A clip that had finished may now loop, or have somewhere to go.
        if (!player->playing() && player->current()->mode != PlayMode::Once)
            player->seek(where);
    }
}

void SetPreview::show(const std::string& source, bool crossfade) {
    if (source == source_ && !transition_)
        return;
    source_ = source;
    if (std::exchange(transition_, std::nullopt) || !crossfade)
        rewind();
    else
        play(source, {});
}

void SetPreview::show(const Transition& transition) {
    const bool isSamePair = transition_ && transition_->from == transition.from && transition_->to == transition.to;
    if (std::exchange(transition_, transition) != transition)
        seek(isSamePair ? elapsedUnits_ : 0);
}

void SetPreview::play(const std::string& source, PlayOptions options) {
    const PreparedClip* clip = findSource(source);
    if (clip == nullptr)
        return;
    if (auto& player = world_[0].player)
        player->play(clip->alias, options);
}

void SetPreview::rewind() {
    world_ = {};
    elapsedUnits_ = 0;
    hasSwitched_ = false;
    travel_ = {};
    trail_.clear();
    if (!set_)
        return;
    world_.add({{}, std::nullopt, {}, set_->model, SetPlayer(set_), std::nullopt, std::nullopt});
    play(transition_ ? transition_->from : source_, {});
    if (auto& player = world_[0].player)
        player->finishFade();
    markTravel();
}

void SetPreview::seek(double position) {
    rewind();
    if (!set_)
        return;
    if (transition_) {
        advance(position);
        return;
    }
    auto& player = world_[0].player;
    const PreparedClip* clip = player ? player->current() : nullptr;
    if (!player || clip == nullptr)
        return;
    const double start = player->cursor();
    player->seek(position);
    if (clip->root)
        travel_ = clip->root->at(start).inverse().then(clip->root->at(player->cursor()));
    if (set_->rootMode == RootMotionMode::Apply)
        world_[0].placement = travel_.appliedTo({});
    trail_.clear();
}

void SetPreview::step(double units) {
    world_.beginStep();
    world_.advance(units);
    elapsedUnits_ += units;
    travel_ = travel_.then(world_[0].rootDelta);
    markTravel();
}

void SetPreview::markTravel() {
    const PreparedClip* clip = player()->current();
    if (clip == nullptr || !clip->root)
        return;
    trail_.push_back(travel_.then({clip->root->start(), 0}).translation);
    if (trail_.size() > trailPoints)
        trail_.pop_front();
}

std::vector<WorldEvent> SetPreview::advance(double units) {
    if (!set_)
        return {};
    const double end = transition_ ? std::min(elapsedUnits_ + units, length()) : elapsedUnits_ + units;
    // Short steps, since each leaves a point of the trail.
    const double stride = std::max(1.0, units / mostStepsPerAdvance);
    while (end - elapsedUnits_ > 1e-9) {
        const bool switchIsAhead = transition_ && !hasSwitched_;
        step(std::min(stride, (switchIsAhead ? std::min(end, switchUnits()) : end) - elapsedUnits_));
        if (transition_ && switchIsAhead && elapsedUnits_ >= switchUnits() - 1e-9) {
            hasSwitched_ = true;
            play(transition_->to, {true, transition_->sync});
        }
    }
    return world_.takeEvents();
}

double SetPreview::switchUnits() const {
    if (!transition_)
        return 0;
    const PreparedClip* from = findSource(transition_->from);
    const double laps = from != nullptr && from->mode == PlayMode::Once ? 1 : 1.3;
    return transition_->switchUnits.value_or(std::round(laps * shownLapUnits(from)));
}

double SetPreview::position() const {
    if (transition_)
        return elapsedUnits_;
    return player() != nullptr ? player()->cursor() : 0;
}

double SetPreview::length() const {
    const PreparedClip* clip = findSource(transition_ ? transition_->to : source_);
    if (!transition_)
        return clip != nullptr ? clip->clip->ticks() : 0;
    const double fade = clip != nullptr ? std::min(clip->blendUnits, 3600.0) : 0;
    return switchUnits() + std::round(fade + (1.5 * shownLapUnits(clip)));
}

bool SetPreview::atEnd() const {
    if (transition_)
        return elapsedUnits_ >= length() - 1e-6;
    return player() == nullptr || !player()->moving();
}

std::vector<WorldEvent> SetPreview::transitionEvents() const {
    SetPreview rehearsal = *this;
    rehearsal.rewind();
    return rehearsal.advance(length());
}

SetPreview::RootPath SetPreview::rootPath() const {
    RootPath path;
    const PreparedClip* clip = player() != nullptr ? player()->current() : nullptr;
    if (clip == nullptr || !clip->root)
        return path;
    const RootDelta toWorld = set_->rootMode == RootMotionMode::Apply ? RootDelta() : travel_.inverse();
    for (const glm::dvec3& point : trail_)
        path.travelled.emplace_back(toWorld.then({point, 0}).translation);
    const RootDelta lapStart = toWorld.then(travel_).then(clip->root->at(player()->cursor()).inverse());
    const int points = static_cast<int>(std::clamp(clip->clip->ticks() / 4, 1.0, 200.0));
    for (int i = 0; i <= points; ++i)
        path.lap.emplace_back(
            lapStart.then(clip->root->at(clip->clip->ticks() * i / points)).then({clip->root->start(), 0}).translation);
    return path;
}

} // namespace playset
