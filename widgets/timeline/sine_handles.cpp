#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/curve_sheet.h"
#include "widgets/timeline/curve_view.h"

namespace playset {

std::vector<CurveLayout::SineGrip> CurveLayout::sineGrips() const {
    using enum SineWave::Handle;
    std::vector<SineGrip> grips;
    for (std::size_t i = 0; i < channels.size(); ++i) {
        const Channel& channel = channels[i];
        if (!channel.wave || channel.hidden)
            continue;
        for (const SineWave::Handle handle : {Amplitude, Phase, Period}) {
            const double frame = channel.wave->frameOf(handle);
            grips.push_back({i, handle, {time->xOf(frame), yOf(channel, channel.wave->valueAt(frame))}});
        }
    }
    return grips;
}

std::optional<CurveLayout::SineGrip> CurveLayout::sineGripAt(const QPointF& point) const {
    std::optional<SineGrip> nearest;
    double least = 9;
    for (const SineGrip& grip : sineGrips()) {
        if (const double distance = QLineF(point, grip.point).length(); distance < least) {
            least = distance;
            nearest = grip;
        }
    }
    return nearest;
}

void paintSineGrips(QPainter& painter, const CurveLayout& layout, double framesPerSecond) {
    painter.setClipRect(layout.time->lanes());
    painter.setRenderHint(QPainter::Antialiasing);
    QRegion written;
    for (const CurveLayout::SineGrip& grip : layout.sineGrips()) {
        const Channel& channel = layout.channels[grip.channel];
        const SineWave wave = channel.wave.value_or(SineWave());
        painter.setPen(QPen(theme().text, 1.2));
        painter.setBrush(channel.colour);
        painter.drawEllipse(grip.point, 4.5, 4.5);
        const std::array words{CurveView::tr("↕ amplitude %1").arg(displayNumber(wave.amplitude, 3)),
                               CurveView::tr("↔ phase %1").arg(displayNumber(wave.phase, 2)),
                               CurveView::tr("↔ period %1").arg(displaySeconds(wave.periodFrames / framesPerSecond))};
        const QString& text = words.at(static_cast<std::size_t>(grip.handle));
        QRect box(grip.point.toPoint() + QPoint(8, -17), QSize(painter.fontMetrics().horizontalAdvance(text) + 4, 16));
        if (box.right() > layout.time->lanes().right())
            box.translate(-box.width() - 16, 0);
        if (written.intersects(box) || box.top() < layout.time->lanes().top())
            box.translate(0, 18);
        if (written.intersects(box))
            continue;
        written += box;
        painter.fillRect(box, withAlpha(theme().panel, 0.75));
        painter.setPen(channel.colour);
        painter.drawText(box, Qt::AlignCenter, text);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void CurveView::pullSine(const Pull& pull, const CurveLayout::SineGrip& grip, Qt::KeyboardModifiers modifiers,
                         Gesture gesture) {
    const Channel& channel = pull.before.channels[grip.channel];
    const SineWave wave = channel.wave.value_or(SineWave());
    const QPointF moved = pull.now - pull.start;
    const double from = wave.frameOf(grip.handle);
    const double frames = snapped(from + (moved.x() / layout_.pixelsPerFrame), modifiers) - from;
    sheet()->editWave(channel.id.first,
                      wave.dragged(grip.handle, frames, -moved.y() / pull.before.pixelsPerUnit() * channel.half),
                      gesture);
}

void CurveSheet::paintBehind(QPainter& painter, std::size_t row, const TimelineLayout& layout) const {
    // The summary would be a tangle of them all.
    if (row <= ownRows_.size())
        return;
    const QRectF rect = layout.rowRect(row);
    const auto first = static_cast<int>(std::max(layout.xOf(0), TimelineLayout::headerWidth));
    const auto last = static_cast<int>(std::clamp(layout.xOf(length()), 0.0, rect.right()));
    for (const std::size_t index : sources_.at(row - ownRows_.size()).curves) {
        const SheetCurve& curve = curves_[index];
        if (!curve.wave || curve.channels.empty())
            continue;
        const double height =
            curve.wave->amplitude == 0 ? 0 : std::copysign(rect.height() * 0.3, curve.wave->amplitude);
        const SineWave drawn{height, curve.wave->periodFrames, curve.wave->phase};
        QPolygonF line;
        for (int x = first; x <= last; x += 2)
            line.append({static_cast<double>(x), rect.center().y() - drawn.valueAt(layout.frameAt(x))});
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(curve.channels.front().second, 1.2));
        painter.drawPolyline(line);
        painter.restore();
    }
}

} // namespace playset
