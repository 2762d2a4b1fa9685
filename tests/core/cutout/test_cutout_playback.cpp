#include "core/cutout/idle.h"
#include "core/cutout/posing.h"
#include "core/scene/action_spans.h"
#include "core/scene/edits.h"
#include "core/scene/scene_player.h"
#include "core/scene/world_sprites.h"
#include "tests/core/cutout/cutouts.h"
#include "tests/core/scene/scenes.h"
#include "tests/support/properties.h"

using namespace playset;
using namespace playset::test;

namespace {

constexpr const char* charlie = "{'name': 'charlie', 'cutout': {'asset': 'maya'}}";

Verdict<LipSync> cuesOf(const std::string& text) {
    Verdict<LipSync> verdict;
    if (const auto line = readLipSync(jsonText(text), Reporter(verdict.diagnostics, "line.txt")))
        verdict.value = std::make_shared<const LipSync>(*line);
    return verdict;
}

/// `maya` has `ramp`, which takes the torso's X scale from 1 to 2 in 2 s, and `broken`. `hi.tsv` lasts 1 s.
Verdict<PreparedScene> stageOf(const std::string& entities, const std::string& timeline, const Names& missing = {}) {
    Cutout cutout = cutoutWith(
        "'animations': {'broken': {'tracks': [{'target': 'bone:tail.x'}, {'target': 'bone:root.z'}]},"
        " 'ramp': {'duration': 2, 'tracks': [{'target': 'bone:torso.scale_x', 'type': 'linear', 'frames': [[0, 0], [2, "
        "1]]}]},"
        " 'wide': {'loop': false, 'tracks': [{'target': 'bone:torso.scale_x', 'type': 'step', 'frames': [[0, 4]]}]}}");
    cutout.animations.append(breathAnimation());
    cutout.animations.append(blinkAnimation());
    const ResolvedAssets assets{{"maya", {.cutout = judge(cutout, missing).value}},
                                {"bee", {.image = std::make_shared<const Art>(Art{.size = {40, 20}})}}};
    const SpeechFiles speech{{"hi.tsv", {"hi.tsv", cuesOf("0.2\tD\n0.6\tF\n1\tX\n").value, {}}}};
    Verdict<PreparedScene> verdict;
    verdict.value = prepareScene(readScene(jsonOf(sceneText(entities, timeline))), assets,
                                 Reporter(verdict.diagnostics, {}), speech);
    return verdict;
}

std::string act(const std::string& kind, double at, const std::string& more = "") {
    return "{'action': '" + kind + "', 'target': 'charlie', 'at': " + formatNumber(at) + (more.empty() ? "" : ", ") +
           more + "}";
}

struct Moment {
    std::shared_ptr<const PreparedCutout> cutout;
    CutoutPose pose;

    Moment(const std::string& timeline, double seconds, const Names& missing = {}) {
        ScenePlayer player(stageOf(charlie, timeline, missing).value);
        player.advanceTo(seconds);
        cutout = player.world()[0].cutout.value().cutout();
        pose = player.world()[0].cutout.value().pose();
    }
    [[nodiscard]] double width() const { return nodeIn(*cutout, pose, "torso").scale.x; }
    [[nodiscard]] std::string shows(const std::string& slot) const { return shownBy(*cutout, pose, "head/" + slot); }
};

std::string anyAction() {
    const double at = static_cast<double>(anyBelow(30)) / 10;
    const std::string kind = anyOf({"play", "play", "play", "stop", "pause", "seek", "say"});
    if (kind == "play")
        return act(
            kind, at,
            std::string("'name': '") + anyOf({"ramp", "wide", "blink", "idle_breath"}) + "'" +
                anyOf({"", ", 'speed': -2", ", 'speed': 0", ", 'loop': false", ", 'loop': true, 'duration': 2"}));
    return kind == "seek" ? act(kind, at, "'time': 0.5") : act(kind, at, kind == "say" ? "'cues': 'hi.tsv'" : "");
}

} // namespace

