#include "widgets/timeline/timeline_painter.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/timeline/key_shapes.h"

#include <QPainter>

namespace playset {
namespace {

constexpr qsizetype longestLabel = 200;

class TimelinePainter {
public:
    TimelinePainter(QPainter& painter, const TimelineModel& model, const TimelineLayout& layout, const Flashes& flashes)
        : painter_(painter), model_(model), layout_(layout), flashes_(flashes), selected_(model.selection()) {}

    void paint(bool inSeconds) {
        const QRectF all({}, layout_.size);
        const std::vector<TimelineRow> rows = model_.rows();
        painter_.fillRect(all, theme().panel);
        if (rows.empty()) {
            painter_.setPen(theme().dim);
            painter_.drawText(all, Qt::AlignCenter | Qt::TextWordWrap, model_.placeholder());
            return;
        }
        paintAxis(inSeconds, [&] {
            const std::size_t end = std::min(rows.size(), layout_.rowAt(all.bottom()) + 1);
            for (std::size_t row = layout_.rowAt(layout_.lanes().top()); row < end; ++row)
                paintRow(row, rows[row]);
        });
    }

    void paintAxis(bool inSeconds, const std::function<void()>& paintLanes) {
        const QRectF lanes = layout_.lanes();
        const QRectF timed(QPointF(lanes.left(), 0), lanes.bottomRight());
        painter_.fillRect(lanes, theme().window);
        painter_.fillRect(lanes & across({0, model_.length()}), theme().field);
        painter_.setClipRect(timed);
        if (const auto loop = model_.loopRange())
            paintLoop(across(*loop));
        paintRuler(inSeconds ? model_.framesPerSecond() : 1, inSeconds);
        paintLanes();
        painter_.setClipRect(timed);
        paintPlayhead(inSeconds);
    }

private:
    [[nodiscard]] QRectF across(const FrameRange& range) const {
        const auto xOf = [this](double frame) { return std::clamp(layout_.xOf(frame), -1e4, 1e5); };
        return {QPointF(xOf(range.first), 0), QPointF(xOf(range.last), layout_.size.height())};
    }

    void paintLoop(const QRectF& span) {
        painter_.fillRect(span, withAlpha(theme().event, 0.07));
        painter_.fillRect(QRectF(span.left(), 0, span.width(), 4), theme().event);
        for (const double x : {span.left() - 1, span.right() - 1})
            painter_.fillRect(QRectF(x, 0, 3, TimelineLayout::rulerHeight), theme().event);
    }

    void paintHeader(const QRectF& rect, const TimelineRow& row) {
        if (row.highlighted)
            painter_.fillRect(rect, withAlpha(theme().selection, 0.55));
        const int top = static_cast<int>(rect.center().y()) - 8;
        int left = row.indented ? 22 : 10;
        if (row.fold != TimelineRow::Fold::None) {
            icon(row.fold == TimelineRow::Fold::Open ? "chevron-down" : "chevron-right")
                .paint(&painter_, QRect(3, top, 16, 16));
            left = 20;
        }
        if (!row.icon.isEmpty())
            icon(row.icon).paint(&painter_, QRect(left, top, 16, 16));
        left += 21;
        painter_.setPen(row.movable && !row.indented ? theme().text : theme().dim);
        write(QRectF(left, rect.top(), TimelineLayout::headerWidth - left - 4, rect.height()), row.label,
              Qt::ElideMiddle);
    }

    void paintCurveKey(const QRectF& box, const TimelineKey& key, const TimelineRow& row) {
        const QColor colour = colourOf(row, key, row.indented ? theme().dim : theme().text);
        painter_.drawPixmap((box.center() - QPointF(keyShapePixels, keyShapePixels) / 2).toPoint(),
                            keyShape(key.ease, colour, painter_.device()->devicePixelRatioF()));
    }

