#include "widgets/timeline/timeline_model.h"

namespace playset {

TimelineModel::TimelineModel() {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &TimelineModel::tick);
}

void TimelineModel::mark(Selection& selection, std::size_t /*row*/, const TimelineKey& key, bool selected) const {
    if (selected)
        selection.keys.insert(key.id);
    else
        selection.keys.erase(key.id);
}

std::optional<double> TimelineModel::adjacentKey(int direction) const {
    const double here = position();
    const std::vector<TimelineRow> all = rows();
    // The keys that can be edited are the ones to visit; the others only where there are none.
    for (const bool movable : {true, false}) {
        bool hasKeys = false;
        double nearest = direction > 0 ? length() : 0;
        for (std::size_t row = 0; row < all.size(); ++row) {
            if (all[row].movable != movable)
                continue;
            for (const TimelineKey& key : keys(row, 0, length())) {
                hasKeys = true;
                if ((key.frame - here) * direction > 1e-3 && (key.frame - nearest) * direction < 0)
                    nearest = key.frame;
            }
        }
        if (hasKeys)
            return nearest;
    }
    return std::nullopt;
}

void TimelineModel::play() {
    if (!canPlay())
        return;
    begin();
    sinceTick_.start();
    timer_.start();
    Q_EMIT playingChanged();
    Q_EMIT positionChanged();
}

void TimelineModel::pause() {
    if (!playing())
        return;
    timer_.stop();
    Q_EMIT playingChanged();
    Q_EMIT positionChanged();
}

void TimelineModel::stop() {
    pause();
    rewind();
    Q_EMIT playingChanged();
    Q_EMIT positionChanged();
}

void TimelineModel::tick() {
    // Driven by the clock, so that slow drawing drops frames and keeps the pace. A long stall is not made up.
    const double seconds = std::min(static_cast<double>(sinceTick_.nsecsElapsed()) * 1e-9, 0.25);
    sinceTick_.start();
    if (advance(seconds * rate_))
        Q_EMIT positionChanged();
    else
        pause();
}

} // namespace playset
