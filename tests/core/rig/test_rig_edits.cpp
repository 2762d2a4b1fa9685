#include "core/rig/poser.h"
#include "core/rig/subject_edits.h"
#include "core/rig/track_edits.h"
#include "tests/core/rig/clips.h"
#include "tests/support/properties.h"

#include <QTest>
#include <rapidcheck.h>

using namespace playset;
using namespace playset::test;

namespace {

Subject bone(const char* name) {
    return {Subject::Kind::Bone, nodeOf(name)};
}

RigClip keyed(const RigClip& clip, double frame, const std::function<PoseChanges(const Poser&)>& make) {
    const auto rig = prepared(clip);
    return keyPose(clip, *rig, make(Poser(*rig, frame)), frame);
}

RigClip turned(const RigClip& clip, const char* name, double frame, const glm::dvec3& degrees) {
    return keyed(clip, frame, [&](const Poser& poser) {
        Placement placement = poser.local(bone(name));
        placement.rotation = fromEuler(degrees, EulerOrder::XYZ);
        return poser.moveTo(bone(name), placement);
    });
}

const std::string door =
    "'objects': [{'name': 'door', 'position': [1, 0, 0], 'parts': [{'name': 'leaf', 'position': [0, 1, 0]}, {'name': "
    "'knob', 'position': [2, 1, 0]}]}],"
    "'tracks': [{'part': 'door/leaf', 'property': 'euler', 'frames': [0, 10], 'values': [0, 0, 0, 0, 90, 0]}]";

} // namespace

