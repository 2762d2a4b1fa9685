#pragma once

#include "core/scene/prepared_scene.h"
#include "tests/support/checks.h"
#include "tests/support/rigs.h"

namespace playset::test {

inline Verdict<PreparedScene> judgeScene(const std::string& definition, const ResolvedAssets& assets) {
    Verdict<PreparedScene> verdict;
    verdict.value = prepareScene(readScene(jsonOf(definition)), assets, Reporter(verdict.diagnostics, {}));
    return verdict;
}

inline std::string sceneText(const std::string& entities, const std::string& timeline = "") {
    return "{'entities': [" + entities + "], 'timeline': [" + timeline + "]}";
}

/// The walker as `body` and, not animated, as `statue`; the sets `moves`, which applies root motion, and `inPlace`,
/// which extracts it; the prefab `squad`; a model `stranger` that no set fits; and `broken`, which had errors.
inline const ResolvedAssets& stockAssets() {
    static const ResolvedAssets assets = [] {
        const std::string clips =
            "{'alias': 'walk', 'source': 'Walk', 'events': [{'name': 'left', 'time': 0, 'unit': 'frames'},"
            "                                               {'name': 'right', 'time': 30, 'unit': 'frames'}]},"
            "{'alias': 'curve', 'source': 'Curve', 'mode': 'ping-pong', 'speed': -1.5,"
            " 'events': [{'name': 'turn', 'time': 1, 'unit': 'normalized'}]},"
            "{'alias': 'run', 'source': 'Run', 'mode': 'once', 'events': [{'name': 'done', 'time': 30, 'unit': "
            "'frames'}]},"
            "{'alias': 'nod', 'source': 'Nod', 'blend': 20}";
        ResolvedAssets stock{{"body", {.model = walker(), .animated = true}},
                             {"statue", {.model = walker()}},
                             {"stranger", {.model = std::make_shared<const Model>(), .animated = true}},
                             {"moves", {.set = setOf(clips, "{'mode': 'apply', 'bone': 'Hips'}")}},
                             {"inPlace", {.set = setOf(clips, "{'mode': 'extract', 'bone': 'Hips'}")}},
                             {"broken", {}}};
        const std::string squad = sceneText("{'name': 'flag', 'parent': 'leader', 'position': [0, 2, 0]},"
                                            "{'name': 'leader', 'model': {'asset': 'moves'}, 'position': [0, 0, 1]}",
                                            "{'action': 'play', 'target': 'leader', 'name': 'walk'}");
        stock["squad"].scene = judgeScene(squad, stock).value;
        return stock;
    }();
    return assets;
}

} // namespace playset::test
