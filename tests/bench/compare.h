#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>

namespace playset::test {

/// Times the two in turn, and takes the fastest round of each, which other programs have disturbed least.
inline void compare(benchmark::State& state, double unitsPerRound, const std::function<void()>& small,
                    const std::function<void()>& large) {
    const auto microseconds = [](const std::function<void()>& work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
    };
    double bestSmall = HUGE_VAL;
    double bestLarge = HUGE_VAL;
    while (state.KeepRunning()) {
        bestSmall = std::min(bestSmall, microseconds(small));
        bestLarge = std::min(bestLarge, microseconds(large));
    }
    state.counters["small_us"] = bestSmall / unitsPerRound;
    state.counters["large_us"] = bestLarge / unitsPerRound;
    state.counters["ratio"] = bestLarge / bestSmall;
}

} // namespace playset::test
