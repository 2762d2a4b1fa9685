#pragma once

#include <optional>

namespace playset {

/// A damped spring that pulls from 0 to 1, starting still.
struct Spring {
    static constexpr double longestSeconds = 60;

    double stiffness = 170;
    double damping = 26;
    double mass = 1;

    /// It may overshoot.
    [[nodiscard]] double progressAt(double seconds) const;
    /// From when it stays within 0.01 of 1. Nothing if that takes longer than `longestSeconds`.
    [[nodiscard]] std::optional<double> settleSeconds() const { return secondsToStayWithin(0.01); }
    /// The same, within 0.0001.
    [[nodiscard]] std::optional<double> restSeconds() const { return secondsToStayWithin(0.0001); }

    bool operator==(const Spring&) const = default;

private:
    [[nodiscard]] std::optional<double> secondsToStayWithin(double gap) const;
};

} // namespace playset