    void paintRuler(double framesPerUnit, bool inSeconds) {
        const double pixelsPerUnit = layout_.pixelsPerFrame * framesPerUnit;
        const double major = roundStep(std::max(56 / pixelsPerUnit, inSeconds ? 0.01 : 1));
        const int divisions = static_cast<int>(inSeconds ? 5 : std::min(major, major == 20 ? 4.0 : 5.0));
        const double minor = major / divisions;
        const auto first = static_cast<std::int64_t>(std::max(0.0, layout_.firstFrame / framesPerUnit / minor));
        const double bottom = TimelineLayout::rulerHeight;
        const QRectF flag = playheadFlag(inSeconds).first;
        for (std::int64_t tick = first;; ++tick) {
            const double units = static_cast<double>(tick) * minor;
            const double x = std::round(layout_.xOf(units * framesPerUnit));
            if (x > layout_.size.width())
                break;
            const bool isMajor = tick % divisions == 0;
            painter_.fillRect(QRectF(x, bottom - (isMajor ? 6 : 3), 1, isMajor ? 6 : 3), theme().faint);
            painter_.fillRect(QRectF(x, bottom, 1, layout_.size.height()),
                              withAlpha(theme().line, isMajor ? 0.7 : 0.22));
            if (!isMajor || x + 16 >= layout_.size.width())
                continue;
            const QString text = inSeconds ? TimelineModel::tr("%1 s").arg(displayNumber(units)) : displayNumber(units);
            // Half a number beside the playhead's would read as part of it.
            const double halfWidth = painter_.fontMetrics().horizontalAdvance(text) / 2.0;
            if (x + halfWidth < flag.left() - 4 || x - halfWidth > flag.right() + 4) {
                painter_.setPen(theme().dim);
                painter_.drawText(QRectF(x - 40, 1, 80, bottom - 7), Qt::AlignCenter, text);
            }
        }
    }

    void paintRow(std::size_t index, const TimelineRow& row) {
        const QRectF rect = layout_.rowRect(index);
        const QRectF lanes = layout_.lanes();
        painter_.setClipRect(QRectF(QPointF(0, lanes.top()), lanes.bottomRight()));
        painter_.fillRect(QRectF(0, rect.bottom() - 1, rect.width(), 1), withAlpha(theme().line, 0.6));
        paintHeader(rect, row);
        painter_.setClipRect(lanes);

        model_.paintBehind(painter_, index, layout_);
        std::vector<TimelineKey> keys = layout_.keysOf(model_, index, 0, rect.right());
        std::ranges::stable_sort(keys, {}, &TimelineKey::frame);
        if (keys.empty()) {
            painter_.setPen(withAlpha(theme().dim, 0.85));
            write(rect.adjusted(TimelineLayout::headerWidth + 34, 0, 0, 0), row.hint);
        }
        painter_.setRenderHint(QPainter::Antialiasing);
        double paintedUpTo = -1e9;
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const QRectF box = layout_.keyRect(index, row.style, keys[i]);
            if (row.style == TimelineRow::Style::Bars && keys[i].endFrame > keys[i].frame) {
                paintBar(box, keys[i], colourOf(row, keys[i], theme().accent));
            } else if (row.style != TimelineRow::Style::Keys) {
                // Markers on one frame hide each other, so the uppermost names them all.
                if (i + 1 < keys.size() && keys[i + 1].frame == keys[i].frame && keys[i + 1].endFrame <= keys[i].frame)
                    keys[i + 1].label = keys[i].label.left(longestLabel) + ", " + keys[i + 1].label;
                const double room = i + 1 < keys.size() ? layout_.xOf(keys[i + 1].frame) - 9 : rect.right();
                paintMarker(box, keys[i], row, room);
            } else if (row.movable) {
                paintCurveKey(box, keys[i], row);
                const QRect beside(static_cast<int>(box.right()) + 1, static_cast<int>(rect.top()) + 1, 28,
                                   static_cast<int>(rect.height()) - 3);
                if (i + 1 == keys.size() || layout_.xOf(keys[i + 1].frame) > beside.right() + 6)
                    keys[i].picture.paint(&painter_, beside, Qt::AlignLeft | Qt::AlignVCenter);
            } else if (box.left() >= paintedUpTo + 3) {
                // Keys closer than a few pixels look like one, and cost like one.
                paintedUpTo = box.left();
                paintShape(box.center(), {{0, -3.5}, {3.5, 0}, {0, 3.5}, {-3.5, 0}}, theme().faint);
            }
        }
        painter_.setRenderHint(QPainter::Antialiasing, false);
    }

    [[nodiscard]] bool isSelected(const TimelineRow& row, const TimelineKey& key) const {
        return row.movable && key.isIn(selected_);
    }

    [[nodiscard]] QColor colourOf(const TimelineRow& row, const TimelineKey& key, const QColor& plain) const {
        if (isSelected(row, key))
            return theme().highlight;
        return key.faulty ? theme().error : plain;
    }

    void paintShape(const QPointF& centre, const QPolygonF& shape, const QColor& colour, const QPen& edge = Qt::NoPen) {
        painter_.setPen(edge);
        painter_.setBrush(colour);
        painter_.drawPolygon(shape.translated(centre));
    }

