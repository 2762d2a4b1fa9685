#include "core/cutout/blinks.h"

#include "core/base/encoding.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace playset {
namespace {

constexpr double fixedPeriodSeconds = 4;
constexpr std::size_t blinksPerRound = 16;

/// Over UTF-16 units, as JavaScript players of the format count a name.
std::int32_t hashOfName(std::string_view name) {
    const std::string text = validUtf8(name);
    std::uint32_t hash = 0;
    for (std::size_t i = 0; i < text.size();) {
        const auto first = static_cast<unsigned char>(text[i++]);
        const int ones = std::countl_one(first);
        std::uint32_t point = first & (0x7FU >> ones);
        for (int more = 1; more < ones; ++more)
            point = (point << 6U) | (static_cast<unsigned char>(text[i++]) & 0x3FU);
        if (point >= 0x10000) {
            hash = (31 * hash) + 0xD800 + ((point - 0x10000) >> 10U);
            point = 0xDC00 + (point & 0x3FFU);
        }
        hash = (31 * hash) + point;
    }
    return static_cast<std::int32_t>(hash);
}

/// SplitMix64's output at that place, from 0 up to 1.
double uniformAt(std::uint64_t seed, std::uint64_t place) {
    std::uint64_t bits = seed + ((place + 1) * 0x9E3779B97F4A7C15U);
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return std::ldexp(static_cast<double>((bits ^ (bits >> 31U)) >> 11U), -53);
}

/// Gaps come in rounds whose second half mirrors the first. So all rounds are equally long, and any time is found
/// without counting the blinks before it.
struct RandomGaps {
    std::uint64_t seed = 0;
    static constexpr double least = 3;
    static constexpr double most = 8;

    [[nodiscard]] static double roundSeconds() { return blinksPerRound * (least + most) / 2; }

    /// The last is at the round's end.
    [[nodiscard]] std::array<double, blinksPerRound> startsIn(std::uint64_t round) const {
        constexpr std::size_t half = blinksPerRound / 2;
        std::array<double, blinksPerRound> starts{};
        double seconds = static_cast<double>(round) * roundSeconds();
        for (std::size_t i = 0; i < blinksPerRound; ++i) {
            const double drawn = uniformAt(seed, (round * half) + (i % half));
            seconds += std::lerp(least, most, i < half ? drawn : 1 - drawn);
            starts.at(i) = seconds;
        }
        return starts;
    }

    /// The latest start that is not after the time.
    [[nodiscard]] std::optional<double> startBefore(double seconds) const {
        const double round = std::clamp(std::floor(seconds / roundSeconds()), 0.0, 1e15);
        std::optional<double> latest = round > 0 ? std::optional(round * roundSeconds()) : std::nullopt;
        for (const double start : startsIn(static_cast<std::uint64_t>(round)))
            if (start <= seconds)
                latest = start;
        return latest;
    }
};

} // namespace

BlinkSchedule::BlinkSchedule(BlinkMode mode, std::string_view entityName)
    : mode_(mode), hash_(hashOfName(entityName)) {}

std::optional<double> BlinkSchedule::progressAt(double seconds) const {
    std::optional<double> start;
    if (mode_ == BlinkMode::Fixed) {
        const double phase = static_cast<double>(std::abs(std::int64_t{hash_}) % 1000) / 1000;
        start = fixedPeriodSeconds * (std::floor((seconds / fixedPeriodSeconds) + phase) - phase);
    } else if (mode_ == BlinkMode::Random) {
        start = RandomGaps{static_cast<std::uint32_t>(hash_)}.startBefore(seconds);
    }
    if (!start || seconds - *start >= automaticBlinkSeconds)
        return std::nullopt;
    return std::max(seconds - *start, 0.0) / automaticBlinkSeconds;
}

} // namespace playset
