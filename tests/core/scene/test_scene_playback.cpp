#include "core/scene/scene_player.h"
#include "tests/core/scene/scenes.h"
#include "tests/support/properties.h"

using namespace playset;
using namespace playset::test;

namespace {

constexpr const char* heroAndGuard = "{'name': 'hero', 'model': {'asset': 'moves'}},"
                                     "{'name': 'guard', 'model': {'asset': 'body', 'animationSet': 'inPlace'}}";

ScenePlayer playerOf(const std::string& timeline, const std::string& entities = heroAndGuard) {
    const auto verdict = judgeScene(sceneText(entities, timeline), stockAssets());
    if (!verdict.value)
        throw std::invalid_argument(places(verdict.diagnostics));
    return ScenePlayer(verdict.value);
}

std::string action(double at, const std::string& kind, const std::string& target, const std::string& more = "") {
    return "{'at': " + formatNumber(at) + ", 'action': '" + kind + "', 'target': '" + target + "'" + more + "}";
}

std::string play(double at, const std::string& target, const std::string& alias, const std::string& more = "") {
    return action(at, "play", target, ", 'name': '" + alias + "'" + more);
}

std::size_t indexOf(const ScenePlayer& player, const char* name) {
    return player.scene()->findEntity(name).value();
}

WorldEntity& entity(ScenePlayer& player, const char* name) {
    return player.world()[indexOf(player, name)];
}

SetPlayer& hero(ScenePlayer& player) {
    return entity(player, "hero").player.value();
}

std::string firedUpTo(ScenePlayer& player, double seconds) {
    player.advanceTo(seconds);
    std::string text;
    for (const WorldEvent& event : player.world().takeEvents())
        text += player.world()[event.entity].name + ":" + event.name + " ";
    return text;
}

std::string anyAction() {
    const double at = static_cast<double>(anyBelow(40)) / 10;
    const auto target = anyOf<std::string>({"hero", "guard"});
    switch (anyBelow(6)) {
    case 0:
        return action(at, anyOf<std::string>({"stop", "pause"}), target);
    case 1:
        return action(at, "seek", target, ", 'time': " + anyOf<std::string>({"0", "0.5", "0.77", "9"}));
    default:
        return play(at, target, anyOf<std::string>({"walk", "curve", "run", "nod"}),
                    anyOf<std::string>({"", ", 'sync': true", ", 'restart': true"}));
    }
}

} // namespace

class TestScenePlayback : public QObject {
    Q_OBJECT

private slots:
    void nothingPlaysUnasked() {
        ScenePlayer player = playerOf("");
        QCOMPARE(firedUpTo(player, 5), "");
        QVERIFY(!player.world().moving());
    }

    void applyMovesTheEntityAndExtractOnlyReports() {
        ScenePlayer player = playerOf(play(0, "hero", "walk") + "," + play(0, "guard", "walk"));
        player.advanceTo(1);
        player.advanceTo(1.5);
        VERIFY_NEAR(entity(player, "hero").placement.translation, glm::dvec3(0, 0, 3));
        VERIFY_NEAR(entity(player, "guard").placement.translation, glm::dvec3(0, 0, 0));
        VERIFY_NEAR(entity(player, "guard").rootDelta.translation, glm::dvec3(0, 0, 1));
    }

    void anEntityTravelsInItsOwnFrame() {
        ScenePlayer player =
            playerOf(play(0, "hero", "walk"), "{'name': 'hero', 'model': {'asset': 'moves'}, 'rotation': [0, 1, 0, 1],"
                                              "'scale': [3, 3, 3], 'position': [0, 5, 0]}");
        player.advanceTo(1);
        VERIFY_NEAR(entity(player, "hero").placement.translation, glm::dvec3(6, 5, 0));
        VERIFY_NEAR(entity(player, "hero").rootDelta.translation, glm::dvec3(0, 0, 2));
    }

    void aStepIsSplitAtActionsWhichRunByTimeThenAsWritten() {
        ScenePlayer player =
            playerOf(play(1.25, "hero", "curve") + "," + play(1.25, "hero", "run") + "," + play(1, "hero", "walk"));
        QCOMPARE(firedUpTo(player, 10), "hero:left hero:done ");
        VERIFY_NEAR(entity(player, "hero").rootDelta.translation, glm::dvec3(0, 0, 0.5 + 3));
        QVERIFY(!player.world().moving());
    }

