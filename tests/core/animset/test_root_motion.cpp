#include "tests/support/checks.h"
#include "tests/support/properties.h"
#include "tests/support/rigs.h"
#include "tests/support/samples.h"

using namespace playset;
using namespace playset::test;

namespace {

SetPlayer playing(const std::string& clipFields, const std::string& rootFields = "'yaw': true",
                  const Model& model = walkerModel()) {
    SetPlayer player(setOf("{'alias': 'a', " + clipFields + "}",
                           "{'mode': 'apply', 'bone': 'Hips', " + rootFields + "}",
                           std::make_shared<const Model>(model)));
    player.play("a");
    return player;
}

glm::dmat4 hipsShown(SetPlayer& player) {
    return nodeMatrix(*player.set()->model, player.pose(), Hips);
}

RootDelta inSteps(SetPlayer player, double units, std::size_t steps) {
    RootDelta total;
    for (std::size_t i = 0; i < steps; ++i)
        total = total.then(player.advance(units / static_cast<double>(steps)));
    return total;
}

SetPlayer fadingFromWalkToRun(double blend) {
    SetPlayer player(setOf(
        "{'alias': 'walk', 'source': 'Walk'}, {'alias': 'run', 'source': 'Run', 'blend': " + formatNumber(blend) + "}",
        "{'mode': 'extract', 'bone': 'Hips'}"));
    player.play("walk");
    player.advance(50);
    player.play("run");
    return player;
}

} // namespace

class TestRootMotion : public QObject {
    Q_OBJECT

private slots:
    void takesTheTravelAndLeavesTheBob() {
        SetPlayer player = playing("'source': 'Walk'");
        VERIFY_NEAR(player.advance(30).translation, glm::dvec3(0, 0, 1));
        VERIFY_NEAR(glm::dvec3(hipsShown(player)[3]), glm::dvec3(0, 1.2, 0));
        VERIFY_NEAR(player.advance(195).translation, glm::dvec3(0, 0, 6.5));
    }

    void takesTheBobTooWhenVertical() {
        SetPlayer player = playing("'source': 'Walk'", "'vertical': true");
        VERIFY_NEAR(player.advance(30).translation, glm::dvec3(0, 0.2, 1));
        VERIFY_NEAR(glm::dvec3(hipsShown(player)[3]), glm::dvec3(0, 1, 0));
    }

    void followsTheModeAndTheDirection() {
        VERIFY_NEAR(playing("'source': 'Walk', 'speed': -1").advance(90).translation.z, -3);
        VERIFY_NEAR(playing("'source': 'Walk', 'mode': 'once'").advance(90).translation.z, 2);
        VERIFY_NEAR(playing("'source': 'Walk', 'mode': 'ping-pong'").advance(12e9 + 105).translation.z, 0.5);
        VERIFY_WITHIN(playing("'source': 'Walk'").advance(6e10).translation.z, 2e9, 1e-3);
    }

    void seekingTravelsNowhere() {
        SetPlayer player = playing("'source': 'Walk'");
        player.seek(45);
        VERIFY_NEAR(player.advance(3).translation.z, 0.1);
    }

    void yawAddsUpPastHalfATurnAndSteersTheNextLap() {
        SetPlayer player = playing("'source': 'Curve'");
        VERIFY_NEAR(glm::degrees(SetPlayer(player).advance(50).yawRadians), 225);
        const RootDelta twoLaps = player.advance(120);
        VERIFY_NEAR(glm::degrees(twoLaps.yawRadians), 540);
        VERIFY_NEAR(twoLaps.translation, glm::dvec3(-1, 0, 1));
    }

    void withoutYawTheBoneKeepsItsTurn() {
        SetPlayer player = playing("'source': 'Curve'", "'yaw': false");
        const RootDelta delta = player.advance(80);
        QCOMPARE(delta.yawRadians, 0);
        VERIFY_NEAR(delta.translation, glm::dvec3(0, 0, 80.0 / 60));
        VERIFY_NEAR(player.pose().locals[Hips].rotation, yawRotation(glm::radians(90.0)));
    }

    void aSomersaultIsNoTurn() {
        Model model = walkerModel();
        const float half = std::sqrt(0.5F);
        model.clips = {{"Flip",
                        60,
                        {makeTrack(Hips, Property::Rotation, {0, 0.25F, 0.5F, 0.75F, 1},
                                   {0, 0, 0, 1, half, 0, 0, half, 1, 0, 0, 0, half, 0, 0, -half, 0, 0, 0, -1})}}};
        SetPlayer player = playing("'source': 'Flip'", "'yaw': true", model);
        for (int frame = 0; frame < 70; ++frame)
            VERIFY_NEAR(player.advance(1).yawRadians, 0);
    }

