#pragma once

#include "core/base/enum_names.h"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace playset {

/// How a key goes over into the next. docs/playback.md has the formulas.
enum class Ease : std::uint8_t { Step, Linear, Smooth, EaseIn, EaseOut, Cubic, Monotone };

constexpr auto enumNames(Ease /*tag*/) {
    return std::array<EnumName<Ease>, 7>{{{Ease::Step, "step", Core::tr("Step")},
                                          {Ease::Linear, "linear", Core::tr("Linear")},
                                          {Ease::Smooth, "smooth", Core::tr("Smooth")},
                                          {Ease::EaseIn, "easeIn", Core::tr("Ease in")},
                                          {Ease::EaseOut, "easeOut", Core::tr("Ease out")},
                                          {Ease::Cubic, "cubic", Core::tr("Cubic")},
                                          {Ease::Monotone, "monotone", Core::tr("Monotone")}}};
}

/// Of a key: where the curve arrives, and where it leaves.
enum class Side : std::uint8_t { In, Out };

/// Frames closer than this are one frame.
inline constexpr double sameFrame = 1e-6;

/// Keys that can be edited, as columns. Frames ascend, every number is finite, and no quaternion is zero.
struct Curve {
    /// Numbers in a value.
    std::size_t width = 1;
    /// Values are x, y, z, w, of any length and sign.
    bool isQuaternion = false;
    std::vector<double> frames;
    std::vector<double> values;
    std::vector<Ease> eases;
    /// Empty, or each key's incoming and then outgoing slopes per frame. An absent slope is automatic.
    std::vector<std::optional<double>> tangents;
    /// Empty, or for each key whether its two tangents are dragged apart from each other.
    std::vector<bool> broken;

    [[nodiscard]] std::size_t size() const { return frames.size(); }
    [[nodiscard]] bool empty() const { return frames.empty(); }
    [[nodiscard]] std::span<const double> value(std::size_t key) const { return {&values[key * width], width}; }
    [[nodiscard]] std::span<double> value(std::size_t key) { return {&values[key * width], width}; }
    [[nodiscard]] std::optional<double> tangent(std::size_t key, Side side, std::size_t component) const;
    void setTangent(std::size_t key, Side side, std::size_t component, std::optional<double> slope);
    /// Marked so, or with two different slopes.
    [[nodiscard]] bool isBroken(std::size_t key) const;
    /// The first key at that frame or after it, which may be `size()`.
    [[nodiscard]] std::size_t firstFrom(double frame) const;
    [[nodiscard]] std::size_t firstAfter(double frame) const;
    [[nodiscard]] std::optional<std::size_t> keyAt(double frame) const;

    /// The same kind of values, and no keys.
    [[nodiscard]] Curve blank() const { return {width, isQuaternion}; }
    /// After the last key.
    void append(double frame, std::span<const double> value, Ease ease);
    /// A key of a curve of the same width, with its ease and tangents.
    void append(double frame, const Curve& source, std::size_t key);
    /// Lets go of the optional columns where they say nothing, so that equal curves compare equal.
    void trim();

    bool operator==(const Curve&) const = default;
};

using SharedCurve = std::shared_ptr<const Curve>;

/// Writes `width` numbers. The end keys hold, and quaternions come out normalised. The curve must have a key.
void evaluate(const Curve& curve, double frame, std::span<double> value);

/// The slope per frame with which the curve leaves or reaches the key, in that key's own quaternion sign.
/// It is 0 where there is no segment.
double slopeAt(const Curve& curve, std::size_t key, Side side, std::size_t component);

/// The shortest decimal that is the same 32-bit number, so that files hold no noise.
double tidy(double number);

} // namespace playset
