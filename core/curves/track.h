#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace playset {

/// What a track drives, which also settles its value kind: 3 numbers, a quaternion, or one per morph target.
enum class Property : std::uint8_t { Translation, Rotation, Scale, Weights };

enum class Interpolation : std::uint8_t {
    Step,
    Linear, ///< Rotations slerp the short way.
    Spline, ///< glTF's cubic Hermite, which aligns no quaternion signs.
};

/// Ascending key times in seconds. Tracks with the same times share one column, and so one search.
using TimeColumn = std::shared_ptr<const std::vector<float>>;

/// The keys of one property of one node, as columns. It has at least one key.
struct Track {
    std::size_t node = 0;
    Property property = Property::Translation;
    Interpolation interpolation = Interpolation::Linear;
    std::size_t width = 3; ///< Numbers in a value. Quaternions are x, y, z, w.
    TimeColumn times;
    std::vector<float> values;
    /// For splines: each key's incoming, then outgoing, slope per second.
    std::vector<float> tangents;

    [[nodiscard]] std::size_t keyCount() const { return times->size(); }
    [[nodiscard]] std::span<const float> value(std::size_t key) const { return {values.data() + (key * width), width}; }
    [[nodiscard]] bool isConstant() const;
};

/// A place among the keys: `progress` of the way from `key` to `next`. Outside the keys, both are the end key.
struct KeySpan {
    std::size_t key = 0;
    std::size_t next = 0;
    float progress = 0;
    float seconds = 0; ///< Between the two keys.
};

/// `hint` is the key found last time; playing forward then needs no search.
KeySpan locate(std::span<const float> times, double seconds, std::size_t hint = 0);

/// Writes the track's `width` numbers at that place. Rotations come out normalised.
void evaluate(const Track& track, const KeySpan& span, float* value);

} // namespace playset
