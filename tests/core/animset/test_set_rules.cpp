#include "tests/support/checks.h"
#include "tests/support/rigs.h"

using namespace playset;
using namespace playset::test;

namespace {

std::string withClips(const std::string& clips) {
    return "{'model': 'm', 'clips': [" + clips + "]}";
}

std::string withWalk(const std::string& fields) {
    return withClips("{'alias': 'walk', 'source': 'Walk', " + fields + "}");
}

std::string withEvent(const std::string& fields) {
    return withWalk("'events': [{" + fields + "}]");
}

std::string withRoot(const std::string& fields) {
    return "{'model': 'm', 'clips': [{'alias': 'walk', 'source': 'Walk'}], 'rootMotion': {" + fields + "}}";
}

std::string events(std::size_t count) {
    return "'events': [" + repeatedItems(count, "{'name': 'e', 'time': 0, 'unit': 'frames'}") + "]";
}

/// The walker, with a second hat, two clips called Twin, and the clips c0 to c256.
std::shared_ptr<const Model> crowdedWalker() {
    Model model = walkerModel();
    appendNode(model, {.name = "Hat", .parent = Armature});
    model.clips.insert(model.clips.end(), 2, Clip("Twin", 60, {}));
    for (int i = 0; i <= 256; ++i)
        model.clips.emplace_back("c" + std::to_string(i), 60, std::vector<SharedTrack>());
    return std::make_shared<const Model>(std::move(model));
}

Verdict<PreparedSet> bindTo(const Model& target) {
    const auto set = setOf("{'alias': 'walk', 'source': 'Walk', 'events': [{'name': 'mid', 'time': 30, 'unit':"
                           "'frames'}]}, {'alias': 'nod', 'source': 'Nod'}",
                           "{'mode': 'extract', 'bone': 'Hips'}");
    Verdict<PreparedSet> verdict;
    verdict.value = bindSet(set, std::make_shared<const Model>(target), Reporter(verdict.diagnostics, {}));
    return verdict;
}

} // namespace

