#include "core/curves/curve.h"

#include "core/curves/euler.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace playset {

namespace {

std::size_t tangentIndex(const Curve& curve, std::size_t key, Side side, std::size_t component) {
    return ((2 * key + (side == Side::Out ? 1 : 0)) * curve.width) + component;
}

/// −1 if the other key's quaternion has to be negated to lie on this key's side.
double signToward(const Curve& curve, std::size_t key, std::size_t other) {
    return curve.isQuaternion && glm::dot(quaternionOf(curve.value(key)), quaternionOf(curve.value(other))) < 0 ? -1
                                                                                                                : 1;
}

/// Of the straight line to a neighbour.
double chordSlope(const Curve& curve, std::size_t key, std::size_t other, std::size_t component) {
    return (signToward(curve, key, other) * curve.value(other)[component] - curve.value(key)[component]) /
           (curve.frames[other] - curve.frames[key]);
}

double hermiteSlope(const Curve& curve, std::size_t key, Side side, std::size_t component, Ease ease) {
    if (const auto own = ease == Ease::Cubic ? curve.tangent(key, side, component) : std::nullopt)
        return *own;
    if (key == 0 || key + 1 == curve.size())
        return chordSlope(curve, key, key == 0 ? 1 : key - 1, component);
    const double before = chordSlope(curve, key, key - 1, component);
    const double after = chordSlope(curve, key, key + 1, component);
    if (ease == Ease::Cubic)
        return std::lerp(before, after,
                         (curve.frames[key + 1] - curve.frames[key]) / (curve.frames[key + 1] - curve.frames[key - 1]));
    if (before * after <= 0)
        return 0;
    return std::copysign(std::min(std::abs(before + after) / 2, 3 * std::min(std::abs(before), std::abs(after))),
                         before);
}

bool isHermite(Ease ease) {
    return ease == Ease::Cubic || ease == Ease::Monotone;
}

double eased(Ease ease, double u) {
    switch (ease) {
    case Ease::Step:
        return 0;
    case Ease::Smooth:
        return u < 0.5 ? 2 * u * u : 1 - (2 * (1 - u) * (1 - u));
    case Ease::EaseIn:
        return u * u;
    case Ease::EaseOut:
        return 1 - ((1 - u) * (1 - u));
    default:
        return u;
    }
}

void evaluateHermite(const Curve& curve, std::size_t key, double u, std::span<double> value) {
    const Ease ease = curve.eases[key];
    const double gap = curve.frames[key + 1] - curve.frames[key];
    const double sign = signToward(curve, key, key + 1);
    for (std::size_t i = 0; i < curve.width; ++i)
        value[i] = std::lerp(curve.value(key)[i], sign * curve.value(key + 1)[i], u * u * (3 - 2 * u)) +
                   gap * u * (u - 1) * (u - 1) * hermiteSlope(curve, key, Side::Out, i, ease) +
                   gap * u * u * (u - 1) * sign * hermiteSlope(curve, key + 1, Side::In, i, ease);
}

/// Of the great arc toward a neighbour, travelled at constant speed.
double arcSlope(const Curve& curve, std::size_t key, std::size_t other, std::size_t component) {
    const glm::dquat own = quaternionOf(curve.value(key));
    const glm::dquat from = unit(own);
    const glm::dquat to = unit(quaternionOf(curve.value(other))) * signToward(curve, key, other);
    const double cosine = std::min(glm::dot(from, to), 1.0);
    const double angle = std::acos(cosine);
    const glm::dquat heading = (to - from * cosine) * (angle > 1e-9 ? angle / std::sin(angle) : 1);
    return xyzwOf(heading).at(component) * glm::length(own) / (curve.frames[other] - curve.frames[key]);
}

} // namespace

std::optional<double> Curve::tangent(std::size_t key, Side side, std::size_t component) const {
    return tangents.empty() ? std::nullopt : tangents[tangentIndex(*this, key, side, component)];
}

void Curve::setTangent(std::size_t key, Side side, std::size_t component, std::optional<double> slope) {
    if (!slope && tangents.empty())
        return;
    tangents.resize(2 * values.size());
    tangents[tangentIndex(*this, key, side, component)] = slope;
}

