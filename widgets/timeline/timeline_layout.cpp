#include "widgets/timeline/timeline_layout.h"

namespace playset {

QRectF TimelineLayout::rowRect(std::size_t row) const {
    return {0, rulerHeight + (static_cast<double>(row) * rowHeight) - scrollY, size.width(), rowHeight};
}

std::size_t TimelineLayout::rowAt(double y) const {
    return static_cast<std::size_t>(std::max(0.0, (y - rulerHeight + scrollY) / rowHeight));
}

QRectF TimelineLayout::keyRect(std::size_t row, TimelineRow::Style style, const TimelineKey& key) const {
    constexpr double reach = 7;
    const QRectF lane = rowRect(row).adjusted(0, 3, 0, -3);
    // Far beyond the edges, painting would overflow its fixed-point coordinates.
    const auto clipped = [this](double frame) { return std::clamp(xOf(frame), -1e4, size.width() + 1e4); };
    const double x = clipped(key.frame);
    if (style == TimelineRow::Style::Bars && key.endFrame > key.frame)
        return {x, lane.top(), std::max(clipped(key.endFrame) - x, 2 * reach), lane.height()};
    return {x - reach, lane.top(), 2 * reach, lane.height()};
}

std::vector<TimelineKey> TimelineLayout::keysOf(const TimelineModel& model, std::size_t row, double left,
                                                double right) const {
    constexpr double margin = 20;
    return model.shownKeys(row, {frameAt(left - margin), frameAt(right + margin)}, grainPixels / pixelsPerFrame);
}

void TimelineLayout::fit(double lengthFrames) {
    constexpr double leftMargin = 20;
    constexpr double rightMargin = 36;
    pixelsPerFrame =
        std::max(size.width() - headerWidth - leftMargin - rightMargin, 50.0) / std::max(lengthFrames, 1.0);
    firstFrame = -leftMargin / pixelsPerFrame;
}

void TimelineLayout::zoom(double factor, double aroundX) {
    const double anchor = frameAt(aroundX);
    pixelsPerFrame =
        std::clamp(pixelsPerFrame * factor, std::min(pixelsPerFrame, 1e-4), std::max(pixelsPerFrame, 400.0));
    firstFrame = anchor - (aroundX - headerWidth) / pixelsPerFrame;
}

} // namespace playset
