#include "tests/support/checks.h"
#include "tests/support/properties.h"
#include "tests/support/rigs.h"

using namespace playset;
using namespace playset::test;

namespace {

double valueAt(const Track& track, double seconds) {
    float value = 0;
    evaluate(track, locate(*track.times, seconds), &value);
    return value;
}

glm::quat rotationAt(const Track& track, double seconds) {
    Transform transform;
    applyTrack(track, locate(*track.times, seconds), transform);
    return transform.rotation;
}

/// A square bracket includes its end, as in "(4 10] 3x[0 10]".
std::string spelled(const Sweep& sweep) {
    std::string text;
    for (const Stretch& stretch : sweep.stretches()) {
        text += text.empty() ? "" : " ";
        text += stretch.repeats > 1 ? std::to_string(stretch.repeats) + "x" : "";
        for (const Segment& segment : stretch.segments())
            text +=
                (segment.includesStart ? "[" : "(") + formatNumber(segment.from) + " " + formatNumber(segment.to) + "]";
    }
    return text;
}

std::uint64_t timesReached(const Sweep& sweep, double tick, double length) {
    std::uint64_t count = 0;
    for (const Stretch& stretch : sweep.stretches())
        for (const Segment& segment : stretch.segments())
            count += segment.reaches(tick, tickTolerance(length)) ? stretch.repeats : 0;
    return count;
}

} // namespace

class TestTracksAndClock : public QObject {
    Q_OBJECT

private slots:
    void linearKeysBlendAndTheEndsHold() {
        const auto track = makeTrack(0, Property::Weights, {1, 2, 4}, {10, 20, 0});
        for (const auto& [seconds, value] : {std::pair(-5.0, 10), {1, 10}, {1.5, 15}, {2, 20}, {3.5, 5}, {99, 0}})
            QCOMPARE(valueAt(*track, seconds), value);
        QCOMPARE(valueAt(*makeTrack(0, Property::Weights, {3}, {7}), 0), 7);
    }

    void aStepChangesOnItsKeyDespiteRounding() {
        const auto track = makeTrack(0, Property::Weights, {0, 0.1F, 0.7F, 1}, {0, 1, 2, 3}, Interpolation::Step);
        QCOMPARE(valueAt(*track, 0.0999), 0);
        QCOMPARE(valueAt(*track, 0.1), 1);
        QCOMPARE(valueAt(*track, 0.7), 2);
    }

    void twoKeysAtOneTimeMakeAJump() {
        const auto track = makeTrack(0, Property::Weights, {0, 1, 1, 2}, {0, 2, 10, 20});
        QCOMPARE(valueAt(*track, 0.5), 1);
        QCOMPARE(valueAt(*track, 1), 10);
        QCOMPARE(valueAt(*track, 1.5), 15);
    }

    void aSplineReproducesACubic() {
        // t³ between 1 and 3. The outer tangents must not count.
        Track track = *makeTrack(0, Property::Weights, {1, 3}, {1, 27}, Interpolation::Spline);
        track.tangents = {99, 3, 27, 99};
        for (const double seconds : {1.0, 1.3, 2.0, 2.9, 3.0})
            VERIFY_NEAR(valueAt(track, seconds), std::pow(seconds, 3));
    }

    void linearRotationsGoTheShortWayButSplinesAlignNothing() {
        Track track = *yawTrack(0, {0, 270});
        VERIFY_NEAR(rotationAt(track, 1.0 / 3), yawRotation(glm::radians(-30.0)));
        track.interpolation = Interpolation::Spline;
        track.tangents.resize(16);
        VERIFY_NEAR(rotationAt(track, 0.5), yawRotation(glm::radians(135.0)));
    }

    void equalKeysWithSlopesAreNotConstant() {
        Track track = *makeTrack(0, Property::Weights, {0, 1}, {2, 2}, Interpolation::Spline);
        track.tangents = {0, 0, 0, 0};
        QVERIFY(track.isConstant());
        track.tangents[1] = 1;
        QVERIFY(!track.isConstant());
        QVERIFY(!makeTrack(0, Property::Scale, {0, 1}, {1, 1, 1, 1, 1, 2})->isConstant());
    }

