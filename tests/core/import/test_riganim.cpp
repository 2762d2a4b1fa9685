#include "core/import/riganim.h"
#include "core/rig/prepared_rig.h"
#include "tests/support/checks.h"
#include "tests/support/rigs.h"

using namespace playset;
using namespace playset::test;

namespace {

struct Outcome {
    Diagnostics diagnostics;
    RigClip clip;
    Names unmatched;
    /// Null unless the clip, saved and read again, has no errors.
    std::shared_ptr<const PreparedRig> rig;
};

Outcome imported(const std::string& fields, const std::shared_ptr<const Model>& model = walker()) {
    Outcome outcome;
    const auto result = importRiganim(jsonText("{'SourceModel': 'a.vmdl', " + fields + "}"), *model, "m",
                                      Reporter(outcome.diagnostics, {}));
    if (result) {
        Diagnostics later;
        outcome.clip = result->clip;
        outcome.unmatched = result->unmatchedBones;
        const auto findModel = [&](const std::string&, const Reporter&) { return model; };
        outcome.rig = prepareRig(readRigClip(writeDefinition(result->clip)), findModel, Reporter(later, {}));
    }
    return outcome;
}

std::string key(int frame, const std::string& position) {
    return "{'Frame': " + std::to_string(frame) + ", 'Local': {'Position': '" + position + "'}}";
}

std::string track(const std::string& name, const std::string& keys = key(0, "0,0,0")) {
    return "{'BoneName': '" + name + "', 'Keyframes': [" + keys + "]}";
}

Placement boneAt(const Outcome& outcome, const std::string& bone, double frame) {
    Placement placement;
    outcome.rig->tracksOf({TargetKind::Bone, bone}).apply(frame, placement);
    return placement;
}

} // namespace

