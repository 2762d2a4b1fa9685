#pragma once

#include "core/curves/clock.h"

#include <deque>
#include <string>
#include <vector>

namespace playset {

struct Marker {
    std::string name;
    double tick = 0;
    std::size_t declared = 0; ///< Its place in the authored list.
};

struct FiredEvent {
    std::string name;
    std::string alias;
    std::size_t declared = 0;
    double atUnits = 0; ///< On the clock of whoever fired it.
    /// It lay where its clip started, and so comes after whatever else happened at that instant.
    bool wasAtStart = false;
};

/// Events waiting to be read. When it is full, the oldest are dropped and counted.
class EventQueue {
public:
    void push(FiredEvent event);
    /// Takes in what another clip fired over the same stretch of time, keeping the order of firing.
    void merge(EventQueue other);
    void countDropped(double count);
    void clear() { events_.clear(); }
    std::optional<FiredEvent> pop();

    [[nodiscard]] std::uint64_t dropped() const { return dropped_; }

private:
    std::deque<FiredEvent> events_;
    std::uint64_t dropped_ = 0;
};

/// A clip's markers, ready to be fired in either direction.
class MarkerList {
public:
    MarkerList() = default;
    /// A marker within tolerance of an end is moved onto it.
    MarkerList(std::vector<Marker> markers, double lengthTicks);

    /// When a sweep happens: its start, and how long each tick of it takes.
    struct Timing {
        double startUnits = 0;
        double unitsPerTick = 1;
    };

    /// Queues what the sweep reaches, in bounded time however many laps it holds.
    void fire(const Sweep& sweep, const std::string& alias, Timing timing, EventQueue& queue) const;

    /// By time, then as declared.
    [[nodiscard]] const std::vector<Marker>& markers() const { return forward_; }

private:
    template <class Visit>
    void forEachReached(const Stretch& stretch, const Visit& visit) const;

    std::vector<Marker> forward_;
    std::vector<Marker> backward_;
    double tolerance_ = 0;
};

} // namespace playset
