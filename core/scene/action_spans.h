#pragma once

#include "core/scene/prepared_scene.h"

namespace playset {

/// How long an action has its effect, in seconds: what the timeline draws as a bar.
struct ActionSpan {
    /// Infinite for a loop that nothing ends.
    double end = 0;
    double fade = 0;
    /// One pass through a repeating clip; otherwise 0.
    double lap = 0;
};

/// By the actions' authored places.
std::vector<ActionSpan> actionSpans(const PreparedScene& scene);

/// Long enough to watch every action, with a few laps of the loops that never end.
double sceneSeconds(const PreparedScene& scene);

} // namespace playset
