#pragma once

#include "core/curves/curve_plot.h"
#include "widgets/timeline/sine_wave.h"
#include "widgets/timeline/timeline_layout.h"

#include <QColor>

namespace playset {

/// One line of the curve editor.
struct Channel {
    /// The curve's place in the sheet, and the channel of its plot.
    using Id = std::pair<std::size_t, std::size_t>;
    Id id;
    std::shared_ptr<const CurvePlot> plot;
    QString label;
    QColor colour;
    bool hidden = false;
    /// Its selected keys are the ones that a drag moves up and down.
    bool active = true;
    /// A value v is drawn at the height of (v − middle) / half.
    double middle = 0;
    double half = 1;
    /// With this, the plot's keys are mere samples.
    std::optional<SineWave> wave;

    [[nodiscard]] const Curve& curve() const { return *plot->curve(); }
    [[nodiscard]] double valueOf(std::size_t key) const { return plot->keyValue(key, id.second); }
};

/// Where values lie in the curve editor. Painting and the mouse share it.
struct CurveLayout {
    static constexpr double handlePixels = 38;
    /// More selected keys than this show no tangents.
    static constexpr std::size_t mostHandles = 150;

    const TimelineLayout* time = nullptr;
    /// The heights at the bottom and the top of the lanes.
    double low = -1;
    double high = 1;
    std::vector<Channel> channels;

    [[nodiscard]] double pixelsPerUnit() const { return time->lanes().height() / (high - low); }
    [[nodiscard]] double yOfHeight(double height) const {
        return time->lanes().bottom() - ((height - low) * pixelsPerUnit());
    }
    [[nodiscard]] double heightAt(double y) const { return low + ((time->lanes().bottom() - y) / pixelsPerUnit()); }
    [[nodiscard]] double yOf(const Channel& channel, double value) const;
    [[nodiscard]] QPointF keyPoint(const Channel& channel, std::size_t key) const;
    /// Nothing where there is no segment, or it is a step.
    [[nodiscard]] std::optional<QPointF> handlePoint(const Channel& channel, std::size_t key, Side side) const;
    /// Of the line from the key toward that point, per frame.
    [[nodiscard]] double slopeToward(const Channel& channel, std::size_t key, Side side, const QPointF& point) const;
    [[nodiscard]] KeyRange keysBetween(const Channel& channel, double left, double right) const;

    struct Grip {
        std::size_t channel = 0;
        std::size_t key = 0;
        /// Of a tangent; nothing for the key itself.
        std::optional<Side> side;
        QPointF point;
    };
    /// Of the selected keys that are in view.
    [[nodiscard]] std::vector<Grip> handles(const KeySelection& selected) const;
    [[nodiscard]] std::optional<Grip> gripAt(const QPointF& point, const KeySelection& selected) const;
    [[nodiscard]] std::optional<std::size_t> channelAt(const QPointF& point) const;

    struct SineGrip {
        std::size_t channel = 0;
        SineWave::Handle handle = SineWave::Handle::Amplitude;
        QPointF point;
    };
    [[nodiscard]] std::vector<SineGrip> sineGrips() const;
    [[nodiscard]] std::optional<SineGrip> sineGripAt(const QPointF& point) const;

    /// Gives each channel the range from −1 to 1, or with `on` false, its own values.
    void normalise(bool on);
    /// To the selected keys if they span a range, else to all.
    void fit(const KeySelection& selected);
};

void paintCurves(QPainter& painter, const CurveLayout& layout, const KeySelection& selected, bool showsValues);
void paintSineGrips(QPainter& painter, const CurveLayout& layout, double framesPerSecond);
void paintChannelList(QPainter& painter, const CurveLayout& layout);

} // namespace playset
