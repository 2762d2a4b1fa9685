#include "core/assets/loading.h"
#include "core/assets/preparer.h"
#include "core/rig/imported_clip.h"
#include "core/scene/scene_player.h"
#include "tests/core/rig/clips.h"
#include "tests/support/rigs.h"

#include <QTest>

using namespace playset;
using namespace playset::test;

namespace {

std::string track(const std::string& fields) {
    return "'tracks': [{" + fields + "}]";
}

std::string moving(const std::string& keys) {
    return track("'bone': 'Head', 'property': 'translation', " + keys);
}

double worstGap(const Model& model, const Pose& first, const Pose& second) {
    double worst = 0;
    for (std::size_t node = 0; node < model.nodes.size(); ++node)
        worst = std::max(worst, gapBetween(first.locals[node].matrix(), second.locals[node].matrix()));
    for (std::size_t i = 0; i < first.weights.size(); ++i)
        worst = std::max(worst, gapBetween(first.weights[i], second.weights[i]));
    return worst;
}

/// Through a save, and at times that are on no key.
double conversionError(const std::shared_ptr<const Model>& model, const Clip& source) {
    Diagnostics diagnostics;
    const std::string text = writeDefinition(toRigClip(*model, source, "pip")).pretty();
    const auto rig = prepared(readRigClip(parseJson(text, Reporter(diagnostics, {})).value()), model);
    const RigBinding binding(rig);
    ClipSampler sampler(*model, source);
    double worst = std::abs(rig->seconds() - source.seconds());
    for (int i = 0; i <= 23; ++i) {
        Pose pose = model->rest;
        binding.sample(source.seconds() * i / 23 * rig->clip.fps, pose);
        worst = std::max(worst, worstGap(*model, pose, sampler.sample(source.seconds() * i / 23)));
    }
    return worst;
}

} // namespace

