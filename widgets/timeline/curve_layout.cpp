#include "widgets/timeline/curve_layout.h"

#include <QLineF>

namespace playset {

namespace {

constexpr double reachPixels = 8;

/// Of the keys, and of what overshoots between them where there are few.
CurvePlot::Extent extentOf(const Channel& channel, const KeyRange& keys) {
    constexpr int samples = 128;
    CurvePlot::Extent extent = channel.plot->extent(keys, channel.id.second);
    const std::vector<double>& frames = channel.curve().frames;
    for (int i = 1; i < samples && !keys.empty(); ++i)
        extent.include(channel.plot->valueAt(
            std::lerp(frames[keys.first], frames[keys.end - 1], double{1} * i / samples), channel.id.second));
    return extent;
}

} // namespace

double CurveLayout::yOf(const Channel& channel, double value) const {
    // Far beyond the edges, painting would overflow its fixed-point coordinates.
    return std::clamp(yOfHeight((value - channel.middle) / channel.half), -1e4, 1e4);
}

QPointF CurveLayout::keyPoint(const Channel& channel, std::size_t key) const {
    return {time->xOf(channel.curve().frames[key]), yOf(channel, channel.valueOf(key))};
}

std::optional<QPointF> CurveLayout::handlePoint(const Channel& channel, std::size_t key, Side side) const {
    const Curve& curve = channel.curve();
    const bool leaves = side == Side::Out;
    if ((leaves ? key + 1 == curve.size() : key == 0) || curve.eases[leaves ? key : key - 1] == Ease::Step)
        return std::nullopt;
    const QPointF along(time->pixelsPerFrame,
                        -channel.plot->slope(key, side, channel.id.second) / channel.half * pixelsPerUnit());
    return keyPoint(channel, key) +
           along * ((leaves ? handlePixels : -handlePixels) / std::hypot(along.x(), along.y()));
}

double CurveLayout::slopeToward(const Channel& channel, std::size_t key, Side side, const QPointF& point) const {
    const QPointF arm = (point - keyPoint(channel, key)) * (side == Side::Out ? 1 : -1);
    return (-arm.y() / pixelsPerUnit() * channel.half) / (std::max(arm.x(), 2.0) / time->pixelsPerFrame);
}

KeyRange CurveLayout::keysBetween(const Channel& channel, double left, double right) const {
    if (channel.wave)
        return {};
    return {channel.curve().firstFrom(time->frameAt(left)), channel.curve().firstAfter(time->frameAt(right))};
}

std::vector<CurveLayout::Grip> CurveLayout::handles(const KeySelection& selected) const {
    std::vector<Grip> grips;
    for (std::size_t i = 0; i < channels.size() && countKeys(selected) <= mostHandles; ++i) {
        const Channel& channel = channels[i];
        const auto keys = selected.find(channel.id.first);
        if (channel.hidden || !channel.active || keys == selected.end())
            continue;
        const KeyRange inView = keysBetween(channel, 0, time->size.width() + handlePixels);
        keys->second.forEach([&](std::size_t key) {
            for (const Side side : {Side::In, Side::Out})
                if (const auto point =
                        key >= inView.first && key < inView.end ? handlePoint(channel, key, side) : std::nullopt)
                    grips.push_back({i, key, side, *point});
        });
    }
    return grips;
}

std::optional<CurveLayout::Grip> CurveLayout::gripAt(const QPointF& point, const KeySelection& selected) const {
    std::optional<Grip> nearest;
    double least = reachPixels;
    const auto consider = [&](const Grip& grip, double advantage) {
        if (const double distance = QLineF(point, grip.point).length() - advantage; distance < least) {
            least = distance;
            nearest = grip;
        }
    };
    for (const Grip& handle : handles(selected))
        consider(handle, 0);
    for (std::size_t i = 0; i < channels.size(); ++i) {
        const KeyRange near = keysBetween(channels[i], point.x() - reachPixels, point.x() + reachPixels);
        // Of keys that lie on each other, the one that is being worked on is meant.
        for (std::size_t key = near.first; key < near.end && !channels[i].hidden; ++key)
            consider({i, key, std::nullopt, keyPoint(channels[i], key)}, channels[i].active ? 0.5 : 0);
    }
    return nearest;
}

std::optional<std::size_t> CurveLayout::channelAt(const QPointF& point) const {
    std::optional<std::size_t> nearest;
    double least = reachPixels;
    for (std::size_t i = 0; i < channels.size(); ++i) {
        const Channel& channel = channels[i];
        const double y = yOf(channel, channel.plot->valueAt(time->frameAt(point.x()), channel.id.second));
        if (!channel.hidden && std::abs(y - point.y()) < least) {
            least = std::abs(y - point.y());
            nearest = i;
        }
    }
    return nearest;
}

void CurveLayout::normalise(bool on) {
    for (Channel& channel : channels) {
        const auto extent = on ? extentOf(channel, {0, channel.curve().size()}) : CurvePlot::Extent{-1, 1};
        channel.middle = (extent.low + extent.high) / 2;
        channel.half = extent.high - extent.low > 1e-5 ? (extent.high - extent.low) / 2 : 1;
    }
}

void CurveLayout::fit(const KeySelection& selected) {
    CurvePlot::Extent all;
    CurvePlot::Extent chosen;
    for (const Channel& channel : channels) {
        const auto include = [&](CurvePlot::Extent& heights, const KeyRange& keys) {
            const auto values = extentOf(channel, keys);
            heights.include(
                {(values.low - channel.middle) / channel.half, (values.high - channel.middle) / channel.half});
        };
        if (channel.hidden)
            continue;
        include(all, {0, channel.curve().size()});
        if (const auto keys = selected.find(channel.id.first); keys != selected.end() && channel.active)
            include(chosen, {keys->second.runs().front().first, keys->second.runs().back().end});
    }
    const CurvePlot::Extent& extent = chosen.high - chosen.low > 1e-5 ? chosen : all;
    if (extent.empty())
        return;
    const double margin =
        extent.high - extent.low > 1e-5 ? (extent.high - extent.low) * 0.14 : std::max(1.0, std::abs(extent.high) / 2);
    low = extent.low - margin;
    high = extent.high + margin;
}

} // namespace playset
