#include "tests/support/allocations.h"
#include "tests/support/checks.h"
#include "tests/support/rigs.h"

using namespace playset;
using namespace playset::test;

namespace {

std::string eventAt(const std::string& name, double time, const std::string& unit = "frames") {
    return "{'name': '" + name + "', 'time': " + formatNumber(time) + ", 'unit': '" + unit + "'}";
}

/// Walk, with events declared out of order at its end, its middle and its start.
std::string walk(const std::string& fields = "'speed': 1") {
    return "{'alias': 'walk', 'source': 'Walk', " + fields + ", 'events': [" + eventAt("end", 1, "normalized") + "," +
           eventAt("mid", 30) + "," + eventAt("start", 0) + "]}";
}

SetPlayer playingWalk(const std::string& fields = "'speed': 1") {
    SetPlayer player(setOf(walk(fields) +
                           ", {'alias': 'nod', 'source': 'Nod', 'blend': 20},"
                           "{'alias': 'held', 'source': 'Held', 'blend': 10},"
                           "{'alias': 'run', 'source': 'Run', 'events': [" +
                           eventAt("stride", 15) + "]}"));
    player.play("walk");
    return player;
}

std::string firedIn(SetPlayer& player, double units) {
    player.advance(units);
    return takeEventNames(player);
}

/// Walk and Run move only the first number, and Nod and Held only the second.
glm::dvec3 hipsAndHead(SetPlayer& player) {
    return {player.pose().locals[Hips].translation.z, player.pose().locals[Head].translation.x, 0};
}

} // namespace

class TestSetPlayback : public QObject {
    Q_OBJECT

private slots:
    void startsStoppedAndAtRest() {
        SetPlayer player(setOf(walk()));
        QCOMPARE(firedIn(player, 100), "");
        QVERIFY(!player.play("Walk"));
        QVERIFY(!player.playing() && player.current() == nullptr);
        QCOMPARE(player.pose().locals, walker()->rest.locals);
    }

    void aLoopFiresEachEventOnceOnTheBoundaryOfAStep() {
        SetPlayer player = playingWalk();
        QCOMPARE(firedIn(player, 0), "");
        QCOMPARE(firedIn(player, 30), "start mid");
        QCOMPARE(firedIn(player, 30), "end start");
        QCOMPARE(player.cursor(), 0);
        QCOMPARE(firedIn(player, 1), "");
        QCOMPARE(firedIn(player, 149), "mid end start mid end start mid");
    }

    void backwardStartsAtTheEnd() {
        SetPlayer player = playingWalk("'speed': -2");
        QCOMPARE(player.cursor(), 60);
        QCOMPARE(firedIn(player, 35), "end mid start end");
        QCOMPARE(player.cursor(), 50);
    }

    void aPingPongFiresOncePerTurn() {
        SetPlayer player = playingWalk("'mode': 'ping-pong'");
        QCOMPARE(firedIn(player, 60), "start mid end");
        QCOMPARE(firedIn(player, 130), "mid start mid end");
        QCOMPARE(player.cursor(), 50);
    }

    void onceHoldsAndThenStartsOver() {
        SetPlayer player = playingWalk("'mode': 'once'");
        QCOMPARE(firedIn(player, 500), "start mid end");
        QCOMPARE(firedIn(player, 500), "");
        QVERIFY(!player.playing());
        VERIFY_NEAR(hipsAndHead(player), glm::dvec3(2, 0, 0));
        player.play("walk");
        QCOMPARE(firedIn(player, 1), "start");
    }

    void equalTimesFireAsDeclaredInBothDirections() {
        // 0.7 × 60 falls a hair short of 42.
        SetPlayer player(setOf("{'alias': 'a', 'source': 'Walk', 'mode': 'ping-pong', 'events': [" + eventAt("z", 42) +
                               "," + eventAt("a", 0.7, "normalized") + "," + eventAt("m", 42) + "]}"));
        player.play("a");
        QCOMPARE(firedIn(player, 120), "z a m z a m");
    }

    void nothingFiresAtSpeedZeroOrOnSeeking() {
        SetPlayer still = playingWalk("'speed': 0");
        QCOMPARE(firedIn(still, 100), "");
        SetPlayer player = playingWalk();
        QCOMPARE(firedIn(player, 1), "start");
        player.seek(45);
        QCOMPARE(firedIn(player, 1), "");
        QCOMPARE(player.cursor(), 46);
    }

    void aClipOfNoLengthFiresOnce() {
        for (const std::string mode : {"loop", "ping-pong", "once"}) {
            SetPlayer player(setOf("{'alias': 'a', 'source': 'Held', 'mode': '" + mode + "', 'events': [" +
                                   eventAt("x", 1, "normalized") + "," + eventAt("y", 0) + "]}"));
            player.play("a");
            QCOMPARE(firedIn(player, 100), "x y");
            QCOMPARE(firedIn(player, 100), "");
            VERIFY_NEAR(hipsAndHead(player), glm::dvec3(0, 5, 0));
        }
    }

