#include "core/scene/action_spans.h"

#include "core/scene/set_preview.h"

namespace playset {

std::vector<ActionSpan> actionSpans(const PreparedScene& scene) {
    std::vector<ActionSpan> spans(scene.actions.size());
    std::map<std::size_t, std::size_t> runningOn;
    for (const auto& [action, target, authored] : scene.actions) {
        spans[authored].end = action.atSeconds;
        if (action.kind == ActionKind::Seek)
            continue;
        if (const auto running = runningOn.extract(target))
            spans[running.mapped()].end = std::min(spans[running.mapped()].end, action.atSeconds);
        if (action.kind != ActionKind::Play)
            continue;
        const auto clip = scene.entities[target].set->findAlias(action.alias);
        const double lap = lapUnits(*clip) / unitsPerSecond;
        const bool ends = clip->mode == PlayMode::Once;
        spans[authored] = {ends ? action.atSeconds + lap : std::numeric_limits<double>::infinity(),
                           clip->blendUnits / unitsPerSecond, ends || std::isinf(lap) ? 0 : lap};
        runningOn[target] = authored;
    }
    return spans;
}

double sceneSeconds(const PreparedScene& scene) {
    constexpr double shortest = 8;
    constexpr double tail = 3;
    const std::vector<ActionSpan> spans = actionSpans(scene);
    double seconds = shortest;
    for (const PreparedAction& prepared : scene.actions) {
        const ActionSpan& span = spans[prepared.authored];
        seconds = std::max(seconds, (std::isinf(span.end) ? prepared.action.atSeconds + span.lap : span.end) + tail);
    }
    return std::ceil(seconds);
}

} // namespace playset
