#pragma once

#include "widgets/timeline/timeline_model.h"

#include <QRectF>

namespace playset {

/// Where frames and rows lie in the widget. Painting and the mouse share it.
struct TimelineLayout {
    static constexpr double headerWidth = 156;
    static constexpr double rulerHeight = 24;
    /// Keys closer than this look like one, and cost like one.
    static constexpr double grainPixels = 6;

    double rowHeight = 26;

    QSizeF size;
    double scrollY = 0;
    /// The frame at the header's edge.
    double firstFrame = 0;
    double pixelsPerFrame = 10;

    [[nodiscard]] double xOf(double frame) const { return headerWidth + ((frame - firstFrame) * pixelsPerFrame); }
    [[nodiscard]] double frameAt(double x) const { return firstFrame + ((x - headerWidth) / pixelsPerFrame); }
    [[nodiscard]] QRectF lanes() const {
        return {QPointF(headerWidth, rulerHeight), QPointF(size.width(), size.height())};
    }
    [[nodiscard]] QRectF rowRect(std::size_t row) const;
    /// It may be past the last row.
    [[nodiscard]] std::size_t rowAt(double y) const;
    /// What a click must hit to take the key.
    [[nodiscard]] QRectF keyRect(std::size_t row, TimelineRow::Style style, const TimelineKey& key) const;

    /// The row's keys between two places on the screen, and those that reach in from just beyond.
    [[nodiscard]] std::vector<TimelineKey> keysOf(const TimelineModel& model, std::size_t row, double left,
                                                  double right) const;

    void fit(double lengthFrames);
    void zoom(double factor, double aroundX);
};

} // namespace playset
