#pragma once

#include "widgets/timeline/timeline_layout.h"

class QPainter;

namespace playset {

/// How brightly each key that has just fired still glows, from 1 down to 0.
using Flashes = std::map<std::size_t, double>;

void paintTimeline(QPainter& painter, const TimelineModel& model, const TimelineLayout& layout, const Flashes& flashes,
                   bool inSeconds);

} // namespace playset
