#include "core/curves/curve_plot.h"

namespace playset {

namespace {

constexpr std::size_t blockSize = 8;
/// Slopes pass between quaternions and angles by a difference over this many frames.
constexpr double nudgeFrames = 1e-5;

} // namespace

EulerOrder shownOrder(const Curve& curve) {
    return curve.isQuaternion && !curve.empty() ? safeOrder(quaternionOf(curve.value(0))) : EulerOrder::XYZ;
}

CurvePlot::CurvePlot(SharedCurve curve)
    : curve_(std::move(curve)), channels_(curve_->isQuaternion ? 3 : curve_->width), order_(shownOrder(*curve_)),
      blocks_(channels_) {
    glm::dvec3 near(0);
    for (std::size_t key = 0; curve_->isQuaternion && key < curve_->size(); ++key) {
        // A wide turn is followed on its way, which may pass a pole.
        const bool isWide = key > 0 && curve_->eases[key - 1] != Ease::Step &&
                            std::abs(glm::dot(unit(quaternionOf(curve_->value(key - 1))),
                                              unit(quaternionOf(curve_->value(key))))) < 0.97;
        for (int part = 1; isWide && part < 8; ++part) {
            std::array<double, 4> between{};
            evaluate(*curve_, std::lerp(curve_->frames[key - 1], curve_->frames[key], part / 8.0), between);
            near = toEuler(quaternionOf(between), order_, near);
        }
        near = angles_.emplace_back(toEuler(quaternionOf(curve_->value(key)), order_, near));
    }
    for (std::size_t channel = 0; channel < channels_; ++channel) {
        auto& levels = blocks_[channel];
        for (std::size_t count = curve_->size(); count >= blockSize; count /= blockSize) {
            std::vector<Extent> level(count / blockSize);
            for (std::size_t i = 0; i < level.size() * blockSize; ++i) {
                if (levels.empty())
                    level[i / blockSize].include(keyValue(i, channel));
                else
                    level[i / blockSize].include(levels.back()[i]);
            }
            levels.push_back(std::move(level));
        }
    }
}

double CurvePlot::keyValue(std::size_t key, std::size_t channel) const {
    return curve_->isQuaternion ? angles_[key][static_cast<int>(channel)] : curve_->value(key)[channel];
}

double CurvePlot::valueAt(double frame, std::size_t channel) const {
    thread_local std::vector<double> value;
    value.resize(curve_->width);
    evaluate(*curve_, frame, value);
    if (!curve_->isQuaternion)
        return value[channel];
    const std::size_t after = curve_->firstAfter(frame);
    const std::size_t key = after > 0 ? after - 1 : 0;
    glm::dvec3 near = angles_[key];
    if (after > 0 && after < curve_->size() && curve_->eases[key] != Ease::Step)
        near = glm::mix(near, angles_[after],
                        (frame - curve_->frames[key]) / (curve_->frames[after] - curve_->frames[key]));
    return toEuler(quaternionOf(value), order_, near)[static_cast<int>(channel)];
}

glm::dvec3 CurvePlot::slopesInDegrees(std::size_t key, Side side) const {
    std::array<double, 4> ahead{};
    for (std::size_t i = 0; i < ahead.size(); ++i)
        ahead[i] = curve_->value(key)[i] + nudgeFrames * slopeAt(*curve_, key, side, i);
    return (toEuler(quaternionOf(ahead), order_, angles_[key]) - angles_[key]) / nudgeFrames;
}

double CurvePlot::slope(std::size_t key, Side side, std::size_t channel) const {
    return curve_->isQuaternion ? slopesInDegrees(key, side)[static_cast<int>(channel)]
                                : slopeAt(*curve_, key, side, channel);
}

CurvePlot::Extent CurvePlot::extent(const KeyRange& keys, std::size_t channel) const {
    Extent result;
    auto [first, end] = keys;
    for (std::size_t level = 0; first < end; ++level, first /= blockSize, end /= blockSize) {
        const auto take = [&](std::size_t index) {
            if (level == 0)
                result.include(keyValue(index, channel));
            else
                result.include(blocks_[channel][level - 1][index]);
        };
        while (first < end && first % blockSize != 0)
            take(first++);
        while (first < end && end % blockSize != 0)
            take(--end);
    }
    return result;
}

void CurvePlot::shiftKey(Curve& copy, std::size_t key, std::span<const double> offsets) const {
    if (std::ranges::all_of(offsets, [](double offset) { return offset == 0; }))
        return;
    if (copy.isQuaternion) {
        const glm::dvec3 degrees = angles_[key] + glm::dvec3(offsets[0], offsets[1], offsets[2]);
        setKey(copy, copy.frames[key], xyzwOf(fromEuler(degrees, order_)), Ease::Linear);
        return;
    }
    for (std::size_t i = 0; i < copy.width; ++i)
        if (offsets[i] != 0)
            copy.value(key)[i] = tidy(copy.value(key)[i] + offsets[i]);
}

void CurvePlot::setSlope(Curve& copy, std::size_t key, Side side, std::size_t channel, double slope) const {
    std::vector<double> slopes(copy.width);
    if (copy.isQuaternion) {
        glm::dvec3 degrees = slopesInDegrees(key, side);
        degrees[static_cast<int>(channel)] = slope;
        const glm::dquat here = fromEuler(angles_[key], order_);
        const glm::dquat ahead = fromEuler(angles_[key] + degrees * nudgeFrames, order_);
        const double signedLength = glm::dot(here, quaternionOf(copy.value(key)));
        std::ranges::copy(xyzwOf((ahead - here) * (signedLength / nudgeFrames)), slopes.begin());
    } else {
        for (std::size_t i = 0; i < copy.width; ++i)
            slopes[i] = i == channel ? slope : slopeAt(copy, key, side, i);
    }
    playset::setSlope(copy, key, side, slopes);
}

} // namespace playset