    void paintMarker(const QRectF& box, const TimelineKey& key, const TimelineRow& row, double labelEnd) {
        const QColor colour = colourOf(row, key, theme().event);
        const auto flash = flashes_.find(key.id);
        const double glow = flash != flashes_.end() ? flash->second : 0;
        if (glow > 0) {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(withAlpha(colour, 0.6 * glow));
            painter_.drawEllipse(box.center(), 17 - (6 * glow), 17 - (6 * glow));
        }
        paintShape(box.center(), {{-5, -7}, {5, -7}, {5, 2}, {0, 8}, {-5, 2}}, glow > 0.4 ? theme().text : colour,
                   isSelected(row, key) ? QPen(theme().text, 1.2) : QPen(Qt::NoPen));
        painter_.setPen(key.faulty ? theme().error : theme().text);
        write(QRectF(QPointF(box.right() + 2, box.top()), QPointF(labelEnd, box.bottom())),
              key.faulty ? "⚠ " + key.label : key.label);
    }

    void paintBar(const QRectF& box, const TimelineKey& key, const QColor& colour) {
        const QRectF bar = box.adjusted(0.5, 0.5, -1.5, -0.5);
        painter_.setPen(QPen(colour, colour == theme().highlight ? 2 : 1));
        painter_.setBrush(withAlpha(colour, 0.3));
        painter_.drawRoundedRect(bar, 3, 3);
        if (const double fade = std::min(key.fadeFrames * layout_.pixelsPerFrame, bar.width()); fade > 1)
            paintShape(bar.topLeft(), {{0, 0}, {fade, 0}, {0, bar.height()}}, withAlpha(theme().window, 0.6));
        if (const double lap = key.lapFrames * layout_.pixelsPerFrame; lap > 8) {
            const double start = layout_.xOf(key.frame);
            const double end = std::min(bar.right() - 2, layout_.size.width());
            for (double laps = std::max(1.0, std::ceil(-start / lap)); start + laps * lap < end;)
                painter_.fillRect(QRectF(start + (laps++ * lap), bar.bottom() - 5, 1, 5), colour);
        }
        painter_.setPen(theme().text);
        write((bar & layout_.lanes()).adjusted(7, 0, -2, 0), key.faulty ? "⚠ " + key.label : key.label);
    }

    [[nodiscard]] std::pair<QRectF, QString> playheadFlag(bool inSeconds) const {
        const double frame = model_.position();
        const double x = std::round(std::clamp(layout_.xOf(frame), -1e4, 1e5));
        const QString text = inSeconds ? QLocale().toString(frame / model_.framesPerSecond(), 'f', 2)
                                       : displayNumber(frame, model_.playing() ? 0 : 1);
        const double width = std::max(painter_.fontMetrics().horizontalAdvance(text) + 12, 24);
        return {QRectF(x + 0.5 - (width / 2), 2, width, TimelineLayout::rulerHeight - 7), text};
    }

    void paintPlayhead(bool inSeconds) {
        const auto [flag, text] = playheadFlag(inSeconds);
        painter_.fillRect(QRectF(flag.center().x() - 1, flag.bottom(), 2, layout_.size.height()), theme().accent);
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(theme().accent);
        painter_.drawRoundedRect(flag, 4, 4);
        painter_.setPen(Qt::white);
        painter_.drawText(flag, Qt::AlignCenter, text);
    }

    void write(const QRectF& box, const QString& text, Qt::TextElideMode elision = Qt::ElideRight) {
        if (box.width() > 12)
            painter_.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                              painter_.fontMetrics().elidedText(text, elision, static_cast<int>(box.width())));
    }

    QPainter& painter_;
    const TimelineModel& model_;
    const TimelineLayout& layout_;
    const Flashes& flashes_;
    Selection selected_;
};

} // namespace

double roundStep(double least) {
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    for (const double multiple : {1, 2, 5})
        if (multiple * decade >= least)
            return multiple * decade;
    return 10 * decade;
}

void paintTimeAxis(QPainter& painter, const TimelineModel& model, const TimelineLayout& layout, bool inSeconds,
                   const std::function<void()>& paintLanes) {
    TimelinePainter(painter, model, layout, {}).paintAxis(inSeconds, paintLanes);
}

void paintTimeline(QPainter& painter, const TimelineModel& model, const TimelineLayout& layout, const Flashes& flashes,
                   bool inSeconds) {
    TimelinePainter(painter, model, layout, flashes).paint(inSeconds);
}

} // namespace playset
