#pragma once

#include "widgets/timeline/timeline_layout.h"

class QPainter;

namespace playset {

/// How brightly each key that has just fired still glows, from 1 down to 0.
using Flashes = std::map<std::size_t, double>;

/// The smallest of 1, 2, 5, 10, 20… that is at least `least`.
double roundStep(double least);

/// The ruler, the grid and the loop range, and over whatever `paintLanes` adds, the playhead.
void paintTimeAxis(QPainter& painter, const TimelineModel& model, const TimelineLayout& layout, bool inSeconds,
                   const std::function<void()>& paintLanes);

void paintTimeline(QPainter& painter, const TimelineModel& model, const TimelineLayout& layout, const Flashes& flashes,
                   bool inSeconds);

} // namespace playset
