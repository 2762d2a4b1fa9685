#pragma once

#include "core/curves/euler.h"
#include "core/curves/key_edits.h"

#include <limits>

namespace playset {

/// The order in which a quaternion curve is shown as angles.
EulerOrder shownOrder(const Curve& curve);

/// A curve as the curve editor shows it: a channel for each component, or three continuous angles for a quaternion.
class CurvePlot {
public:
    /// It takes time in proportion to the keys, so keep it for as long as the curve is the same.
    explicit CurvePlot(SharedCurve curve);

    [[nodiscard]] const SharedCurve& curve() const { return curve_; }
    [[nodiscard]] std::size_t channels() const { return channels_; }
    [[nodiscard]] double keyValue(std::size_t key, std::size_t channel) const;
    /// What plays at that frame.
    [[nodiscard]] double valueAt(double frame, std::size_t channel) const;
    [[nodiscard]] double slope(std::size_t key, Side side, std::size_t channel) const;

    struct Extent {
        double low = std::numeric_limits<double>::infinity();
        double high = -std::numeric_limits<double>::infinity();

        [[nodiscard]] bool empty() const { return low > high; }
        void include(double value) { include({value, value}); }
        void include(const Extent& other) { *this = {std::min(low, other.low), std::max(high, other.high)}; }
    };
    /// Of those keys' values, in logarithmic time.
    [[nodiscard]] Extent extent(const KeyRange& keys, std::size_t channel) const;

    /// These edit a copy of the plot's curve, in which no key has been added or removed.
    /// `offsets` has a number for each channel.
    void shiftKey(Curve& copy, std::size_t key, std::span<const double> offsets) const;
    void setSlope(Curve& copy, std::size_t key, Side side, std::size_t channel, double slope) const;

private:
    [[nodiscard]] glm::dvec3 slopesInDegrees(std::size_t key, Side side) const;

    SharedCurve curve_;
    std::size_t channels_;
    EulerOrder order_;
    std::vector<glm::dvec3> angles_;
    /// For each channel, extents of blocks of keys, of blocks of those blocks, and so on.
    std::vector<std::vector<std::vector<Extent>>> blocks_;
};

} // namespace playset
