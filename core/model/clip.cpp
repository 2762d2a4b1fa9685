#include "core/model/clip.h"

#include <algorithm>
#include <map>
#include <set>

namespace playset {

Clip::Clip(std::string name, double ticksPerSecond, std::vector<std::shared_ptr<const Track>> tracks)
    : name_(std::move(name)), ticksPerSecond_(ticksPerSecond), tracks_(std::move(tracks)) {
    std::map<const std::vector<float>*, std::size_t> groupOfTimes;
    for (const auto& track : tracks_) {
        seconds_ = std::max<double>(seconds_, track->times->back());
        if (track->isConstant()) {
            constant_.push_back(track.get());
            continue;
        }
        const auto [group, isNew] = groupOfTimes.try_emplace(track->times.get(), moving_.size());
        if (isNew)
            moving_.push_back({track->times.get(), {}});
        moving_[group->second].tracks.push_back(track.get());
    }
}

const Track* Clip::findTrack(std::size_t node, Property property) const {
    const auto found = std::ranges::find_if(
        tracks_, [&](const auto& track) { return track->node == node && track->property == property; });
    return found != tracks_.end() ? found->get() : nullptr;
}

std::vector<float> Clip::keyTimes() const {
    std::set<const std::vector<float>*> seen;
    std::vector<float> times;
    for (const auto& track : tracks_)
        if (seen.insert(track->times.get()).second)
            times.insert(times.end(), track->times->begin(), track->times->end());
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times).begin(), times.end());
    return times;
}

} // namespace playset