class TestRiganim : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void convertsUnitsAndAxes() {
        const Outcome outcome = imported("'AnimationSpeed': 24, 'FrameCount': 50, 'BoneTracks': [" +
                                         track("Head", key(0, "0,0,0") + R"(, {'Frame': 10, 'Local':
            {'Position': '100, 200, 3E+02', 'Rotation': '0,0,0.70710678,0.70710678', 'Scale': '1,2,3'}})") +
                                         "]");
        QCOMPARE(places(outcome.diagnostics), "");
        QCOMPARE(outcome.clip.fps, 24.0);
        QCOMPARE(outcome.clip.frameCount, 50.0);
        const Placement head = boneAt(outcome, "Head", 10);
        VERIFY_NEAR(head.translation, glm::dvec3(5.08, 7.62, 2.54));
        VERIFY_NEAR(head.rotation, yawRotation(glm::radians(90.0)));
        VERIFY_NEAR(head.scale, glm::dvec3(2, 3, 1));
    }

    void namesEveryInterpolation() {
        std::string keys = "{'Frame': 0}";
        int frame = 0;
        for (const std::string name : {"Smooth", "Linear", "Stepped", "EaseIn", "EaseOut", "Cubic", "Monotone"})
            keys += ", {'Frame': " + std::to_string(++frame) + ", 'Interpolation': '" + name + "'}";
        using enum Ease;
        QVERIFY(imported("'BoneTracks': [" + track("Head", keys) + "]").clip.tracks[0].curve->eases ==
                (std::vector{Smooth, Smooth, Linear, Step, EaseIn, EaseOut, Cubic, Monotone}));
    }

    void sortsKeysAndKeepsTheLastOfAFrame() {
        const Outcome outcome = imported(
            "'BoneTracks': [" + track("Head", key(9, "1,0,0") + "," + key(0, "0,0,0") + "," + key(9, "100,0,0")) + "]");
        QCOMPARE(places(outcome.diagnostics), "warning out-of-range /BoneTracks/0/Keyframes, "
                                              "warning conflicting-fields /BoneTracks/0/Keyframes/0");
        VERIFY_NEAR(boneAt(outcome, "Head", 9).translation.z, 2.54);
    }

    void matchesBonesLooselyOnlyWhereThatIsUnique() {
        Model model = walkerModel();
        for (const char* name : {"upper_arm.R", "toe.l", "Toe_L"})
            appendNode(model, {.name = name, .parent = Hips, .isJoint = true});
        const Outcome outcome = imported("'BoneTracks': [" + track("UpperArm R") + "," + track("TOEL") + "," +
                                             track("head") + "," + track("Head") + "," + track("tail") + "]",
                                         std::make_shared<const Model>(model));
        QCOMPARE(outcome.unmatched, (Names{"TOEL", "head", "tail"}));
        QCOMPARE(outcome.clip.tracks[0].target.name, "upper_arm.R");
        QCOMPARE(outcome.rig->tracksOf({TargetKind::Bone, "tail"}).tracks.size(), 3U);
    }

    void aModelOfOtherProportionsKeepsItsBoneLengths() {
        const std::string hips = track("Hips", key(0, "0,0,10") + "," + key(10, "100,0,10"));
        const Outcome same = imported("'BoneTracks': [" + hips + "," + track("Head") + "]");
        VERIFY_NEAR(boneAt(same, "Hips", 10).translation, glm::dvec3(0, 0.254, 2.54));
        const Outcome other = imported("'BoneTracks': [" + hips + "," + track("Head", key(0, "20,0,0")) + "]");
        QVERIFY(mentions(other.diagnostics, "other proportions"));
        VERIFY_NEAR(boneAt(other, "Head", 0).translation, glm::dvec3(0));
        VERIFY_NEAR(boneAt(other, "Hips", 10).translation, glm::dvec3(0, 1, 2.54));
    }

    void carriesObjectsPartsAndProps() {
        const Outcome outcome = imported(R"('Objects': [{'Name': 'door', 'Rotation': '0,90,0', 'Scale': 2,
                'Parts': [{'Name': 'handle', 'ParentPart': 'leaf'}, {'Name': 'leaf'}]}],
            'ReferenceProps': [{'Name': 'desk', 'FollowBone': ''}, {'Name': 'cap', 'FollowBone': 'head'}],
            'BoneTracks': [{'BoneName': 'door/leaf', 'Target': 'Part', 'Keyframes': [{'Frame': 20}]},
                           {'BoneName': 'door/hinge', 'Keyframes': [{}]}],
            'Events': [{'Name': 'cup', 'StartFrame': 2, 'EndFrame': 8, 'AttachBone': 'HIPS', 'FollowBone': false,
                        'PositionOffset': '0,0,100'}],
            'Marks': [{'Name': 'click', 'Frame': 4, 'Note': 'loud'}])");
        QCOMPARE(places(outcome.diagnostics), "");
        const RigClip& clip = outcome.rig->clip;
        QCOMPARE(clip.piecePaths(), (Names{"door", "door/handle", "door/leaf", "desk"}));
        VERIFY_NEAR(clip.objects[0].rotation, yawRotation(glm::radians(90.0)));
        VERIFY_NEAR(clip.objects[0].scale, glm::dvec3(2));
        QVERIFY(clip.objects[0].parts[0].follows == "leaf");
        QVERIFY(clip.tracks[0].target == (Target{TargetKind::Part, "door/leaf"}));
        QVERIFY(clip.props[0].bone == "Head" && clip.props[0].followsBone && clip.props[0].endFrame == 20);
        QVERIFY(clip.props[1].bone == "Hips" && !clip.props[1].followsBone && clip.props[1].startFrame == 2);
        VERIFY_NEAR(clip.props[1].position, glm::dvec3(0, 2.54, 0));
        QVERIFY(clip.markers[0] == (RigMarker{"click", 4, "loud"}));
    }

    void lightsAndCamerasFaceTheSameWay() {
        const Outcome outcome = imported(R"('Cameras': [{}], 'Lights': [{'Kind': 'Spot', 'Export': true,
            'Rotation': '30,90,10', 'Color': '1,0.2,0,1', 'ConeInner': 60, 'Shadows': false}])");
        const Fixture& spot = outcome.rig->clip.lights[0];
        VERIFY_NEAR(spot.rotation * glm::dvec3(0, 0, -1), glm::dvec3(std::sqrt(0.75), -0.5, 0));
        QVERIFY(spot.enabled && spot.exported);
        QVERIFY(spot.light == (Light{LightKind::Spot, {255, 51, 0}, 1, 13.0048, 45, 60, false}));
        const Fixture& camera = outcome.rig->clip.cameras[0];
        VERIFY_NEAR(camera.rotation * glm::dvec3(0, 0, -1), glm::dvec3(0, 0, 1));
        QVERIFY(!camera.exported && camera.camera == (Camera{80, 0.2032, 104.0384}));
    }

    void reports_data() {
        addVerdictColumns();
        const auto inKey = [](const std::string& fields) {
            return "'BoneTracks': [" + track("Head", "{" + fields + "}") + "]";
        };
        const std::string first = " /BoneTracks/0/Keyframes/0/";
        addVerdictRow("nulls", "'BoneTracks': null, 'Lights': [null], 'AnimationSpeed': 0", "");
        addVerdictRow("list", "'BoneTracks': 3", "wrong-type /BoneTracks");
        addVerdictRow("record", "'Marks': [3]", "wrong-type /Marks/0");
        addVerdictRow("frame", inKey("'Frame': 'x'"), "wrong-type" + first + "Frame");
        addVerdictRow("ease", inKey("'Interpolation': 'Bouncy'"), "wrong-type" + first + "Interpolation", "Stepped");
        addVerdictRow("short", inKey("'Local': {'Position': '1,2'}"), "wrong-type" + first + "Local/Position");
        addVerdictRow("NaN", inKey("'Local': {'Scale': '1,nan,1'}"), "wrong-type" + first + "Local/Scale");
        addVerdictRow("zero", inKey("'Local': {'Rotation': '0,0,0,0'}"), "out-of-range" + first + "Local/Rotation");
        addVerdictRow("ends early", "'Events': [{'StartFrame': 5, 'EndFrame': 2}]", "out-of-range /Events/0/EndFrame");
        addVerdictRow("far", "'Cameras': [{'ZFar': 2}]", "out-of-range /Cameras/0/ZFar");
        addVerdictRow("cycle",
                      "'Objects': [{'Parts': [{'Name': 'a', 'ParentPart': 'b'}, {'Name': 'b', 'ParentPart': 'a'}]}]",
                      "cycle /Objects/0/Parts/1/ParentPart");
        addVerdictRow("no leader", "'Objects': [{'Parts': [{'ParentPart': 'b'}]}]",
                      "warning unknown-name /Objects/0/Parts/0/ParentPart");
        addVerdictRow("model", "'Events': [{'PropModel': 'cup.vmdl'}]", "warning unsupported /Events/0/PropModel",
                      "cup");
        addVerdictRow("held with parts", "'Objects': [{'FollowBone': 'Head', 'Parts': [{}]}]",
                      "warning unsupported /Objects/0/FollowBone");
        addVerdictRow("morphs", "'MorphEvents': [{}]", "warning unsupported /MorphEvents");
        addVerdictRow("target", "'BoneTracks': [{'Target': 'Camera'}]", "warning unsupported /BoneTracks/0/Target");
        addVerdictRow("two tracks", "'BoneTracks': [" + track("Head") + "," + track("Head") + "]",
                      "warning duplicate-name /BoneTracks/0");
        addVerdictRow("two names", "'Objects': [{'Name': 'a'}], 'ReferenceProps': [{'Name': 'a'}]",
                      "warning duplicate-name /ReferenceProps/0/Name", "a 2");
    }

    void reports() {
        const Outcome outcome = imported(rowInput());
        verifyRowVerdict(outcome.diagnostics);
        QCOMPARE(outcome.rig == nullptr, hasErrors(outcome.diagnostics));
    }

    void refusesOtherFiles() {
        for (const char* bytes : {"", "[1]", "{\"asset\": 1}", "{\"BoneTracks\": ["}) {
            Diagnostics diagnostics;
            QVERIFY(!importRiganim(bytes, *walker(), "m", Reporter(diagnostics, {})));
            QVERIFY(hasErrors(diagnostics));
        }
    }
};

QTEST_APPLESS_MAIN(TestRiganim)
#include "test_riganim.moc"
