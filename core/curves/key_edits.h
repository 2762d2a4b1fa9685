#pragma once

#include "core/curves/curve.h"
#include "core/curves/key_selection.h"

#include <functional>

namespace playset {

/// Replaces the value at that frame, or adds a key that eases like the one before it. Returns the key.
std::size_t setKey(Curve& curve, double frame, std::span<const double> value, Ease easeOfFirst);

/// Adds a key with the value that the curve has there, and in a cubic segment with its slope. Returns the key.
std::size_t insertKeyOnCurve(Curve& curve, double frame);

/// Adds the keys of `more`, which replace those on their frames. Returns where they now are.
KeyRanges mergeKeys(Curve& curve, const Curve& more);

Curve copyKeys(const Curve& curve, const KeyRanges& keys);

/// A frame f goes to pivot + (f − pivot) · scale + offset.
struct Retiming {
    double offset = 0;
    double scale = 1;
    double pivot = 0;
    bool toWholeFrames = false;

    [[nodiscard]] double operator()(double frame) const;
    /// The same, shifted so that nothing between those frames lands before frame 0.
    [[nodiscard]] Retiming keptFromZero(double first, double last) const;
};

/// Slopes and eases follow, so that a stretched or reversed curve keeps its shape. Keys that meet become one.
Curve retimed(const Curve& curve, const Retiming& retiming);

/// Makes the segment on that side of the key cubic, with the slopes that it has, and then gives the key that slope.
/// Unless the key is broken, its other side follows.
void setSlope(Curve& curve, std::size_t key, Side side, std::span<const double> slope);

enum class TangentMode : std::uint8_t { Automatic, Flat, Aligned, Broken };

/// The curves of one animation, and the selected keys. Each edit copies only the curves that it changes, and leaves
/// the selection on the keys that it has moved or made.
struct CurveSet {
    std::vector<SharedCurve> curves;
    KeySelection selected;

    /// Of the earliest and the latest selected key.
    [[nodiscard]] std::optional<std::pair<double, double>> selectedFrames() const;
    void selectAll();
    /// Drops what the selection says of keys that are not there.
    void clampSelection();

    /// A key that lands on another replaces it.
    void retime(const Retiming& retiming);

    void erase();
    /// For all curves: keys after `frame` move later.
    void insertTime(double frame, double length);
    /// For all curves: keys from `frame` up to `frame + length` go, and the others close the gap.
    void removeTime(double frame, double length);
    void setEase(Ease ease);
    void setTangents(TangentMode mode);
    /// Calls `change` on a copy of each curve that has selected keys.
    void update(const std::function<void(std::size_t index, Curve&, KeyRanges&)>& change);
};

} // namespace playset