class TestSetRules : public QObject {
    Q_OBJECT

private slots:
    void judges_data() {
        addVerdictColumns();
        addVerdictRow("nothing", "{}", "missing-field /model, missing-field /clips");
        addVerdictRow("no clips", withClips(""), "out-of-range /clips", "at least one");
        addVerdictRow("no names", withClips("{}"), "missing-field /clips/0/alias, missing-field /clips/0/source");
        addVerdictRow("empty alias", withClips("{'alias': '', 'source': 'Walk'}"), "empty-name /clips/0/alias");
        addVerdictRow("a clip that is text", withClips("'Walk'"), "wrong-type /clips/0");
        addVerdictRow("source's case", withClips("{'alias': 'a', 'source': 'walk'}"), "unknown-name /clips/0/source",
                      "Did you mean “Walk”?");
        addVerdictRow("ambiguous source", withClips("{'alias': 'a', 'source': 'Twin'}"),
                      "ambiguous-name /clips/0/source");
        addVerdictRow("alias twice", withClips("{'alias': 'a', 'source': 'Walk'}, {'alias': 'a', 'source': 'Run'}"),
                      "duplicate-name /clips/1/alias");
        addVerdictRow("aliases differ in case",
                      withClips("{'alias': 'a', 'source': 'Walk'}, {'alias': 'A', 'source': 'Run'}"), "");
        addVerdictRow("source twice", withClips("{'alias': 'a', 'source': 'Walk'}, {'alias': 'b', 'source': 'Walk'}"),
                      "duplicate-name /clips/1/source", "“a”");
        addVerdictRow("mode", withWalk("'mode': 'pingpong'"), "wrong-type /clips/0/mode", "“ping-pong”");
        addVerdictRow("still", withWalk("'speed': 0"), "");
        addVerdictRow("backward", withWalk("'speed': -2.5"), "");
        addVerdictRow("speed beyond 32 bits", withWalk("'speed': 1e39"), "out-of-range /clips/0/speed");
        addVerdictRow("negative blend", withWalk("'blend': -1"), "out-of-range /clips/0/blend", "at least 0");
        addVerdictRow("unknown field", withWalk("'sped': 2"), "warning unknown-field /clips/0/sped", "“speed”");

        const std::string event = " /clips/0/events/0/";
        addVerdictRow("no unit", withEvent("'name': 'e', 'time': 30"), "missing-field" + event + "unit");
        addVerdictRow("seconds", withEvent("'name': 'e', 'time': 2, 'unit': 'seconds'"), "wrong-type" + event + "unit",
                      "“frames”, “normalized”");
        addVerdictRow("unnamed", withEvent("'name': '', 'time': 1, 'unit': 'normalized'"),
                      "empty-name" + event + "name");
        addVerdictRow("negative", withEvent("'name': 'e', 'time': -1e-9, 'unit': 'frames'"),
                      "out-of-range" + event + "time");
        addVerdictRow("past 1", withEvent("'name': 'e', 'time': 1.001, 'unit': 'normalized'"),
                      "out-of-range" + event + "time", "0 to 1");
        addVerdictRow("a hair past the end", withEvent("'name': 'e', 'time': 60.00009, 'unit': 'frames'"), "");
        addVerdictRow("past the end", withEvent("'name': 'e', 'time': 60.0002, 'unit': 'frames'"),
                      "out-of-range" + event + "time", "ends at frame 60");

        addVerdictRow("none, with fields", withRoot("'bone': 'Hips', 'vertical': false, 'yaw': true"),
                      "conflicting-fields /rootMotion/bone, conflicting-fields /rootMotion/vertical, "
                      "conflicting-fields /rootMotion/yaw");
        addVerdictRow("unknown root mode", withRoot("'mode': 'on', 'bone': 'Hips'"), "wrong-type /rootMotion/mode");
        addVerdictRow("no bone", withRoot("'mode': 'extract'"), "missing-field /rootMotion/bone");
        addVerdictRow("unknown bone", withRoot("'mode': 'apply', 'bone': 'Hip'"), "unknown-name /rootMotion/bone",
                      "Hips");
        addVerdictRow("ambiguous bone", withRoot("'mode': 'apply', 'bone': 'Hat'"), "ambiguous-name /rootMotion/bone");
        addVerdictRow("moved only by its parent", withRoot("'mode': 'apply', 'bone': 'Head/Hat'"),
                      "bone-not-animated /rootMotion/bone");
        addVerdictRow("animated outside the set", withRoot("'mode': 'apply', 'bone': 'Hips/Head'"), "");

        const std::string numbered = "{'alias': 'a#', 'source': 'c#'";
        const std::string fullClips = repeatedItems(4, numbered + ", " + events(1024) + "}");
        addVerdictRow("most clips", withClips(repeatedItems(256, numbered + "}")), "");
        addVerdictRow("too many clips", withClips(repeatedItems(257, numbered + "}")), "limit /clips", "256");
        addVerdictRow("too many events in a clip", withWalk(events(1025)), "limit /clips/0/events", "1024");
        addVerdictRow("most events", withClips(fullClips), "");
        addVerdictRow("too many events", withClips(fullClips + ", {'alias': 'b', 'source': 'Run', " + events(1) + "}"),
                      "limit /clips", "4096");
        addVerdictRow("all at once",
                      "{'model': 1, 'rootMotion': [], 'clips': [{'alias': 'a', 'source': 'No', 'blend': -1},"
                      "{'alias': 'a', 'source': 'Run', 'events': 3}]}",
                      "wrong-type /model, unknown-name /clips/0/source, out-of-range /clips/0/blend, "
                      "wrong-type /clips/1/events, duplicate-name /clips/1/alias, wrong-type /rootMotion");
    }
    void judges() {
        const auto verdict = judgeSet(rowInput(), crowdedWalker());
        verifyRowVerdict(verdict.diagnostics);
        QCOMPARE(verdict.value == nullptr, hasErrors(verdict.diagnostics));
    }