    void isMeasuredInModelSpace() {
        Model model = walkerModel();
        model.rest.locals[Armature] = {{5, 0, 0}, yawRotation(glm::radians(90.0)), glm::vec3(0.01F)};
        VERIFY_NEAR(playing("'source': 'Walk'", "'yaw': true", model).advance(60).translation, glm::dvec3(0.02, 0, 0));
        model.rest.locals[Armature] = {.scale = {-1, 1, 1}};
        VERIFY_NEAR(glm::degrees(playing("'source': 'Curve'", "'yaw': true", model).advance(60).yawRadians), -270);
    }

    void theEntityAndTheShownBoneTogetherDoWhatTheClipDid() {
        QVERIFY(alwaysHolds([] {
            Model model = walkerModel();
            const auto mirror = anyOf<glm::vec3>({{1, 1, 1}, {-1, 1, 1}, {1, -1, 1}, {1, 1, -1}, {-1, 1, -1}});
            model.rest.locals[Armature] = {{anyBetween(-2, 2), 1, 3},
                                           fromEulerDegrees({anyOf({0.0, 20.0, 180.0}), anyBetween(0, 360), 0}),
                                           mirror * anyOf({1.F, 0.01F, 3.F})};
            const Placement entity{
                {1, 2, 3}, fromEulerDegrees({10, 50, 0}), glm::dvec3(anyOf({2, -2}), 2, anyOf({2, -2}))};
            SetPlayer player = playing("'source': 'Curve'", anyBool() ? "'vertical': true" : "'yaw': true", model);
            const double ticks = anyBetween(0, 59);
            const Placement moved = player.advance(ticks).appliedTo(entity);
            const glm::dmat4 inClip = nodeMatrix(model, ClipSampler(model, model.clips[2]).sample(ticks / 60), Hips);
            RC_ASSERT(gapBetween(moved.matrix() * hipsShown(player), entity.matrix() * inClip) < 1e-4);
        }));
    }

    void stepSizeDoesNotMatter() {
        QVERIFY(alwaysHolds([] {
            const SetPlayer player =
                playing("'source': 'Curve', 'mode': '" + anyOf<std::string>({"loop", "ping-pong", "once"}) +
                        "', 'speed': " + formatNumber(anyBetween(-3, 3)));
            const double units = anyBetween(0, 400);
            const RootDelta whole = inSteps(player, units, 1);
            const RootDelta cut = inSteps(player, units, 2 + anyBelow(100));
            RC_ASSERT(gapBetween(whole.translation, cut.translation) < 1e-6);
            RC_ASSERT(gapBetween(whole.yawRadians, cut.yawRadians) < 1e-6);
        }));
    }

    void aFadeBlendsSpeedsNotPositions() {
        // Walk covers 1/30 a unit and Run 1/10, so the fade averages 1/15. Both wrap during it.
        for (const std::size_t steps : {1U, 7U, 55U, 300U})
            VERIFY_NEAR(inSteps(fadingFromWalkToRun(45), 55, steps).translation, glm::dvec3(0, 0, 3 + 1));
        SetPlayer player = fadingFromWalkToRun(45);
        player.advance(20);
        VERIFY_NEAR(hipsShown(player)[3].z, 0);
    }

    void stepSizeChangesATurningFadeByUnderOnePercent() {
        QVERIFY(alwaysHolds([] {
            const double blend = anyBetween(0.5, 120);
            SetPlayer player(setOf("{'alias': 'a', 'source': 'Run'}, {'alias': 'b', 'source': 'Curve', 'speed': " +
                                       formatNumber(anyBetween(1, 4)) + ", 'blend': " + formatNumber(blend) + "}",
                                   "{'mode': 'apply', 'bone': 'Hips'}"));
            player.play("a");
            player.play("b");
            const double leastDistance = blend * (0.1 + (1.0 / 60)) / 2;
            RC_ASSERT(gapBetween(inSteps(player, blend, 1).translation,
                                 inSteps(player, blend, 2 + anyBelow(300)).translation) < 0.01 * leastDistance);
        }));
    }

    void suggestsTheTopmostBoneThatTravels() {
        Model model = walkerModel();
        QCOMPARE(suggestRootBone(model).value().node, Hips);
        QCOMPARE(suggestRootBone(model).value().distance, 3);
        model.clips = {{"Sway", 60, {yawTrack(Armature, {0, 9}), yawTrack(Head, {0, 9})}}};
        QCOMPARE(suggestRootBone(model).value().node, Head);
        model.clips.clear();
        QVERIFY(!suggestRootBone(model));
    }

    void theSampleWalksForwardOnItsSuggestedBone() {
        const Model& pip = *sampleModel();
        const Clip& walk = pip.clips[pip.findClip("Walk").value()];
        const RootDelta lap = RootCurve(pip, walk, {suggestRootBone(pip).value().node}).at(walk.ticks());
        QVERIFY(lap.translation.z > 0.3);
        VERIFY_NEAR(lap.translation.x, 0);
        VERIFY_NEAR(lap.yawRadians, 0);
    }
};

QTEST_GUILESS_MAIN(TestRootMotion)
#include "test_root_motion.moc"
