#include "core/curves/track.h"

#include "core/base/transform.h"

#include <algorithm>

namespace playset {
namespace {

glm::quat loadRotation(const float* xyzw) {
    return {xyzw[3], xyzw[0], xyzw[1], xyzw[2]};
}

void storeRotation(const glm::quat& rotation, float* xyzw) {
    xyzw[0] = rotation.x;
    xyzw[1] = rotation.y;
    xyzw[2] = rotation.z;
    xyzw[3] = rotation.w;
}

void evaluateSpline(const Track& track, const KeySpan& span, float* value) {
    const float u = span.progress;
    const float toWeight = u * u * (3 - 2 * u);
    const float leavingWeight = u * (u - 1) * (u - 1) * span.seconds;
    const float arrivingWeight = u * u * (u - 1) * span.seconds;
    const float* leaving = &track.tangents[((2 * span.key) + 1) * track.width];
    const float* arriving = &track.tangents[2 * span.next * track.width];
    for (std::size_t i = 0; i < track.width; ++i)
        value[i] = (1 - toWeight) * track.value(span.key)[i] + toWeight * track.value(span.next)[i] +
                   leavingWeight * leaving[i] + arrivingWeight * arriving[i];
    if (track.property == Property::Rotation)
        storeRotation(normalised(loadRotation(value)), value);
}

} // namespace

bool Track::isConstant() const {
    const auto shift = static_cast<std::ptrdiff_t>(width);
    return std::equal(values.begin() + shift, values.end(), values.begin()) &&
           std::ranges::all_of(tangents, [](float slope) { return slope == 0; });
}

KeySpan locate(std::span<const float> times, double seconds, std::size_t hint) {
    // Rounding the time as the keys were rounded makes "0.1" land on the key written as 0.1.
    const auto time = static_cast<float>(seconds);
    const std::size_t last = times.size() - 1;
    if (time >= times[last])
        return {last, last};
    if (!(time >= times[0]))
        return {};
    std::size_t key = std::min(hint, last - 1);
    if (time >= times[key + 1])
        ++key;
    if (time < times[key] || time >= times[key + 1])
        key = static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin()) - 1;
    const float gap = times[key + 1] - times[key];
    const double progress = time == times[key] ? 0 : (seconds - times[key]) / gap;
    return {key, key + 1, static_cast<float>(progress), gap};
}

void evaluate(const Track& track, const KeySpan& span, float* value) {
    const float* from = track.value(span.key).data();
    const float* to = track.value(span.next).data();
    const float progress = track.interpolation == Interpolation::Step ? 0 : span.progress;
    if (track.interpolation == Interpolation::Spline) {
        evaluateSpline(track, span, value);
    } else if (track.property == Property::Rotation) {
        storeRotation(slerp(loadRotation(from), loadRotation(to), progress), value);
    } else {
        for (std::size_t i = 0; i < track.width; ++i)
            value[i] = from[i] + (to[i] - from[i]) * progress;
    }
}

} // namespace playset
