#pragma once

#include "core/scene/scene_player.h"
#include "tests/core/scene/scenes.h"

namespace playset::test {

/// Linear over frames 0 to 30, which is one second. `target` is as in "'bone': 'Head'".
inline std::string keyed(const std::string& target, const std::string& values,
                         const std::string& property = "translation") {
    return "{" + target + ", 'property': '" + property + "', 'frames': [0, 30], 'values': [" + values +
           "], 'interpolation': 'linear'}";
}

/// From 0 to 1 along Y.
inline std::string boneRises(const std::string& name) {
    return keyed("'bone': '" + name + "'", "0, 0, 0, 0, 1, 0");
}

inline std::string partRises(const std::string& name) {
    return keyed("'part': '" + name + "'", "0, 0, 0, 0, 1, 0");
}

inline std::string clipOf(const std::string& tracks, const std::string& more = "") {
    return "{'model': 'body', 'tracks': [" + tracks + "]" + (more.empty() ? "" : ", " + more) + "}";
}

/// On the hero.
inline std::string act(const std::string& kind, double at, const std::string& more = "",
                       const std::string& clip = "wave") {
    return "{'action': '" + kind + "', 'at': " + formatNumber(at) + ", 'target': 'hero', 'clip': '" + clip + "'" +
           (more.empty() ? "" : ", " + more) + "}";
}

/// The stock assets, with these rig clips as `wave` and `other`; the set `nods`, whose `nod` takes the head along X at
/// 6 a second and whose `turn` takes the hips round Y at 270° a second; and `hinged`, with the joints handle and a/b.
inline ResolvedAssets layerAssets(const std::string& wave, const std::string& other = clipOf("")) {
    static const auto nods = setOf("{'alias': 'nod', 'source': 'Nod', 'blend': 0},"
                                   "{'alias': 'turn', 'source': 'Curve', 'blend': 0}");
    Model hinged;
    appendNode(hinged, {.name = "handle", .isJoint = true});
    appendNode(hinged, {.name = "a/b", .parent = 0, .isJoint = true});
    ResolvedAssets assets = stockAssets();
    assets["nods"].set = nods;
    assets["hinged"].model = std::make_shared<const Model>(hinged);
    const auto find = [&](const std::string& alias, const Reporter& place) { return findModel(assets, alias, place); };
    for (const auto& [alias, definition] : {std::pair("wave", wave), std::pair("other", other)}) {
        Diagnostics diagnostics;
        assets[alias].rig = prepareRig(readRigClip(jsonOf(definition)), find, Reporter(diagnostics, {}));
        if (hasErrors(diagnostics))
            throw std::invalid_argument(places(diagnostics));
    }
    return assets;
}

inline constexpr const char* noddingHero = "{'name': 'hero', 'model': {'asset': 'nods'}}";
inline constexpr const char* heroNods = "{'action': 'play', 'target': 'hero', 'name': 'nod'}";

/// A scene that plays. Whatever it cannot find, it throws.
class Show {
public:
    Show(const ResolvedAssets& assets, const std::string& entities, const std::string& timeline)
        : player_(prepare(assets, sceneText(entities, timeline))) {}
    /// The hero nods beneath the timeline.
    Show(const std::string& wave, const std::string& timeline, const std::string& others = "")
        : Show(layerAssets(wave), noddingHero + (others.empty() ? "" : ", " + others), heroNods + (", " + timeline)) {}

    Show& at(double seconds) {
        player_.advanceTo(seconds);
        return *this;
    }

    World& world() { return player_.world(); }

    std::size_t indexOf(const std::string& name) {
        for (std::size_t i = 0; i < world().size(); ++i)
            if (world()[i].name == name && !world()[i].removed)
                return i;
        throw std::invalid_argument("no entity " + name);
    }

    WorldEntity& entity(const std::string& name) { return world()[indexOf(name)]; }
    glm::dvec3 local(const std::string& name) { return entity(name).placement.translation; }
    glm::dvec3 inWorld(const std::string& name) { return world().worldMatrix(indexOf(name))[3]; }
    Transform bone(std::size_t node, const std::string& name = "hero") { return entity(name).pose()->locals.at(node); }
    glm::dvec3 head() { return bone(Head).translation; }
    const LayerPlayer& layer() { return world().layers().at(0).player(); }

    /// With spaces between them.
    std::string spawnedNames() {
        std::string names;
        for (std::size_t i = 0; i < world().size(); ++i)
            if (world()[i].isSpawned && !world()[i].removed)
                names += (names.empty() ? "" : " ") + world()[i].name;
        return names;
    }

    std::string takeEvents() {
        std::string names;
        for (const WorldEvent& event : world().takeEvents())
            names += (names.empty() ? "" : " ") + event.alias + ":" + event.name;
        return names;
    }

private:
    static std::shared_ptr<const PreparedScene> prepare(const ResolvedAssets& assets, const std::string& definition) {
        const auto verdict = judgeScene(definition, assets);
        if (!verdict.value)
            throw std::invalid_argument(places(verdict.diagnostics));
        return verdict.value;
    }

    ScenePlayer player_;
};

} // namespace playset::test
