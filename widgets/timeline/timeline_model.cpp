#include "widgets/timeline/timeline_model.h"

namespace playset {

TimelineModel::TimelineModel() {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &TimelineModel::tick);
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
