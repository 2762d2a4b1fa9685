#include "core/path/spring.h"

#include "core/path/bisect.h"

#include <cmath>
#include <numbers>

namespace playset {
namespace {

/// The gap that is left to 1.
struct Response {
    explicit Response(const Spring& spring)
        : decay(spring.damping / (2 * spring.mass)), natural(std::sqrt(spring.stiffness / spring.mass)),
          beat(std::sqrt(std::abs(natural - decay)) * std::sqrt(natural + decay)) {}

    [[nodiscard]] bool swings() const { return decay < natural; }

    [[nodiscard]] double gapAt(double seconds) const {
        if (swings())
            return std::exp(-decay * seconds) * (std::cos(beat * seconds) + (decay * std::sin(beat * seconds) / beat));
        // Written so that nothing cancels, near critical damping or far beyond it.
        const double slowRate = natural * natural / (decay + beat);
        const double lag = beat > 0 ? -std::expm1(-2 * beat * seconds) / (2 * beat) : seconds;
        return std::exp(-slowRate * seconds) * (1 + (slowRate * lag));
    }

    double decay;
    double natural;
    double beat;
};

} // namespace

double Spring::progressAt(double seconds) const {
    return seconds > 0 ? 1 - Response(*this).gapAt(seconds) : 0;
}

std::optional<double> Spring::secondsToStayWithin(double gap) const {
    if (stiffness <= 0 || damping <= 0 || mass <= 0)
        return std::nullopt;
    const Response response(*this);
    double from = 0;
    double to = longestSeconds;
    if (response.swings()) {
        // Each swing peaks at exp(-decay * t), so the answer lies between the last peak outside the gap and the next.
        const double swing = std::numbers::pi / response.beat;
        from = swing * std::floor(-std::log(gap) / response.decay / swing);
        to = std::min(from + swing, longestSeconds);
    }
    const auto isOutside = [&](double seconds) { return !(std::abs(response.gapAt(seconds)) <= gap); };
    if (!(from < longestSeconds) || (to == longestSeconds && isOutside(to)))
        return std::nullopt;
    return bisect(from, to, isOutside);
}

} // namespace playset
