#pragma once

#include "core/base/enum_names.h"

#include <array>
#include <cstdint>
#include <span>

namespace playset {

/// A world advances in update units.
inline constexpr double unitsPerSecond = 60;

enum class PlayMode : std::uint8_t { Loop, PingPong, Once };

constexpr auto enumNames(PlayMode /*tag*/) {
    return std::array<EnumName<PlayMode>, 3>{{{PlayMode::Loop, "loop", Core::tr("Loop")},
                                              {PlayMode::PingPong, "ping-pong", Core::tr("Ping-pong")},
                                              {PlayMode::Once, "once", Core::tr("Once")}}};
}

/// How close two times in a clip must be to count as one. Cursors are 64-bit, but keys are 32-bit.
double tickTolerance(double lengthTicks);

/// A monotonic run of clip time, in ticks. It includes its end, and its start only where it says so.
struct Segment {
    double from = 0;
    double to = 0;
    bool forward = true;
    bool includesStart = false;

    /// Consecutive segments never both reach the same tick, however the time was cut.
    [[nodiscard]] bool reaches(double tick, double tolerance) const;
};

/// One or two segments, run `repeats` times over, so that any number of laps takes bounded room.
struct Stretch {
    std::array<Segment, 2> storage;
    std::size_t segmentCount = 1;
    std::uint64_t repeats = 1;

    [[nodiscard]] std::span<const Segment> segments() const { return {storage.data(), segmentCount}; }
};

/// All the clip time that one step passes, in order.
class Sweep {
public:
    void add(const Stretch& stretch) { storage_.at(count_++) = stretch; }
    [[nodiscard]] std::span<const Stretch> stretches() const { return {storage_.data(), count_}; }

private:
    std::array<Stretch, 4> storage_;
    std::size_t count_ = 0;
};

/// A cursor in a clip. Events and root motion both consume the sweeps that it gives.
class Playhead {
public:
    Playhead() = default;
    /// At the start of the clip, which is its end when going backward.
    Playhead(double lengthTicks, PlayMode mode, bool forward);

    /// Moves by a distance that is not negative.
    Sweep advance(double ticks);
    /// Jumps, passing nothing. A playhead that has not moved yet still fires what lies where it starts.
    void seek(double tick);
    /// Takes new settings and keeps the cursor. A ping-pong keeps its direction too, unless `speedChangedSign`.
    void retune(PlayMode mode, bool forward, bool speedChangedSign);

    [[nodiscard]] double cursor() const { return tickAt(progress_); }
    [[nodiscard]] double length() const { return length_; }
    [[nodiscard]] bool finished() const { return finished_; }

private:
    [[nodiscard]] double tickAt(double progress) const;
    [[nodiscard]] Segment wholeLeg(bool forward) const;
    void passWholeLegs(Sweep& sweep, double count);

    double length_ = 0;
    PlayMode mode_ = PlayMode::Loop;
    /// Along the current leg. It is a hair below 0 after wrapping early, so that no time is gained.
    double progress_ = 0;
    bool forward_ = true;
    bool hasMoved_ = false;
    bool finished_ = false;
};

} // namespace playset