    void noHintChangesThePlaceFound() {
        QVERIFY(alwaysHolds([] {
            std::vector<float> times(1 + anyBelow(8));
            std::ranges::generate(times, [] { return static_cast<float>(anyBelow(10)); });
            std::ranges::sort(times);
            const double seconds = (static_cast<double>(anyBelow(24)) / 2) - 1;
            const auto passed = std::ranges::count_if(times, [&](float time) { return time <= seconds; });
            const KeySpan span = locate(times, seconds, anyBelow(12));
            RC_ASSERT(std::cmp_equal(span.key, std::max<std::ptrdiff_t>(passed - 1, 0)));
            RC_ASSERT(span.progress >= 0 && span.progress < 1);
        }));
    }

    void aLoopWrapsAtOnce() {
        Playhead playhead(10, PlayMode::Loop, true);
        QCOMPARE(spelled(playhead.advance(0)), "");
        QCOMPARE(spelled(playhead.advance(4)), "[0 4]");
        QCOMPARE(spelled(playhead.advance(6)), "(4 10] [0 0]");
        QCOMPARE(spelled(playhead.advance(43)), "(0 10] 3x[0 10] [0 3]");
        QCOMPARE(spelled(Playhead(10, PlayMode::Loop, false).advance(12)), "[10 0] [10 8]");
    }

    void aPingPongPassesEachTurnOnce() {
        Playhead playhead(10, PlayMode::PingPong, true);
        QCOMPARE(spelled(playhead.advance(13)), "[0 10] (10 7]");
        QCOMPARE(spelled(playhead.advance(59)), "(7 0] 2x(0 10](10 0] (0 10] (10 8]");
    }

    void onceHoldsItsEnd() {
        Playhead playhead(10, PlayMode::Once, false);
        QCOMPARE(spelled(playhead.advance(25)), "[10 0]");
        QVERIFY(playhead.finished());
        QCOMPARE(spelled(playhead.advance(1)), "");
        playhead.seek(99);
        QCOMPARE(spelled(playhead.advance(1)), "(10 9]");
    }

    void toleranceGrowsWithLongClips() {
        QCOMPARE(tickTolerance(60), 1e-4);
        QCOMPARE(tickTolerance(5000), 5e-3);
    }

    void retuningKeepsTheCursor() {
        Playhead playhead(10, PlayMode::PingPong, true);
        playhead.advance(13);
        playhead.retune(PlayMode::PingPong, true, false);
        QCOMPARE(spelled(playhead.advance(1)), "(7 6]");
        playhead.retune(PlayMode::Loop, true, false);
        QCOMPARE(spelled(playhead.advance(1)), "(6 7]");
        playhead.retune(PlayMode::Loop, false, true);
        QCOMPARE(spelled(playhead.advance(2)), "(7 5]");
    }

    void whatIsNoNumberLeavesTheCursorAlone() {
        Playhead playhead(10, PlayMode::Loop, true);
        playhead.advance(3);
        playhead.advance(NAN);
        playhead.seek(NAN);
        QCOMPARE(playhead.cursor(), 3);
    }

    void cuttingTimeDifferentlyChangesNothing() {
        QVERIFY(alwaysHolds([] {
            // Lengths as 32-bit keys give them: a hair off the whole tick that the steps add up to.
            const double length = 60.0 * anyOf({0.1F, 0.7F, 1.0F, 1.0F / 30});
            const double tick = anyOf({0.0, length, 1.0, anyBetween(0.01, length - 0.01)});
            Playhead whole(length, anyOf({PlayMode::Loop, PlayMode::PingPong, PlayMode::Once}), anyBool());
            Playhead cut = whole;
            double total = 0;
            std::uint64_t reached = 0;
            for (std::size_t steps = 1 + anyBelow(30); steps > 0; --steps) {
                const double step = anyOf({1.0, 1.0 / 3, 6.0, length, 42.0, anyBetween(0.001, 100)});
                reached += timesReached(cut.advance(step), tick, length);
                total += step;
            }
            RC_ASSERT(timesReached(whole.advance(total), tick, length) == reached);
            RC_ASSERT(gapBetween(whole.cursor(), cut.cursor()) < 1e-9);
            RC_ASSERT(whole.finished() == cut.finished());
        }));
    }
};

QTEST_GUILESS_MAIN(TestTracksAndClock)
#include "test_tracks_and_clock.moc"
