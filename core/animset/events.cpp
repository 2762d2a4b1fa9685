#include "core/animset/events.h"

#include "core/base/limits.h"

#include <algorithm>
#include <cmath>

namespace playset {

void EventQueue::push(FiredEvent event) {
    if (events_.size() == limits::queuedEvents) {
        events_.pop_front();
        countDropped(1);
    }
    events_.push_back(std::move(event));
}

void EventQueue::merge(EventQueue other) {
    // Rounded, so that the order of simultaneous events does not depend on the step size.
    const auto momentOf = [](const FiredEvent& event) {
        return std::pair(std::round(event.atUnits * 1e3), event.wasAtStart);
    };
    countDropped(static_cast<double>(other.dropped_));
    if (other.events_.empty())
        return;
    std::deque<FiredEvent> later;
    while (!events_.empty() && momentOf(events_.back()) > momentOf(other.events_.front())) {
        later.push_front(std::move(events_.back()));
        events_.pop_back();
    }
    while (!later.empty() || !other.events_.empty()) {
        const bool isOwn =
            other.events_.empty() || (!later.empty() && momentOf(later.front()) <= momentOf(other.events_.front()));
        std::deque<FiredEvent>& source = isOwn ? later : other.events_;
        push(std::move(source.front()));
        source.pop_front();
    }
}

void EventQueue::countDropped(double count) {
    constexpr std::uint64_t most = std::uint64_t{1} << 62;
    dropped_ = std::min(most, dropped_ + static_cast<std::uint64_t>(std::min(count, static_cast<double>(most))));
}

std::optional<FiredEvent> EventQueue::pop() {
    if (events_.empty())
        return std::nullopt;
    FiredEvent event = std::move(events_.front());
    events_.pop_front();
    return event;
}

MarkerList::MarkerList(std::vector<Marker> markers, double lengthTicks)
    : forward_(std::move(markers)), tolerance_(tickTolerance(lengthTicks)) {
    for (Marker& marker : forward_) {
        if (marker.tick >= lengthTicks - tolerance_)
            marker.tick = lengthTicks;
        else if (marker.tick <= tolerance_)
            marker.tick = 0;
    }
    // The same time in two units differs by rounding, and must still fire as declared.
    std::ranges::sort(forward_, {}, &Marker::tick);
    for (std::size_t i = 1; i < forward_.size(); ++i)
        if (forward_[i].tick - forward_[i - 1].tick <= tolerance_)
            forward_[i].tick = forward_[i - 1].tick;
    std::ranges::sort(forward_, {}, [](const Marker& marker) { return std::pair(marker.tick, marker.declared); });
    backward_ = forward_;
    std::ranges::stable_sort(backward_, std::greater(), &Marker::tick);
}

template <class Visit>
void MarkerList::forEachReached(const Stretch& stretch, const Visit& visit) const {
    double ticksBefore = 0;
    for (const Segment& segment : stretch.segments()) {
        for (const Marker& marker : segment.forward ? forward_ : backward_)
            if (segment.reaches(marker.tick, tolerance_))
                visit(marker, ticksBefore + std::abs(marker.tick - segment.from));
        ticksBefore += std::abs(segment.to - segment.from);
    }
}

void MarkerList::fire(const Sweep& sweep, const std::string& alias, Timing timing, EventQueue& queue) const {
    const double endOfStart = timing.startUnits + (tolerance_ * timing.unitsPerTick);
    for (const Stretch& stretch : sweep.stretches()) {
        double lapUnits = 0;
        for (const Segment& segment : stretch.segments())
            lapUnits += std::abs(segment.to - segment.from) * timing.unitsPerTick;
        std::uint64_t perLap = 0;
        forEachReached(stretch, [&](const Marker& /*marker*/, double /*ticks*/) { ++perLap; });
        // Laps whose events the later ones would push out of the queue are only counted.
        const std::uint64_t firedLaps =
            perLap == 0 ? 0 : std::min(stretch.repeats, (limits::queuedEvents / perLap) + 1);
        const auto skippedLaps = static_cast<double>(stretch.repeats - firedLaps);
        queue.countDropped(skippedLaps * static_cast<double>(perLap));
        timing.startUnits += skippedLaps * lapUnits;
        for (std::uint64_t lap = 0; lap < firedLaps; ++lap, timing.startUnits += lapUnits)
            forEachReached(stretch, [&](const Marker& marker, double ticks) {
                const double atUnits = timing.startUnits + (ticks * timing.unitsPerTick);
                queue.push({marker.name, alias, marker.declared, atUnits, atUnits <= endOfStart});
            });
    }
}

} // namespace playset