class RigRules : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void verdicts_data() {
        const std::string one = "'frames': [0], 'values': [0, 0, 0]";
        addVerdictColumns();
        addVerdictRow("bare", "", "");
        addVerdictRow("no keys", moving("'frames': [], 'values': []"), "");
        addVerdictRow("unsorted", moving("'frames': [5, 2], 'values': [0, 0, 0, 0, 0, 0]"),
                      "out-of-range /tracks/0/frames", "ascend");
        addVerdictRow("repeated", moving("'frames': [2, 2], 'values': [0, 0, 0, 0, 0, 0]"),
                      "out-of-range /tracks/0/frames", "repeated");
        addVerdictRow("count", moving("'frames': [0, 1], 'values': [0, 0, 0, 1]"), "out-of-range /tracks/0/values",
                      "needs 6");
        addVerdictRow("too large", moving("'frames': [0], 'values': [0, 1e39, 0]"), "out-of-range /tracks/0/values",
                      "Entry 1");
        addVerdictRow("null", moving("'frames': [0], 'values': [0, null, 0]"), "wrong-type /tracks/0/values", "finite");
        addVerdictRow("no frames", moving("'values': [0, 0, 0]"), "missing-field /tracks/0/frames");
        addVerdictRow("two faults", moving("'frames': [1, 0], 'values': [0]"),
                      "out-of-range /tracks/0/frames, out-of-range /tracks/0/values");
        addVerdictRow("zero turn",
                      track("'bone': 'Head', 'property': 'rotation', 'frames': [3], 'values': [0, 0, 0, 0]"),
                      "out-of-range /tracks/0/values", "frame 3");
        addVerdictRow("ease", moving(one + ", 'interpolation': 'bouncy'"), "wrong-type /tracks/0/interpolation",
                      "easeOut");
        addVerdictRow("eases", moving(one + ", 'interpolation': ['step', 'step']"),
                      "out-of-range /tracks/0/interpolation");
        addVerdictRow("tangents", moving(one + ", 'tangents': [0, 0, 0]"), "out-of-range /tracks/0/tangents",
                      "needs 6");
        addVerdictRow("broken", moving(one + ", 'brokenKeys': [1]"), "wrong-type /tracks/0/brokenKeys");
        addVerdictRow("property", track("'bone': 'Head', 'property': 'colour', " + one),
                      "wrong-type /tracks/0/property");
        addVerdictRow("axis", moving("'axis': 'w', " + one), "wrong-type /tracks/0/axis");
        addVerdictRow("order", track("'bone': 'Head', 'property': 'euler', 'order': 'XXY', " + one),
                      "wrong-type /tracks/0/order");
        addVerdictRow("no target", track("'property': 'scale', " + one), "missing-field /tracks/0/bone");
        addVerdictRow("two targets", moving("'part': 'door', " + one), "conflicting-fields /tracks/0/part");
        addVerdictRow("pole of a bone", track("'bone': 'Head', 'property': 'pole', " + one),
                      "conflicting-fields /tracks/0/property");
        addVerdictRow("morphs", track("'bone': 'Face', 'property': 'weights', " + one), "out-of-range /tracks/0/values",
                      "2 morph");
        addVerdictRow("missing bone", track("'bone': 'Haed', 'property': 'scale', " + one),
                      "warning unknown-name /tracks/0/bone", "“Head”");
        addVerdictRow("bone of an object",
                      "'objects': [{'name': 'door'}], " + track("'bone': 'door/hinge', 'property': 'scale', " + one),
                      "");
        addVerdictRow("one bone by two names",
                      moving(one + "}, {'bone': 'Neck/Head', 'property': 'translation', " + one),
                      "conflicting-fields /tracks/1/property");
        addVerdictRow(
            "followers",
            "'objects': [{'name': 'door', 'parts': [{'name': 'a', 'follows': 'b'}, {'name': 'b', 'follows': 'a'}]}]",
            "cycle /objects/0/parts/0/follows", "a → b → a");
        addVerdictRow("leader", "'objects': [{'name': 'door', 'parts': [{'name': 'a', 'follows': 'c'}]}]",
                      "unknown-name /objects/0/parts/0/follows");
        addVerdictRow("twins", "'objects': [{'name': 'door'}, {'name': 'door'}]", "duplicate-name /objects/1/name");
        addVerdictRow("prop", "'props': [{'name': 'cup', 'start': 5, 'end': 2}]", "out-of-range /props/0/end");
        addVerdictRow("short limb", "'ik': [{'name': 'a', 'bone': 'Hips'}]", "out-of-range /ik/0/bone", "two bones");
        addVerdictRow("late marker", "'frameCount': 5, 'markers': [{'name': 'a', 'frame': 9}]",
                      "warning out-of-range /markers/0/frame");
        addVerdictRow("rate", "'fps': 0", "out-of-range /fps");
        addVerdictRow("light", "'lights': [{'name': 'a', 'light': {'intensity': -1}}]",
                      "out-of-range /lights/0/light/intensity");
    }

    void verdicts() {
        const RigClip clip = clipOf(rowInput());
        const Verdict<PreparedRig> verdict = judgeClip(clip);
        verifyRowVerdict(verdict.diagnostics);
        QCOMPARE(verdict.value == nullptr, hasErrors(verdict.diagnostics));

        // Whatever is wrong, every field of a track is saved as it was written.
        const Json saved = writeDefinition(clip);
        QCOMPARE(readRigClip(saved), clip);
        const Json written = jsonOf("{" + rowInput() + "}");
        if (const Json* tracks = written.find("tracks"))
            for (const auto& [key, value] : *tracks->array()->front().object())
                QCOMPARE(saved.find("tracks")->array()->front().find(key)->compact(), value.compact());
    }

    void everyFieldSurvivesASave() {
        const Json written = jsonOf(
            "{'model': 'pip', 'fps': 24, 'frameCount': 50, 'tracks': ["
            "{'bone': 'Head', 'property': 'euler', 'axis': 'y', 'order': 'ZXY', 'frames': [0, 1.5], 'values': "
            "[0.1234567891, 720],"
            " 'interpolation': ['cubic', 'step'], 'tangents': [null, 2, null, null], 'brokenKeys': [0], 'mine': 1}],"
            "'objects': [{'name': 'door', 'model': 'm', 'position': [1, 2, 3], 'parts': [{'name': 'a'}, {'name': 'b', "
            "'follows': 'a'}]}],"
            "'props': [{'name': 'cup', 'scale': [2, 2, 2], 'bone': 'Head', 'start': 1, 'end': 2, 'followBone': false}],"
            "'markers': [{'name': 'hit', 'frame': 1, 'note': 'loud'}],"
            "'cameras': [{'name': 'c', 'enabled': false, 'export': true, 'camera': {'fov': 30, 'near': 1, 'far': 2}}],"
            "'ik': [{'name': 'k', 'bone': 'Hand.L', 'pole': [0, 0, 1], 'follows': 'door/b', 'influence': 0.5, "
            "'holdRotation': true}]}");
        QCOMPARE(writeDefinition(readRigClip(written)).compact(), written.compact());
        QCOMPARE(usedAssets(withAssetsRenamed(readRigClip(written), {{"m", "leaf"}})), (Names{"leaf", "pip"}));
    }

    void anAxisTrackLeavesTheOtherComponents() {
        const Pose pose =
            poseOf(clipOf(moving("'axis': 'X', 'frames': [0], 'values': [3]}, {'bone': 'Face', 'property': 'weights',"
                                 "'axis': 1, 'frames': [0], 'values': [0.5]")),
                   0);
        VERIFY_NEAR(pose.locals[nodeOf("Head")].translation, glm::dvec3(3, 0.07, 0));
        QCOMPARE(pose.weights, (std::vector{0.F, 0.5F}));
    }

    void eulerAnglesTurnPastAWholeCircle() {
        const RigClip clip = clipOf(track("'bone': 'Head', 'property': 'euler', 'frames': [0, 8], 'values': [0, 0, 0, "
                                          "0, 720, 0], 'interpolation': 'linear'"));
        VERIFY_NEAR(poseOf(clip, 1).locals[nodeOf("Head")].rotation, yawRotation(glm::half_pi<double>()));
    }

    void theSamplesClipsConvertWithoutLoss() {
        for (const Clip& clip : sampleModel()->clips)
            VERIFY_WITHIN(conversionError(sampleModel(), clip), 0, 2e-6);
    }

    void stepsJumpsAndSplinesConvertWithoutLoss() {
        Model model = walkerModel();
        // Nodes without a name, or with another's, keep their keys too.
        model.nodes[Head].name.clear();
        appendNode(model, Node(model.nodes[Hat]));
        // The keys lie on opposite sides, so glTF goes the long way round.
        Track spline =
            *makeTrack(Hips, Property::Rotation, {0, 0.77F}, {0, 0, 0, 1, 0, 0.6F, 0, -0.8F}, Interpolation::Spline);
        spline.tangents = {0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0};
        const Clip clip(
            "odd", 60,
            {std::make_shared<const Track>(spline),
             makeTrack(Head, Property::Translation, {0, 0.4F, 0.4F, 1}, {0, 0, 0, 1, 0, 0, 5, 0, 0, 6, 0, 0}),
             makeTrack(Hat, Property::Scale, {0.1F, 0.5F}, {1, 1, 1, 2, 2, 2}, Interpolation::Step)});
        VERIFY_WITHIN(conversionError(std::make_shared<const Model>(model), clip), 0, 1e-5);
    }

    void inTheSampleSceneTheHandleFollowsTheDoorAndTheHandHoldsIt() {
        const OpenedFile opened = openFile(samplePath("door.scene"));
        const Preparation verdict = Preparer().prepare(opened.project, opened.root);
        QCOMPARE(places(verdict.diagnostics), "");
        ScenePlayer player(verdict.scene);
        World& world = player.world();
        const std::size_t pip = verdict.scene->findEntity("pip").value();
        const auto matrixOf = [&](const char* name) {
            return glm::inverse(world.worldMatrix(pip)) * world.worldMatrix(verdict.scene->findEntity(name).value());
        };
        const glm::dvec4 spindle(0.86, 0.95, -0.025, 1);
        for (const double seconds : {1.3, 1.6, 1.9}) {
            player.advanceTo(seconds);
            VERIFY_NEAR(matrixOf("handle")[3], matrixOf("leaf") * spindle);
            VERIFY_WITHIN(placeOf("Hand.L", *world[pip].pose()), matrixOf("handle") * glm::dvec4(-0.07, 0.02, -0.13, 1),
                          1e-3);
        }
        player.advanceTo(5);
        QVERIFY(matrixOf("handle")[3].z > 1.2);
    }
};

QTEST_APPLESS_MAIN(RigRules)
#include "test_rig_rules.moc"