    void aFullQueueDropsTheOldestAndCountsThem() {
        for (const std::uint64_t laps : {std::uint64_t{2000}, std::uint64_t{1'000'000'000'000}}) {
            SetPlayer player = playingWalk();
            player.advance((60 * static_cast<double>(laps)) + 30);
            QCOMPARE(player.events().dropped(), (3 * laps) + 2 - 4096);
            const std::string names = takeEventNames(player);
            QCOMPARE(std::ranges::count(names, ' '), 4095);
            QVERIFY(names.starts_with("mid end") && names.ends_with("start mid"));
        }
    }

    void playingAgainKeepsTheCursorUnlessRestartedOrStopped() {
        SetPlayer player = playingWalk();
        player.advance(10);
        player.play("walk");
        QCOMPARE(player.cursor(), 10);
        player.pause();
        player.advance(5);
        player.play("walk");
        QCOMPARE(player.cursor(), 10);
        player.play("walk", {.restart = true});
        player.advance(15);
        player.stop();
        player.advance(5);
        VERIFY_NEAR(hipsAndHead(player), glm::dvec3(0.5, 0, 0));
        player.play("walk");
        QCOMPARE(player.cursor(), 0);
    }

    void syncStartsAtTheSameFraction() {
        SetPlayer player = playingWalk();
        QCOMPARE(firedIn(player, 45), "start mid");
        player.play("run", {.sync = true});
        QCOMPARE(player.cursor(), 22.5);
        QCOMPARE(firedIn(player, 1), "");
    }

    void aFadeIsLinearAndTheOldClipPlaysOnInSilence() {
        SetPlayer player = playingWalk();
        QCOMPARE(firedIn(player, 27), "start");
        player.play("nod");
        VERIFY_NEAR(hipsAndHead(player), glm::dvec3(0.9, 0, 0));
        QCOMPARE(firedIn(player, 15), "");
        VERIFY_NEAR(hipsAndHead(player), glm::dvec3(1.4 * 0.25, 1.5 * 0.75, 0));
        player.advance(15);
        VERIFY_NEAR(hipsAndHead(player), glm::dvec3(0, 3, 0));
    }

    void anInterruptedFadeKeepsItsWeightsButNotItsCursors() {
        SetPlayer player = playingWalk();
        player.play("nod");
        player.advance(10);
        const glm::dvec3 before = hipsAndHead(player);
        player.play("held");
        VERIFY_NEAR(hipsAndHead(player), before);
        player.advance(5);
        VERIFY_NEAR(hipsAndHead(player), glm::dvec3(0.5 * 0.25, (1.5 * 0.25) + (5 * 0.5), 0));
        QVERIFY(player.moving());
        player.advance(5);
        QVERIFY(!player.moving());
    }

    void aStoppedPoseFadesOutWithoutMoving() {
        SetPlayer player = playingWalk();
        player.advance(30);
        player.stop();
        player.play("held");
        player.advance(5);
        VERIFY_NEAR(hipsAndHead(player), glm::dvec3(0.5, 2.5, 0));
    }

    void thePoseNeverJumpsHoweverOftenAFadeIsInterrupted() {
        SetPlayer player = playingWalk();
        for (int frame = 0; frame < 600; ++frame) {
            player.advance(0.5);
            const glm::dvec3 before = hipsAndHead(player);
            player.play(frame % 2 == 0 ? "nod" : "held");
            VERIFY_WITHIN(hipsAndHead(player), before, 1e-3);
        }
    }

    void theShortestBlendStillEnds() {
        SetPlayer player(
            setOf("{'alias': 'a', 'source': 'Held', 'blend': 5e-324}", "{'mode': 'apply', 'bone': 'Hips'}"));
        player.play("a");
        player.advance(1);
        VERIFY_NEAR(hipsAndHead(player), glm::dvec3(0, 5, 0));
    }

    void aCopyHasItsOwnCursorAndQueue() {
        SetPlayer player = playingWalk();
        player.advance(1);
        SetPlayer copy = player;
        QCOMPARE(firedIn(copy, 30), "start mid");
        QCOMPARE(firedIn(player, 1), "start");
        QCOMPARE(player.cursor(), 2);
    }

    void anEditedSetTakesOverAtTheSameCursor() {
        SetPlayer player = playingWalk();
        QCOMPARE(firedIn(player, 20), "start");
        player.rebind(
            setOf("{'alias': 'back', 'source': 'Walk', 'speed': -2, 'events': [" + eventAt("new", 12) + "]}"));
        QCOMPARE(player.current()->alias, "back");
        QCOMPARE(firedIn(player, 5), "new");
        QCOMPARE(player.cursor(), 10);

        player.rebind(setOf("{'alias': 'other', 'source': 'Run'}"));
        QCOMPARE(firedIn(player, 31), "");
        QCOMPARE(player.cursor(), 8);
    }

    void aFrameAllocatesNothingEvenInAFade() {
        SetPlayer player(setOf("{'alias': 'a', 'source': 'Curve'}, {'alias': 'b', 'source': 'Run', 'blend': 50}",
                               "{'mode': 'apply', 'bone': 'Hips'}"));
        player.play("a");
        player.play("b");
        const auto frame = [&] {
            player.advance(1);
            player.pose();
        };
        QVERIFY(allocationsDuring(frame) > 0);
        for (int i = 0; i < 100; ++i)
            QCOMPARE(allocationsDuring(frame), 0U);
    }
};

QTEST_GUILESS_MAIN(TestSetPlayback)
#include "test_set_playback.moc"