bool Curve::isBroken(std::size_t key) const {
    for (std::size_t i = 0; i < width; ++i)
        if (const auto in = tangent(key, Side::In, i), out = tangent(key, Side::Out, i); in && out && in != out)
            return true;
    return !broken.empty() && broken[key];
}

std::size_t Curve::firstFrom(double frame) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(frames, frame - sameFrame) - frames.begin());
}

std::size_t Curve::firstAfter(double frame) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(frames, frame + sameFrame) - frames.begin());
}

std::optional<std::size_t> Curve::keyAt(double frame) const {
    const std::size_t key = firstFrom(frame);
    return key < size() && frames[key] <= frame + sameFrame ? std::optional(key) : std::nullopt;
}

void Curve::append(double frame, std::span<const double> value, Ease ease) {
    frames.push_back(frame);
    values.insert(values.end(), value.begin(), value.end());
    eases.push_back(ease);
    if (!tangents.empty())
        tangents.resize(2 * values.size());
    if (!broken.empty())
        broken.push_back(false);
}

void Curve::append(double frame, const Curve& source, std::size_t key) {
    append(frame, source.value(key), source.eases[key]);
    for (std::size_t i = 0; i < width && !source.tangents.empty(); ++i)
        for (const Side side : {Side::In, Side::Out})
            setTangent(size() - 1, side, i, source.tangent(key, side, i));
    if (!source.broken.empty() && source.broken[key]) {
        broken.resize(size());
        broken.back() = true;
    }
}

void Curve::trim() {
    if (std::ranges::none_of(tangents, [](const auto& slope) { return slope.has_value(); }))
        tangents = {};
    if (std::ranges::count(broken, true) == 0)
        broken = {};
}

void evaluate(const Curve& curve, double frame, std::span<double> value) {
    // A clock that falls a hair short of a key is on it.
    const std::size_t next = curve.firstAfter(frame);
    const std::size_t key = next > 0 ? next - 1 : 0;
    if (next == 0 || next == curve.size() || frame <= curve.frames[key]) {
        std::ranges::copy(curve.value(key), value.begin());
    } else if (const double u = (frame - curve.frames[key]) / (curve.frames[next] - curve.frames[key]);
               isHermite(curve.eases[key])) {
        evaluateHermite(curve, key, u, value);
    } else if (curve.isQuaternion) {
        const glm::dquat between = glm::slerp(unit(quaternionOf(curve.value(key))),
                                              unit(quaternionOf(curve.value(next))), eased(curve.eases[key], u));
        std::ranges::copy(xyzwOf(between), value.begin());
    } else {
        for (std::size_t i = 0; i < curve.width; ++i)
            value[i] = std::lerp(curve.value(key)[i], curve.value(next)[i], eased(curve.eases[key], u));
    }
    if (curve.isQuaternion)
        std::ranges::copy(xyzwOf(unit(quaternionOf(value))), value.begin());
}

double slopeAt(const Curve& curve, std::size_t key, Side side, std::size_t component) {
    const bool leaves = side == Side::Out;
    if (leaves ? key + 1 == curve.size() : key == 0)
        return 0;
    const std::size_t other = leaves ? key + 1 : key - 1;
    const Ease ease = curve.eases[std::min(key, other)];
    if (isHermite(ease))
        return hermiteSlope(curve, key, side, component, ease);
    const double steady =
        curve.isQuaternion ? arcSlope(curve, key, other, component) : chordSlope(curve, key, other, component);
    if (ease == Ease::Linear)
        return steady;
    return ease == (leaves ? Ease::EaseOut : Ease::EaseIn) ? 2 * steady : 0;
}

double tidy(double number) {
    constexpr double largest = std::numeric_limits<float>::max() * 0.999;
    if (std::isnan(number))
        return 0;
    std::array<char, 32> text{};
    const auto single = static_cast<float>(std::clamp(number, -largest, largest));
    std::from_chars(text.data(), std::to_chars(text.data(), text.data() + text.size(), single).ptr, number);
    return number + 0.0;
}

} // namespace playset
