#include "core/animset/edits.h"
#include "tests/support/checks.h"
#include "tests/support/rigs.h"

using namespace playset;
using namespace playset::test;

namespace {

AnimSet walkerSet() {
    Diagnostics ignored;
    return newSet(*walker(), "m", Reporter(ignored, {}));
}

std::string aliasesOf(const AnimSet& set) {
    std::string text;
    for (const Mapping& clip : set.clips)
        text += (text.empty() ? "" : " ") + clip.alias;
    return text;
}

std::string problemsOf(const AnimSet& set) {
    return places(judgeSet(writeDefinition(set).compact()).diagnostics);
}

Mapping withEvents(const std::string& events) {
    return readAnimSet(jsonOf("{'clips': [{'events': " + events + "}]}")).clips[0];
}

/// At the ticks 10 and 30 of a clip of 60.
Mapping twoEvents() {
    return withEvents(
        "[{'name': 'a', 'time': 10, 'unit': 'frames'}, {'name': 'b', 'time': 0.5, 'unit': 'normalized'}]");
}

std::string timesOf(const Mapping& clip) {
    std::string text;
    for (const ClipEvent& event : clip.events)
        text += (text.empty() ? "" : " ") + event.name + "=" + formatNumber(event.time);
    return text;
}

} // namespace

class TestClipAndEventEdits : public QObject {
    Q_OBJECT

private slots:
    void aNewSetMapsEveryClipAtItsNaturalPace() {
        QCOMPARE(aliasesOf(walkerSet()), "Walk Run Curve Nod Held");
        QCOMPARE(problemsOf(walkerSet()), "");
        Model model;
        model.clips = {{"Slow", 15, {}}};
        Diagnostics diagnostics;
        QCOMPARE(newSet(model, "m", Reporter(diagnostics, {})).clips[0].speed, 0.25);
    }

    void aNewSetWarnsOfWhatItLeavesOut() {
        Model model;
        model.clips.insert(model.clips.end(), 2, Clip("Twin", 60, {}));
        for (int i = 0; i <= 256; ++i)
            model.clips.emplace_back("c" + std::to_string(i), 60, std::vector<SharedTrack>());
        Diagnostics diagnostics;
        const AnimSet set = newSet(model, "m", Reporter(diagnostics, {}));
        QCOMPARE(set.clips.size(), 256U);
        QCOMPARE(set.clips[0].source, "c0");
        QCOMPARE(places(diagnostics), "warning clip-left-out, warning clip-left-out");
        QVERIFY(mentions(diagnostics, "“Twin”") && mentions(diagnostics, "“c256”"));
        QCOMPARE(unmappedClips(set, model), Names({"c256"}));
    }

    void addsRemovedClipsBackUnderFreeAliases() {
        AnimSet set = removeClips(walkerSet(), {0, 1, 3});
        QCOMPARE(unmappedClips(set, *walker()), Names({"Walk", "Run", "Nod"}));
        set.clips.update(0, [](Mapping& clip) { clip.alias = "Run"; });
        set = addClips(set, *walker(), {"Run", "Missing", "Walk"});
        QCOMPARE(aliasesOf(set), "Run Held Run 2 Walk");
        QCOMPARE(sourceClip(set.clips[2], walker().get()), &walker()->clips[1]);
        QCOMPARE(problemsOf(set), "");
    }

    void addingToABrokenListMendsIt() {
        QCOMPARE(problemsOf(addClips(readAnimSet(jsonOf("{'model': 'm', 'clips': 5}")), *walker(), {"Run"})), "");
        QVERIFY(!addEvent(withEvents("5"), "a", 0, 60).kept.holds("events"));
    }

    void movesClipsTogetherAndFollowsThem() {
        Indices clips{0, 3};
        QCOMPARE(aliasesOf(moveClips(walkerSet(), clips, 2)), "Run Walk Nod Curve Held");
        QCOMPARE(clips, Indices({1, 2}));
        QCOMPARE(aliasesOf(moveClips(walkerSet(), clips, 5)), "Walk Nod Held Run Curve");
        QCOMPARE(aliasesOf(moveClips(walkerSet(), clips, 0)), "Nod Held Walk Run Curve");
        QCOMPARE(moveClips(walkerSet(), clips, 1), walkerSet());
    }

    void switchingRootMotionLeavesASoundSet() {
        AnimSet set = setRootMotionMode(walkerSet(), RootMotionMode::Apply, walker().get());
        QCOMPARE(set.rootMotion.bone, "Hips");
        QCOMPARE(problemsOf(set), "");
        set.rootMotion.bone = "Head";
        set.rootMotion.yaw = false;
        QCOMPARE(setRootMotionMode(set, RootMotionMode::Extract, walker().get()).rootMotion.bone, "Head");
        QCOMPARE(setRootMotionMode(set, RootMotionMode::None, walker().get()), walkerSet());
    }

    void addsEventsWithinTheClipAndWithoutNoise() {
        const double length = 0.7F * 60.0;
        QCOMPARE(timesOf(addEvent(addEvent({}, "late", 99, length), "early", -1, length)), "late=42 early=0");
        QCOMPARE(timesOf(removeEvents(twoEvents(), {0})), "b=0.5");
    }

    void movesEventsInTheirOwnUnitsUntilOneMeetsAnEnd() {
        QCOMPARE(timesOf(moveEvents(twoEvents(), {0, 1}, 6, 60)), "a=16 b=0.6");
        QCOMPARE(timesOf(moveEvents(twoEvents(), {0, 1}, 500, 60)), "a=40 b=1");
        QCOMPARE(timesOf(moveEvents(twoEvents(), {0, 1}, -500, 60)), "a=0 b=0.3333333");
        QCOMPARE(timesOf(moveEvents(twoEvents(), {1}, -500, 60)), "a=10 b=0");
    }

    void changingTheUnitLeavesAnEventInPlace() {
        ClipEvent event = twoEvents().events[0];
        convertEvent(event, EventUnit::Normalized, 40);
        QCOMPARE(event.time, 0.25);
        convertEvent(event, EventUnit::Frames, 40);
        QCOMPARE(event, twoEvents().events[0]);

        ClipEvent withoutUnit = withEvents("[{'name': 'a', 'time': 10}]").events[0];
        convertEvent(withoutUnit, EventUnit::Frames, 40);
        QCOMPARE(withoutUnit, event);
    }

    void pastesEventsAtTheSameFraction() {
        const CopiedEvents copied = copyEvents(twoEvents(), {0, 1}, 60);
        QCOMPARE(timesOf(pasteEvents(addEvent({}, "own", 1, 30), copied, 30)), "own=1 a=5 b=0.5");
    }

    void pastingDoesNotInventATimeForABrokenEvent() {
        const Mapping broken = withEvents("[{'name': 'a', 'time': 'soon', 'unit': 'frames'}]");
        QCOMPARE(pasteEvents({}, copyEvents(broken, {0}, 60), 30).events, broken.events);
    }
};

QTEST_GUILESS_MAIN(TestClipAndEventEdits)
#include "test_clip_and_event_edits.moc"