    void savingNeitherHidesNorAddsAMistake_data() { judges_data(); }
    void savingNeitherHidesNorAddsAMistake() {
        const Json saved = writeDefinition(readAnimSet(jsonOf(rowInput())));
        verifyRowVerdict(judgeSet(saved.compact(), crowdedWalker()).diagnostics);
        QCOMPARE(writeDefinition(readAnimSet(saved)).compact(), saved.compact());
    }

    void fillsInTheDefaults() {
        const auto set = setOf("{'alias': 'walk', 'source': 'Walk'}", "{'mode': 'apply', 'bone': 'Hips'}");
        const PreparedClip& walk = *set->findAlias("walk");
        QVERIFY(walk.mode == PlayMode::Loop && walk.speed == 1 && walk.blendUnits == 0);
        QCOMPARE(set->rootBone, (RootBone{.node = Hips, .vertical = false, .yaw = true}));
        QCOMPARE(judgeSet(withWalk("'speed': 1")).value->rootMode, RootMotionMode::None);
    }

    void checksWhatItCanWithoutAModel() {
        const auto verdict = judgeSet(withClips("{'alias': 'a', 'source': 'Any', 'blend': -1}"), nullptr);
        QCOMPARE(places(verdict.diagnostics), "out-of-range /clips/0/blend");
        QVERIFY(!judgeSet(withWalk("'speed': 1"), nullptr).value);
    }

    void reusesRootCurvesUntilTheBoneSettingsChange() {
        const auto first = judgeSet(withRoot("'mode': 'apply', 'bone': 'Hips'")).value;
        const auto curveAfter = [&](const std::string& root) {
            Diagnostics diagnostics;
            const AnimSet edited = readAnimSet(jsonOf(withRoot(root)));
            return prepareSet(edited, walker(), Reporter(diagnostics, {}), first.get())->clips.at(0)->root;
        };
        QVERIFY(curveAfter("'mode': 'extract', 'bone': 'Hips'") == first->clips[0]->root);
        QVERIFY(curveAfter("'mode': 'apply', 'bone': 'Hips', 'yaw': false") != first->clips[0]->root);
        QVERIFY(!curveAfter(""));
    }

    void bindsByNamesAndPlaysTheTargetsOwnKeys() {
        Model giant;
        appendNode(giant, {.name = "Cape"});
        appendNode(giant, {.name = "Armature"});
        appendNode(giant, {.name = "Hips", .parent = 1});
        appendNode(giant, {.name = "Head", .parent = 2});
        giant.clips = {{"Nod", 60, {makeTrack(3, Property::Scale, {2}, {1, 1, 1})}},
                       {"Walk", 60, {makeTrack(2, Property::Translation, {0, 1}, {0, 0, 0, 0, 0, 10})}}};
        const auto verdict = bindTo(giant);
        QCOMPARE(places(verdict.diagnostics), "");
        SetPlayer player(verdict.value);
        player.play("walk");
        VERIFY_NEAR(player.advance(30).translation, glm::dvec3(0, 0, 5));
        QCOMPARE(takeEventNames(player), "mid");
    }

    void refusesAModelThatDiffers() {
        const auto refuses = [](const char* words, const std::function<void(Model&)>& change) {
            Model model = walkerModel();
            change(model);
            const auto verdict = bindTo(model);
            return !verdict.value && verdict.diagnostics.at(0).code == Code::SetDoesNotFit &&
                   mentions(verdict.diagnostics, words);
        };
        QVERIFY(refuses("no clip “Nod”", [](Model& model) { model.clips.erase(model.clips.begin() + 3); }));
        QVERIFY(refuses("30 frames", [](Model& model) { model.clips[0] = {"Walk", 60, model.clips[1].tracks()}; }));
        QVERIFY(refuses("Armature/Hips/Skull", [](Model& model) { model.nodes[Head].name = "Skull"; }));
        QVERIFY(refuses("root motion", [](Model& model) { model.nodes[Armature].name = "Rig"; }));
    }
};

QTEST_GUILESS_MAIN(TestSetRules)
#include "test_set_rules.moc"