class TestCutoutPlayback : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tracksEvaluate() {
        CutoutTrack sine{CutoutTarget::parse("bone:torso.y"), TrackType::Sine, 2};
        VERIFY_NEAR(evaluateTrack(sine, 0, 4), 0.0);
        VERIFY_NEAR(evaluateTrack(sine, 1, 4), 2.0);
        sine.period = 2;
        VERIFY_NEAR(evaluateTrack(sine, 1.5, 4), -2.0);
        const auto at = [](const std::string& fields, double seconds) {
            return evaluateTrack(
                cutoutWith(animationOf("{'target': 'bone:root.x', " + fields + "}")).animations[0].tracks[0], seconds,
                2);
        };
        const std::string frames = ", 'frames': [[1, 10], [2, 20]]";
        VERIFY_NEAR(at("'type': 'step'" + frames, 0), 10.0);
        VERIFY_NEAR(at("'type': 'step'" + frames, 1.9), 10.0);
        VERIFY_NEAR(at("'type': 'linear'" + frames, 1.25), 12.5);
        VERIFY_NEAR(at("'type': 'linear'" + frames, 3), 20.0);
        VERIFY_NEAR(at("'type': 'linear', 'interpolation': 'easeIn'" + frames, 1.5), 12.5);
        const std::string jump = "'type': 'linear', 'frames': [[1, 4], [0, 0], [1, 9]]";
        VERIFY_NEAR(at(jump, 0.5), 2.0);
        VERIFY_NEAR(at(jump, 1), 9.0);
    }

    void samplesEndAtTheDuration() {
        const std::vector<double> times = sineSampleTimes(0.19, 24);
        QCOMPARE(std::vector(times.end() - 2, times.end()), (std::vector{0.16666666666666666, 0.19}));
        QCOMPARE(sineSampleTimes(6, 24).size(), 145U);
        const CutoutTrack baked = bakedToKeys({{}, TrackType::Sine, 2, 0.25}, 0.18, 24);
        QCOMPARE(baked.type, TrackType::Linear);
        QCOMPARE(baked.curve.frames.back(), 0.18);
        QCOMPARE(baked.curve.values.back(), baked.curve.values.front());
    }

    void aBreathClosesItsLoop() {
        const CutoutAnimation breath = breathAnimation();
        QCOMPARE(breath.name, "idle_breath");
        QCOMPARE(breath.tracks[0].target.spelling(), "bone:torso.y");
        QCOMPARE(breath.tracks[1].target.spelling(), "bone:head.rotation_deg");
        QCOMPARE(breath.duration, 12.0);
        QCOMPARE(breathAnimation({.hasOwnPeriods = false}).duration, 6.0);
        QCOMPARE(breathAnimation({.includesWeightShift = false}).duration, 4.0);
        const CutoutAnimation odd = breathAnimation({.periodSeconds = 4.13});
        for (const CutoutTrack& track : odd.tracks)
            VERIFY_NEAR(evaluateTrack(track, odd.duration + 0.3, odd.duration),
                        evaluateTrack(track, 0.3, odd.duration));
    }

    void aBlinkIsCentred() {
        QCOMPARE(blinkAnimation().duration, 0.18);
        QVERIFY(blinkAnimation().tracks[1].swaps == (SwapFrames{{0, "open"}, {0.025, "closed"}, {0.155, "open"}}));
        QVERIFY(blinkAnimation({.closureSeconds = 1}).tracks[0].swaps == (SwapFrames{{0, "closed"}, {0.18, "open"}}));
    }

    void randomBlinksAreSeededAndKeepTheirGaps() {
        const auto startsOf = [](const char* name) {
            const BlinkSchedule named(BlinkMode::Random, name);
            std::vector<double> starts;
            for (int step = 0; step < 4000; ++step)
                if (const auto progress = named.progressAt(step * 0.1);
                    progress && *progress < 0.1 / automaticBlinkSeconds)
                    starts.push_back((step * 0.1) - (*progress * automaticBlinkSeconds));
            return starts;
        };
        QVERIFY(startsOf("a").size() > 50 && startsOf("a") == startsOf("a") && startsOf("a") != startsOf("b"));
        const BlinkSchedule schedule(BlinkMode::Random, "a");
        double before = 0;
        for (const double start : startsOf("a")) {
            QVERIFY(start - before >= 3 && start - before <= 8);
            VERIFY_NEAR(schedule.progressAt(start + 0.07).value(), 0.5);
            QVERIFY(!schedule.progressAt(start - 0.01) && !schedule.progressAt(start + 0.15));
            before = start;
        }
    }

    void fixedBlinksFollowTheName() {
        VERIFY_NEAR(BlinkSchedule(BlinkMode::Fixed, "charlie").progressAt(0.952 + 0.07).value(), 0.5);
        // 31 × 0xD83D + 0xDE00 is 1,772,899.
        VERIFY_NEAR(BlinkSchedule(BlinkMode::Fixed, "😀").progressAt((4 * (1 - 0.899)) + 0.07).value(), 0.5);
        QCOMPARE(Moment("", 0.96).shows("left_eye"), "open");
        QCOMPARE(Moment("", 1.02).shows("left_eye"), "closed");
        QCOMPARE(Moment(act("play", 1.01, "'name': 'blink'"), 1.02).shows("left_eye"), "open");
        const Moment squashed("", 1.022, {"eye_l_closed.svg"});
        VERIFY_NEAR(nodeIn(*squashed.cutout, squashed.pose, "head/left_eye").scale.y, 0.05);
        QCOMPARE(squashed.shows("right_eye"), "closed");
    }

    void playsFollowTheirOptionsAndEachOther() {
        const auto ramp = [](const std::string& more) { return act("play", 0, "'name': 'ramp'" + more); };
        VERIFY_NEAR(Moment("", 1).width(), 1.0);
        VERIFY_NEAR(Moment(ramp(""), 2.5).width(), 1.25);
        VERIFY_NEAR(Moment(ramp(", 'loop': false"), 2.5).width(), 2.0);
        VERIFY_NEAR(Moment(ramp(", 'speed': -0.5"), 1).width(), 1.75);
        VERIFY_NEAR(Moment(ramp(", 'duration': 4"), 9).width(), 2.0);
        VERIFY_NEAR(Moment(ramp("") + "," + act("play", 1, "'name': 'wide'"), 9).width(), 5.0);
        VERIFY_NEAR(Moment(ramp("") + "," + act("play", 1, "'name': 'idle_breath'"), 1.5).width(), 1.75);
        VERIFY_NEAR(Moment(ramp("") + "," + act("seek", 0.1, "'time': 1"), 0.6).width(), 1.75);
        const std::string again = "," + act("play", 3, "'name': 'ramp'");
        VERIFY_NEAR(Moment(ramp("") + "," + act("stop", 1) + again, 2.5).width(), 1.5);
        VERIFY_NEAR(Moment(ramp("") + "," + act("stop", 1) + again, 3.5).width(), 1.25);
        VERIFY_NEAR(Moment(ramp("") + "," + act("pause", 1) + again, 3.5).width(), 1.75);
    }

    void thePoseDoesNotDependOnTheSteps() {
        QVERIFY(alwaysHolds([] {
            const std::string timeline = anyAction() + "," + anyAction() + "," + anyAction() + "," + anyAction();
            const int steps = anyOf({7, 50, 333});
            const double until = static_cast<double>(1 + anyBelow(60)) / 10;
            ScenePlayer player(stageOf(charlie, timeline).value);
            for (int step = 1; step <= steps; ++step)
                player.advanceTo(until * step / steps);
            const CutoutPose stepped = player.world()[0].cutout.value().pose();
            const CutoutPose whole = Moment(timeline, until).pose;
            for (std::size_t i = 0; i < whole.size(); ++i) {
                RC_ASSERT(stepped[i].attachment == whole[i].attachment);
                RC_ASSERT(glm::distance(stepped[i].position, whole[i].position) +
                              glm::distance(stepped[i].scale, whole[i].scale) <
                          1e-6);
            }
        }));
    }

    void aLineKeysTheMouthAndEndsOnX() {
        const std::string say = act("say", 1, "'cues': 'hi.tsv'") + "," + act("stop", 1.3);
        Names mouths;
        for (const double seconds : {1.1, 1.2, 1.7, 2.0})
            mouths.push_back(Moment(say, seconds).shows("mouth"));
        QCOMPARE(joined(mouths), "mouth_x mouth_d mouth_f mouth_x");
        QCOMPARE(Moment(say, 1.7, {"mouth_f.svg"}).shows("mouth"), "mouth_d");
        const Diagnostics dropped = stageOf(charlie, say, {"mouth_f.svg"}).diagnostics;
        QCOMPARE(places(dropped), "warning unknown-name /timeline/0/cues");
        QVERIFY(mentions(dropped, "“F”"));
    }

    void cuesAreWrittenAsTheyWereRead() {
        const std::string tsv = "0\tX\n0.05\tD\n0.27\tX\n0.4\tX\n";
        QCOMPARE(writeLipSync(*cuesOf(tsv).value), tsv);
        QCOMPARE(cuesOf("0.00 A\r\n0.50\tX\r\n\r\n").value->duration(), 0.5);
        const std::string json =
            "{'metadata': {'duration': 1}, 'mouthCues': [{'start': 0, 'end': 1, 'value': 'B', 'u': 1}]}";
        QCOMPARE(writeLipSync(*cuesOf(json).value), jsonOf(json).pretty());
    }

    void brokenCuesNameTheCause_data() {
        addVerdictColumns();
        addVerdictRow("empty", "", "empty-file");
        addVerdictRow("no cues", "{}", "missing-field /mouthCues");
        addVerdictRow("shape", "{'mouthCues': [{'start': 0, 'end': 1, 'value': 'Q'}]}", "wrong-type /mouthCues/0/value",
                      "Q");
        addVerdictRow("backward", "{'mouthCues': [{'start': 2, 'end': 1, 'value': 'A'}]}", "out-of-range /mouthCues/0");
        addVerdictRow("row", "0\tA\nsoon\tB", "syntax", "line 2, column 1:");
        addVerdictRow("shape", "0\tA\n0.5\tQ", "syntax", "line 2, column 5:");
        addVerdictRow("third word", "0\tA\n0.5\tB x", "syntax", "line 2, column 7:");
        addVerdictRow("order", "1\tA\n0.5\tB\nnan\tC", "out-of-range, out-of-range", "must ascend");
    }

    void brokenCuesNameTheCause() {
        const auto [line, diagnostics] = cuesOf(rowInput());
        QVERIFY(!line);
        QCOMPARE(utf8(diagnostics.at(0).file), "line.txt");
        verifyRowVerdict(diagnostics);
    }

    void aSceneRefusesWhatCannotPlay() {
        const auto verdict = [](const std::string& entities, const std::string& timeline) {
            const auto [scene, diagnostics] = stageOf(entities, timeline);
            return (scene ? "plays: " : "") + places(diagnostics);
        };
        QCOMPARE(verdict(charlie, act("play", 0, "'name': 'broken'")),
                 "unknown-name /timeline/0/name, unknown-name /timeline/0/name");
        QCOMPARE(verdict(charlie, act("play", 0, "'name': 'ramp', 'duration': -1")),
                 "out-of-range /timeline/0/duration");
        QCOMPARE(verdict(charlie, act("say", 0)), "missing-field /timeline/0/cues");
        QCOMPARE(verdict("{'name': 'charlie'}", act("say", 0, "'cues': 'hi.tsv'")), "not-animated /timeline/0/target");
        QCOMPARE(verdict("{'name': 'a', 'sprite': {'asset': 'maya'}, 'position': [1, 2, 3]}", ""),
                 "wrong-type /entities/0/position, wrong-asset-kind /entities/0/sprite/asset");
    }

    void spansEndWhenTheLastPropertyIsTaken() {
        const auto scene =
            stageOf(charlie, act("play", 0, "'name': 'idle_breath'") + "," + act("play", 0, "'name': 'ramp'") + "," +
                                 act("play", 3, "'name': 'wide'") + "," + act("say", 4.5, "'cues': 'hi.tsv'") + "," +
                                 act("stop", 5));
        std::vector<double> ends;
        for (const ActionSpan& span : actionSpans(*scene.value))
            ends.push_back(span.end);
        QCOMPARE(ends, (std::vector<double>{5, 3, 4, 5.5, 5}));
    }

    void spritesComeInTheOrderOfTheirEntities() {
        const auto scene = stageOf(
            "{'name': 'hive', 'position': [100, 50], 'rotation': 90, 'scale': 2}," + std::string(charlie) +
                ", {'name': 'bee', 'parent': 'hive', 'position': [10, 0], 'sprite': {'asset': 'bee', 'align': [0, 1]}}",
            act("remove", 1));
        ScenePlayer player(scene.value);
        const WorldSprites drawn = spritesOf(player.world());
        QCOMPARE(std::ranges::count(drawn.entities, 1U), 11);
        QCOMPARE(drawn.entities.back(), 2U);
        VERIFY_NEAR(drawn.sprites.back().toStage * glm::dvec3(1, 0, 1), glm::dvec3(140, 150, 1));
        player.advanceTo(1);
        QCOMPARE(spritesOf(player.world()).sprites.size(), 1U);
    }

    void stageEntitiesAreEditedAndSavedIn2d() {
        const Json json =
            jsonOf("{'entities': [{'name': 'g', 'position': [0, 0], 'rotation': 400, 'scale': [2, 3]}],"
                   " 'timeline': [{'action': 'say', 'at': 0, 'target': 'g', 'cues': 'a.tsv', 'audio': '../a.wav'}],"
                   " 'stage': {'width': 640, 'height': 360}}");
        const Scene scene = readScene(json, "/film/act");
        QCOMPARE(writeDefinition(scene, "/film/act").compact(), json.compact());
        const Manipulation drag{.translation = {5, 6, 7},
                                .rotation = glm::angleAxis(glm::radians(30.0), glm::dvec3(0, 0, 1))};
        QCOMPARE(
            writeDefinition(manipulate(scene, {0}, drag, AuthoredLayout(scene, nullptr))).find("entities")->compact(),
            jsonText("[{'name': 'g', 'position': [5, 6], 'rotation': 430, 'scale': [2, 3]}]"));
    }
};

QTEST_GUILESS_MAIN(TestCutoutPlayback)
#include "test_cutout_playback.moc"