    void anActionAtTheEndOfAStepIsDoneButHasNotMoved() {
        for (const double rounded : {0.3 + 0.3 + 0.3, 0.9, 0.9 + 2e-16}) {
            ScenePlayer player = playerOf(play(0.9, "hero", "walk"));
            QCOMPARE(firedUpTo(player, rounded), "");
            QVERIFY(hero(player).playing());
            QCOMPARE(firedUpTo(player, 1), "hero:left ");
        }
    }

    void pausesSeeksInSecondsAndStops() {
        ScenePlayer player = playerOf(play(0, "hero", "walk") + "," + action(0.25, "pause", "hero") + "," +
                                      action(1, "seek", "hero", ", 'time': 0.75") + "," + play(2, "hero", "walk") +
                                      "," + action(2.1, "stop", "hero"));
        QCOMPARE(firedUpTo(player, 9), "hero:left ");
        VERIFY_NEAR(hero(player).cursor(), 51);
        VERIFY_NEAR(entity(player, "hero").placement.translation.z, 0.5 + 0.2);
    }

    void eventsOfAllEntitiesComeInOrderOfTime() {
        ScenePlayer player = playerOf(play(0, "guard", "walk") + "," + play(0.25, "hero", "walk"));
        QCOMPARE(firedUpTo(player, 1), "guard:left hero:left guard:right hero:right guard:left ");
    }

    void aClipsFirstEventFollowsThoseThatArriveAsItStarts() {
        ScenePlayer player = playerOf(play(0, "guard", "walk") + "," + play(0.5, "hero", "walk"));
        QCOMPARE(firedUpTo(player, 0.75), "guard:left guard:right hero:left ");
    }

    void aPrefabIsPlacedButItsTimelineIsNotPlayed() {
        ScenePlayer player =
            playerOf(play(0, "b/leader", "run"), "{'name': 'a', 'prefab': {'asset': 'squad'}, 'parent': 'b/flag'},"
                                                 "{'name': 'b', 'prefab': {'asset': 'squad'}, 'scale': [2, 2, 2]}");
        QCOMPARE(firedUpTo(player, 1), "b/leader:done ");
        const std::size_t flag = indexOf(player, "a/flag");
        VERIFY_NEAR(glm::dvec3(player.world().worldMatrix(flag)[3]), glm::dvec3(0, 8, 10));
        VERIFY_NEAR(player.world().worldMatrices()[flag], player.world().worldMatrix(flag));
    }

    void removingTakesTheChildrenAndEndsTheirActions() {
        ScenePlayer player = playerOf(play(0, "team/leader", "walk") + "," + action(0.6, "remove", "team") + "," +
                                          play(1, "team/leader", "run"),
                                      "{'name': 'team', 'prefab': {'asset': 'squad'}}, {'name': 'other'}");
        QCOMPARE(firedUpTo(player, 5), "team/leader:left team/leader:right ");
        QVERIFY(entity(player, "team/flag").removed);
        QVERIFY(!entity(player, "other").removed);
    }

    void playingUpToATimeAndJumpingThereAgree() {
        QVERIFY(alwaysHolds([] {
            std::string timeline = anyAction();
            for (std::size_t more = anyBelow(10); more > 0; --more)
                timeline += "," + anyAction();
            RC_LOG(timeline);
            ScenePlayer jumped = playerOf(timeline);
            ScenePlayer played = jumped;
            const double step = anyOf({1.0 / 60, 0.1, 0.25, anyBetween(0.01, 2)});
            std::string fired;
            for (int count = 1; count * step < 5; ++count)
                fired += firedUpTo(played, count * step);
            fired += firedUpTo(played, 5);
            RC_ASSERT(fired == firedUpTo(jumped, 5));
            RC_ASSERT(gapBetween(hero(played).cursor(), hero(jumped).cursor()) < 1e-6);
            for (const std::size_t node : {Hips, Head})
                RC_ASSERT(gapBetween(hero(played).pose().locals[node].matrix(),
                                     hero(jumped).pose().locals[node].matrix()) < 1e-4);
            // Only a fade may move the entity differently.
            RC_ASSERT(gapBetween(entity(played, "hero").placement.matrix(), entity(jumped, "hero").placement.matrix()) <
                      (timeline.find("nod") != std::string::npos ? 0.02 : 1e-4));
        }));
    }
};

QTEST_GUILESS_MAIN(TestScenePlayback)
#include "test_scene_playback.moc"