class RigEdits : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keyingMakesAMonotoneEulerTrackWithTheNearestAngles() {
        RigClip clip = clipOf("");
        for (int i = 1; i <= 4; ++i)
            clip = turned(clip, "Head", 10.0 * i, {0, 0, 130.0 * i});
        QCOMPARE(clip.tracks.size(), 1U);
        QCOMPARE(clip.tracks[0].property, RigProperty::Euler);
        QCOMPARE(clip.tracks[0].curve->eases, std::vector(4, Ease::Monotone));
        QCOMPARE(clip.tracks[0].curve->values, (std::vector<double>{0, 0, 130, 0, 0, 260, 0, 0, 390, 0, 0, 520}));
    }

    void keyingCopiesNoOtherTrackAndFindsItsOwnByAnyName() {
        const RigClip clip =
            clipOf("'tracks': [{'bone': 'Neck/Head', 'property': 'rotation', 'frames': [0], 'values': [0, 0, 0, -1]},"
                   "{'bone': 'Head', 'property': 'scale', 'frames': [0], 'values': [1, 1, 1]}]");
        const RigClip next = turned(clip, "Head", 5, {20, 0, 0});
        QCOMPARE(next.tracks.size(), 2U);
        QCOMPARE(next.tracks[1].curve, clip.tracks[1].curve);
        QVERIFY(next.tracks[0].curve->value(1)[3] < 0);
        VERIFY_NEAR(poseOf(next, 5).locals[nodeOf("Head")].rotation, fromEuler({20, 0, 0}, EulerOrder::XYZ));
    }

    void eachMorphGetsItsOwnTrack() {
        const RigClip clip = keyed(clipOf(""), 3, [](const Poser&) {
            PoseChanges changes;
            changes.put({TargetKind::Bone, "Face"}, {RigProperty::Weights, {std::nullopt, 0.7}});
            return changes;
        });
        const RigClip held = keyed(clip, 9, [](const Poser& poser) { return poser.hold({bone("Face")}); });
        QCOMPARE(held.tracks.size(), 1U);
        QCOMPARE(held.tracks[0].axis, 1U);
        QCOMPARE(held.tracks[0].curve->values, (std::vector{0.7, 0.7}));
        QCOMPARE(poseOf(keyed(held, 9, [](const Poser& poser) { return poser.reset({bone("Face")}); }), 9).weights[1],
                 0.F);
    }

    void thePoseBlendsTowardEitherKey() {
        const RigClip clip =
            turned(turned(turned(clipOf(""), "Head", 0, {10, 0, 0}), "Head", 10, {30, 0, 0}), "Head", 20, {90, 0, 0});
        for (const auto& [amount, degrees] : {std::pair(-0.5, 20.0), std::pair(0.25, 45.0), std::pair(1.0, 90.0)}) {
            const RigClip blended = keyed(
                clip, 10, [by = amount](const Poser& poser) { return poser.blendTowardKeys({bone("Head")}, by); });
            VERIFY_NEAR(blended.tracks[0].curve->value(1)[0], degrees);
        }
    }

    void sidesAreKnownByTheUsualNames() {
        for (const auto& [name, other] :
             {std::pair("Hand.L", "Hand.R"), std::pair("lowerarm.r", "lowerarm.l"),
              std::pair("mixamorig:LeftLeg", "mixamorig:RightLeg"), std::pair("arm_R_02", "arm_L_02"),
              std::pair("LHipJoint", "RHipJoint"), std::pair("l_foot", "r_foot")})
            QCOMPARE(mirroredNames(name).front(), other);
        QCOMPARE(mirroredNames("Root"), Names());
        QCOMPARE(mirroredNames("lowerback"), Names());
    }

    void aMirroredPoseIsTheReflectionWhateverTheBonesAxes() {
        // The same skeleton, with the right arm's own axes turned any way.
        Model odd = *sampleModel();
        const glm::quat twist = fromEuler({40, 170, -65}, EulerOrder::XYZ);
        odd.rest.locals[nodeOf("UpperArm.R")].rotation = twist;
        Transform& forearm = odd.rest.locals[nodeOf("Forearm.R")];
        forearm = {glm::conjugate(twist) * forearm.translation, glm::conjugate(twist)};
        const auto model = std::make_shared<const Model>(odd);
        const RigClip clip =
            clipOf("'tracks': [{'bone': 'UpperArm.L', 'property': 'euler', 'frames': [0], 'values': [20, 50, 70]},"
                   "{'bone': 'Forearm.L', 'property': 'translation', 'frames': [0], 'values': [0.3, 0, 0.1]},"
                   "{'bone': 'Spine', 'property': 'euler', 'frames': [0], 'values': [10, 25, 5]}]");
        const auto rig = prepared(clip, model);
        const Poser poser(*rig, 0);
        const RigClip mirrored = keyPose(clip, *rig, poser.paste(poser.mirrored(poser.copy(keyableSubjects(*rig)))), 0);
        for (const auto& [from, to] :
             {std::pair("Hand.L", "Hand.R"), std::pair("Hand.R", "Hand.L"), std::pair("Head", "Head")})
            VERIFY_NEAR(placeOf(to, poseOf(mirrored, 0, model)),
                        placeOf(from, poseOf(clip, 0, model)) * glm::dvec3(-1, 1, 1));
    }

    void aLimbReachesItsTargetAndBendsTowardItsPole() {
        const Model& model = *sampleModel();
        const Limb arm = limbEndingIn(model, nodeOf("Hand.L")).value();
        QVERIFY(alwaysHolds([&] {
            Pose pose = model.rest;
            for (const char* name : {"Spine", "UpperArm.L", "Forearm.L"})
                if (anyBool())
                    pose.locals[nodeOf(name)].rotation =
                        fromEuler({anyBetween(-80, 80), anyBetween(-80, 80), 15}, EulerOrder::XYZ);
            const glm::dvec3 shoulder = placeOf("UpperArm.L", pose);
            const glm::dquat aim = fromEuler({anyBetween(-180, 180), anyBetween(-180, 180), 0}, EulerOrder::XYZ);
            const double distance = anyBetween(0.05, 0.6);
            solveLimb(model, arm,
                      {shoulder + aim * glm::dvec3(0, 0, distance), shoulder + aim * glm::dvec3(1, 0, 0.2), aim}, pose);
            const glm::dvec3 elbow = glm::conjugate(aim) * (placeOf("Forearm.L", pose) - shoulder);
            const double length = glm::length(model.rest.locals[arm.middle].translation) +
                                  glm::length(model.rest.locals[arm.end].translation);
            RC_ASSERT(glm::distance(placeOf("Hand.L", pose),
                                    shoulder + aim * glm::dvec3(0, 0, std::min(distance, length))) < 1e-4);
            RC_ASSERT(elbow.x > -1e-4 && std::abs(elbow.y) < 1e-4);
            RC_ASSERT(degreesBetween(decompose(nodeMatrix(model, pose, arm.end)).rotation, aim) < 0.01);
        }));
    }

    void aPinnedFootStaysUntilItIsReleased() {
        const RigClip crouch = clipOf("'tracks': [{'bone': 'Hips', 'property': 'translation', 'frames': [0, 10, 20],"
                                      "'values': [0, 0.79, 0, 0, 0.6, 0.1, 0, 0.6, 0.5]}]");
        const Limb leg = limbEndingIn(*sampleModel(), nodeOf("Foot.L")).value();
        const glm::dvec3 planted = placeOf("Foot.L", poseOf(crouch, 0));
        const RigClip pinned = pinLimb(*prepared(crouch), leg, poseOf(crouch, 0), 0);
        VERIFY_NEAR(placeOf("Shin.L", poseOf(pinned, 0)), placeOf("Shin.L", poseOf(crouch, 0)));
        VERIFY_NEAR(placeOf("Foot.L", poseOf(pinned, 10)), planted);
        QVERIFY(placeOf("Shin.L", poseOf(pinned, 10)).z > 0.2);

        const RigClip released = releaseLimb(*prepared(pinned), leg, poseOf(pinned, 10), 10);
        for (const double frame : {0.0, 6.0, 10.0})
            VERIFY_NEAR(placeOf("Foot.L", poseOf(released, frame)), planted);
        VERIFY_NEAR(placeOf("Foot.L", poseOf(released, 20)), planted + glm::dvec3(0, 0, 0.4));

        const RigClip again = pinLimb(*prepared(released), leg, poseOf(released, 15), 15);
        VERIFY_NEAR(placeOf("Foot.L", poseOf(again, 6)), planted);
        VERIFY_NEAR(placeOf("Foot.L", poseOf(again, 20)), planted + glm::dvec3(0, 0, 0.2));
    }

    void aPinOverAKeyedChainLeavesTheFramesBeforeIt() {
        const RigClip reaching =
            clipOf("'ik': [{'name': 'k', 'bone': 'Hand.L', 'pole': [1, 1, -1]}], 'tracks': [{'ik': 'k', 'property': "
                   "'translation', 'frames': [0, 40], 'values': [0.3, 0.9, 0, 0.2, 1.1, 0.3]}]");
        const RigClip pinned =
            pinLimb(*prepared(reaching), limbFor(*sampleModel(), nodeOf("Hand.L")).value(), poseOf(reaching, 25), 25);
        const auto hand = [](const RigClip& clip, double frame) {
            return nodeMatrix(*sampleModel(), poseOf(clip, frame), nodeOf("Hand.L"));
        };
        VERIFY_NEAR(hand(pinned, 24), hand(reaching, 24));
        VERIFY_NEAR(hand(pinned, 40), hand(reaching, 25));
    }

    void aLimbEndsAboveAShortBone() {
        QCOMPARE(limbFor(*sampleModel(), nodeOf("Toe.L")).value().end, nodeOf("Foot.L"));
        QCOMPARE(limbFor(*sampleModel(), nodeOf("Foot.L")).value().upper, nodeOf("Thigh.L"));
    }

    void overAPoseTheFirstKeyHoldsWhatIsSeen() {
        const auto rig = prepared(clipOf(""));
        Pose beneath = sampleModel()->rest;
        beneath.locals[nodeOf("Head")].rotation = fromEuler({25, 0, 0}, EulerOrder::XYZ);
        const RigClip held = keyPose(rig->clip, *rig, Poser(*rig, 0, beneath).hold({bone("Head")}), 0);
        QCOMPARE(held.tracks[0].curve->values, (std::vector{25.0, 0.0, 0.0}));
    }

    void onlyAStillPositionTakesANewBonesLength() {
        for (const auto& [last, expected] : {std::pair("0.5002", 0.2), std::pair("0.7", 0.5)}) {
            const RigClip clip = clipOf(std::string("'tracks': [{'bone': 'arm', 'property': 'translation', 'frames': "
                                                    "[0, 1], 'values': [0, 0.5, 0, 0, ") +
                                        last + ", 0]}]");
            QCOMPARE(fitBoneLength(clip, "arm", {0, 0.2, 0}).tracks[0].curve->values[1], expected);
        }
    }

    void convertingARotationKeepsItsMotion() {
        const Target head{TargetKind::Bone, "Head"};
        const RigClip gentle = turned(turned(clipOf(""), "Head", 0, {5, 0, 0}), "Head", 20, {25, 0, 0});
        QCOMPARE(convertRotation(gentle, *prepared(gentle), head, std::nullopt).tracks[0].curve->size(), 2U);

        const RigClip wild = clipOf(
            "'tracks': [{'bone': 'Head', 'property': 'euler', 'frames': [0, 40], 'values': [0, 0, 0, 400, 60, -90]}]");
        const RigClip quaternions = convertRotation(wild, *prepared(wild), head, std::nullopt);
        const RigClip angles = convertRotation(quaternions, *prepared(quaternions), head, EulerOrder::ZYX);
        QCOMPARE(quaternions.tracks[0].property, RigProperty::Rotation);
        QCOMPARE(angles.tracks[0].order, EulerOrder::ZYX);
        for (int frame = 0; frame <= 40; frame += 7)
            VERIFY_NEAR(poseOf(angles, frame).locals[nodeOf("Head")].rotation,
                        poseOf(wild, frame).locals[nodeOf("Head")].rotation);
        VERIFY_NEAR(poseOf(separateAxes(wild, {0}), 13).locals[nodeOf("Head")].rotation,
                    poseOf(wild, 13).locals[nodeOf("Head")].rotation);
    }

    void pastedKeysKeepTheirSecondsAndTakeTheTracksKind() {
        RigClip source = turned(turned(turned(clipOf("'markers': [{'name': 'm', 'frame': 16}]"), "Head", 10, {5, 0, 0}),
                                       "Head", 20, {15, 0, 0}),
                                "Neck", 10, {1, 0, 0});
        const CopiedKeys copied = copyKeys(source, {{0, KeyRange{0, 2}}, {1, KeyRange{0, 1}}}, {0});
        const RigClip other = clipOf(
            "'fps': 60, 'tracks': [{'bone': 'Head', 'property': 'rotation', 'frames': [0], 'values': [0, 0, 0, 1]}]");
        KeySelection keys;
        Indices markers;
        const RigClip pasted = pasteKeys(other, *prepared(other), copied, 100, keys, markers);
        QCOMPARE(pasted.tracks[0].curve->frames, (std::vector<double>{0, 100, 120}));
        QCOMPARE(pasted.markers[0].frame, 112.0);
        QCOMPARE(keys, (KeySelection{{0, KeyRange{1, 3}}, {1, KeyRange{0, 1}}}));
        VERIFY_NEAR(poseOf(pasted, 120).locals[nodeOf("Head")].rotation, fromEuler({15, 0, 0}, EulerOrder::XYZ));
    }

    void markersAndPropsMoveWithTime() {
        const RigClip clip = clipOf(door + ", 'markers': [{'name': 'a', 'frame': 4}, {'name': 'b', 'frame': 9}], "
                                           "'props': [{'name': 'p', 'start': 1, 'end': 8}]");
        const RigClip shorter = insertTime(clip, 3, -4);
        QCOMPARE(shorter.markers, (SharedList<RigMarker>{{"b", 5}}));
        QCOMPARE(shorter.props[0].endFrame, 4.0);
        QCOMPARE(shorter.lastFrame(), 6.0);
        KeySelection keys{{0, KeyRange{1, 2}}};
        const RigClip early = retimeSelected(clip, {-7}, keys, {0}, {});
        QCOMPARE(early.markers[0].frame, 0.0);
        QCOMPARE(early.lastFrame(), 6.0);
    }

    void aPartStaysPutWhenItStartsOrStopsFollowing() {
        const PieceIndex knob{0, 1};
        const auto loose = prepared(clipOf(door));
        const auto following = prepared(setLeader(*loose, loose->clip, Subject::of(knob), "leaf", 0));
        VERIFY_NEAR(following->pieceInCharacter(knob, 0)[3], glm::dvec3(3, 1, 0));
        VERIFY_NEAR(following->pieceInCharacter(knob, 10)[3], glm::dvec3(1, 1, -2));

        const auto alone =
            prepared(removeSubjects(following.get(), following->clip, {Subject::of(PieceIndex{0, 0})}, 10));
        QVERIFY(alone->clip.tracks.empty());
        VERIFY_NEAR(alone->pieceInCharacter({0, 0}, 0)[3], glm::dvec3(1, 1, -2));
    }

    void whatRefersToANameFollowsIt() {
        RigClip clip = clipOf(door + ", 'ik': [{'name': 'k', 'bone': 'Hand.L', 'follows': 'door/leaf'}]");
        clip = setLeader(*prepared(clip), clip, Subject::of(PieceIndex{0, 1}), "leaf", 0);
        QVERIFY(!renameSubject(clip, Subject::of(PieceIndex{0, 0}), "knob"));
        clip = renameSubject(clip, Subject::of(PieceIndex{0, 0}), "panel").value();
        clip = renameSubject(clip, Subject::of(PieceIndex{0, std::nullopt}), "gate").value();
        QCOMPARE(clip.tracks[0].target.name, "gate/panel");
        QCOMPARE(clip.chains[0].follows, "gate/panel");
        QCOMPARE(places(judgeClip(clip).diagnostics), "");
    }
};

QTEST_APPLESS_MAIN(RigEdits)
#include "test_rig_edits.moc"
