#pragma once

#include "core/curves/curve.h"

namespace playset {

/// A curve that has no keys, and is edited by three handles.
struct SineWave {
    enum class Handle : std::uint8_t { Amplitude, Phase, Period };

    double amplitude = 0;
    double periodFrames = 1;
    double phase = 0; ///< Cycles.

    [[nodiscard]] double valueAt(double frame) const;
    /// The handles lie in the first cycle: on a crest or a trough, on a zero, and at its end.
    [[nodiscard]] double frameOf(Handle handle) const;
    /// After the handle has been dragged that far to the right and up.
    [[nodiscard]] SineWave dragged(Handle handle, double frames, double rise) const;
    /// For plotting.
    [[nodiscard]] Curve sampled(double lengthFrames) const;

    bool operator==(const SineWave&) const = default;
};

} // namespace playset
