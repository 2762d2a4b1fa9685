#include "tests/window/support/clip_driver.h"

#include <QComboBox>
#include <QInputDialog>
#include <QSlider>

using namespace playset;
using namespace playset::test;

using Frames = std::vector<double>;

class ClipEditing : public QObject {
    Q_OBJECT

    /// The rows are Markers, Summary, and then the bones.
    static constexpr std::size_t summaryRow = 1;

    static void keyHead(const ClipDriver& user, const std::vector<std::pair<double, const char*>>& keys) {
        Driver::click(user.row("Bones", "Head"));
        for (const auto& [frame, degrees] : keys) {
            user.goTo(frame);
            user.fill("Rotation X", degrees);
        }
    }

    static void poseTheWave(const ClipDriver& user) {
        user.press("1");
        Driver::click(user.inWorld(glm::mix(user.placeOf("UpperArm.R"), user.placeOf("Forearm.R"), 0.5F)));
        user.press("K");
        user.goTo(10);
        const std::size_t steps = user.steps();
        user.turnBy(-90);
        QCOMPARE(user.steps(), steps + 1);
        VERIFY_WITHIN(user.curve(0).value(1)[2], -90, 2);
        user.goTo(40);
        user.press("Shift+R");
        Driver::click(user.row("Bones", "Forearm.R"));
        for (const auto& [frame, degrees] :
             {std::pair(0, "0"), std::pair(10, "-70"), std::pair(20, "-20"), std::pair(40, "0")}) {
            user.goTo(frame);
            user.fill("Rotation Z", degrees);
            user.press("K");
        }
        // A leg is keyed too, for the mask to leave out.
        Driver::click(user.row("Bones", "Thigh.R"));
        user.fill("Rotation X", "70");
    }

private Q_SLOTS:
    void aSelectedKeysValueIsTypedAwayFromThePlayhead() {
        const ClipDriver user;
        user.makeClip();
        keyHead(user, {{0, "10"}, {20, "30"}, {40, "50"}});
        Driver::click(user.inTimeline(20, summaryRow));
        QCOMPARE(user.control<QLineEdit>("Value X")->text(), "30");
        user.fill("Value Y", "-15");
        QCOMPARE(user.curve(0).values, (Frames{10, 0, 0, 30, -15, 0, 50, 0, 0}));
    }

    void aRingShowsWhereTheKeyboardHasGone() {
        const ClipDriver user;
        user.makeClip();
        user.viewport().setFocus();
        user.press("F6");
        const QPointer ring = user.window->findChild<QWidget*>("focusRing");
        QVERIFY(ring && ring->isVisible() && ring->parentWidget() == user.control<TimelineView>());
        user.goTo(5);
        QVERIFY(ring.isNull());
    }

    /// The tutorial "A wave over a run".
    void aWaveOverARun() {
        ClipDriver user;
        user.makeSampleSet();
        user.rightClick(user.row("Clips", "Run"), "New Clip");
        poseTheWave(user);

        Driver::drag(user.inTimeline(10, summaryRow), user.inTimeline(14, summaryRow).point);
        QCOMPARE(user.curve(0).frames, (Frames{0, 14, 40}));
        QCOMPARE(user.curve(1).frames, (Frames{0, 14, 20, 40}));

        Driver::click(user.row("Bones", "Forearm.R"));
        Driver::click(user.tab("Lower panels", "Curves"));
        Driver::click(user.onCurve(2, 2));
        const Driver::Spot handle = user.onCurve(2, 2, Side::Out);
        Driver::drag(handle, handle.point - QPoint(0, 12));
        QCOMPARE(user.curve(1).eases[2], Ease::Cubic);
        QVERIFY(user.curve(1).tangent(2, Side::Out, 2) > user.curve(1).tangent(3, Side::In, 0));
        QCOMPARE(user.curve(1).tangent(2, Side::In, 2), user.curve(1).tangent(2, Side::Out, 2));

        const std::size_t steps = user.steps();
        user.clickButton("Layer Preview");
        QCOMPARE(user.control<QComboBox>("Beneath")->currentText(), "Run");
        Driver::click(user.row("Bones", "Shoulder.R", 2));
        user.goTo(14);
        user.waitFor([&] { return user.clipTab().preview().drivenNodes().size() == 2; }, "the mask");
        QCOMPARE(user.steps(), steps);

        const Model& model = *user.clipTab().rig()->model;
        const Pose running = ClipSampler(model, model.clips[model.findClip("Run").value()]).sample(14 / 30.0);
        for (const char* leg : {"Thigh.R", "Shin.R", "Thigh.L", "Foot.L"})
            VERIFY_NEAR(user.shownPose().locals[user.node(leg)].matrix(), running.locals[user.node(leg)].matrix());
        VERIFY_NEAR(user.shownPose().locals[user.node("Forearm.R")].rotation, fromEuler({0, 0, -70}, EulerOrder::XYZ));
        user.press("Space");
        user.waitFor([&] { return user.timeline().position() > 16; }, "playing");
        user.press("Space");

        const RigClip made = user.clip();
        user.answerFile(user.folder / "wave.animclip");
        user.press("Ctrl+S");
        const OpenedFile saved = openFile(user.folder / "wave.animclip");
        QCOMPARE(*saved.project.get<RigClip>(saved.root), made);
        user.useMenu("Pose", "Add Layer to Scene");
        QCOMPARE(user.scene().timeline[0].layer.value().mask, Names{"Shoulder.R"});
    }

    void withoutAutoKeyAPoseIsLooseUntilItIsKeyed() {
        const ClipDriver user;
        user.makeClip();
        user.clickButton("Auto-Key");
        keyHead(user, {{5, "30"}});
        user.fill("Position Y", "0.5");
        QVERIFY(user.clip().tracks.empty());
        VERIFY_NEAR(user.placeOf("Head").y, 1.65);
        user.goTo(9);
        VERIFY_NEAR(user.placeOf("Head").y, 1.22);
        user.goTo(5);
        user.press("Ctrl+Z");
        VERIFY_NEAR(user.placeOf("Head").y, 1.22);
        user.turnBy(40, [&] { user.press("Escape"); });
        user.press("Ctrl+K");
        QCOMPARE(user.clip().tracks.size(), 1U);
        QCOMPARE(user.curve(0).values, (Frames{30, 0, 0}));
        user.press("Ctrl+Shift+K");
        QCOMPARE(user.clip().tracks.size(), 24U);
    }

    void theDopeSheetRetimesCopiesAndDeletes() {
        ClipDriver user;
        user.makeClip();
        keyHead(user, {{4, "10"}, {8, "20"}, {16, "30"}});
        user.goTo(4);
        Driver::drag(user.inTimeline(6, summaryRow), user.inTimeline(18, summaryRow + 1).point);
        user.press("S");
        Driver::drag(user.inTimeline(16, summaryRow), user.inTimeline(22, summaryRow).point);
        QCOMPARE(user.curve(0).frames, (Frames{4, 10, 22}));
        user.press("S");
        user.rightClick(user.inTimeline(10, summaryRow), "Reverse Keys");
        QCOMPARE(user.curve(0).value(1)[0], 30.0);
        user.choose("Interpolation", "Step");
        QCOMPARE(user.curve(0).eases, (std::vector{Ease::Monotone, Ease::Step, Ease::Step}));
        user.goTo(30);
        user.press("Ctrl+D");
        QCOMPARE(user.curve(0).frames, (Frames{4, 10, 22, 30, 42}));
        user.press("Ctrl+C");
        user.press("Del");
        user.goTo(5);
        user.onDialog([](QWidget* dialog) { static_cast<QInputDialog*>(dialog)->accept(); });
        user.useMenu("Keys", "Remove Time…");
        QCOMPARE(user.curve(0).frames, (Frames{4, 12}));

        Driver::drag(user.inTimeline(2), user.inTimeline(9).point, Qt::ControlModifier);
        QCOMPARE(user.timeline().loopRange(), (FrameRange{2, 9}));
        user.fill("Filter rows", "foot");
        QCOMPARE(user.timeline().rows().size(), 2U);

        user.rightClick(user.row("Assets", "pip"), "New Clip");
        user.press("Ctrl+V");
        QCOMPARE(user.curve(0).frames, (Frames{0, 12}));
    }

    void theCurveEditorMovesOneAxisAndSharesItsSelection() {
        const ClipDriver user;
        user.makeClip();
        keyHead(user, {{0, "10"}, {10, "50"}, {20, "-30"}});
        Driver::click(user.inTimeline(10, summaryRow));
        Driver::click(user.tab("Lower panels", "Curves"));
        const Driver::Spot key = user.onCurve(0, 1);
        const Curve before = user.curve(0);
        Driver::drag(key, key.point + QPoint(0, 20), {}, [&] { user.press("Escape"); });
        QCOMPARE(user.curve(0), before);
        Driver::drag(key, {user.inTimeline(12).point.x(), user.onCurve(0, 0).point.y()});
        QCOMPARE(user.curve(0).frames, (Frames{0, 12, 20}));
        VERIFY_WITHIN(user.curve(0).value(1)[0], 10, 1);
        QCOMPARE(user.curve(0).value(1)[1], 0.0);

        const Driver::Spot handle = user.onCurve(0, 1, Side::In);
        Driver::drag(handle, handle.point + QPoint(0, 15), Qt::AltModifier);
        QVERIFY(user.curve(0).isBroken(1));
        user.choose("Keyed as", "Quaternion");
        QCOMPARE(user.clip().tracks[0].property, RigProperty::Rotation);
        VERIFY_NEAR(user.control<CurveView>()->curveLayout().channels.at(0).valueOf(0), 10);
    }

    void posesAreMirroredBlendedAndMorphed() {
        const ClipDriver user;
        user.makeClip();
        Driver::click(user.row("Bones", "UpperArm.L"));
        user.fill("Rotation Z", "60");
        user.press("Ctrl+C");
        user.press("Ctrl+Shift+V");
        VERIFY_NEAR(user.placeOf("Hand.R"), user.placeOf("Hand.L") * glm::vec3(-1, 1, 1));
        user.goTo(10);
        user.fill("Rotation Z", "20");
        const Driver::Spot middle = Driver::centre(user.control<QSlider>("Blend slider"));
        Driver::drag(middle, {0, middle.point.y()});
        QCOMPARE(user.curve(0).value(1)[2], 60.0);
        user.fill("Smile", "0.5");
        QCOMPARE(user.shownPose().weights, (std::vector{0.F, 0.5F}));

        const auto drawn = [&] {
            Frame frame{user.viewport().view()};
            user.clipTab().view().compose(frame);
            return std::pair(frame.models.size(), frame.onTop.dots.size());
        };
        const auto plain = drawn();
        user.press("O");
        user.press("Shift+T");
        QCOMPARE(drawn(), std::pair(plain.first + 2, plain.second + 11));
    }

    void aHandIsDraggedByIkAndAPinnedFootStays() {
        const ClipDriver user;
        user.makeClip();
        user.press("1");
        const glm::vec3 foot = user.placeOf("Foot.L");
        user.rightClick(user.row("Bones", "Foot.L"), "Pin Hand or Foot");
        Driver::click(user.row("Bones", "Hips"));
        user.fill("Position Y", "0.65");
        VERIFY_NEAR(user.placeOf("Foot.L"), foot);
        user.rightClick(user.row("Bones", "Hand.L"), "Add IK Chain");
        const glm::vec3 raised(0.35F, 1.1F, 0);
        Driver::drag(user.inWorld(user.placeOf("Hand.L")), user.inWorld(raised).point);
        VERIFY_WITHIN(user.placeOf("Hand.L"), raised, 0.02);
        QCOMPARE(user.clip().tracks[1].target, (Target{TargetKind::Chain, "Hand.L IK"}));
    }

    void objectsPropsMarkersAndCamerasHaveControls() {
        ClipDriver user;
        user.makeClip();
        user.useMenu("Pose", "Add Object");
        user.fill("Name", "door");
        user.useMenu("Pose", "Add Part");
        user.fill("Name", "leaf");
        user.answerFile(samplePath("door_leaf.glb"));
        user.clickButton("Choose Model File…");
        user.waitUntilLoaded();
        user.fill("Rotation Y", "90");
        user.useMenu("Pose", "Add Part");
        user.fill("Position X", "1");
        QCOMPARE(user.clip().objects[0].parts[1].follows, "leaf");
        VERIFY_NEAR(user.clipTab().preview().worldMatrix(Subject::of(PieceIndex{0, 1}))[3], glm::dvec3(0));

        user.rightClick(user.row("Bones", "Hand.R"), "Add Attached Prop");
        user.choose("Model", "door_leaf");
        user.fill("Until", "12");
        QCOMPARE(user.clip().props[0].bone, "Hand.R");
        Driver::doubleClick(user.inTimeline(7, 0));
        user.type("latch");
        user.press("Return");
        QCOMPARE(user.clip().markers[0], (RigMarker{"latch", 7}));

        Driver::click(user.inTimeline(20, 0));
        user.press("Ctrl+A");
        user.press("Del");
        QVERIFY(user.clip().tracks.empty() && user.clip().markers.empty());
        QCOMPARE(user.clip().props.size(), 1U);

        user.useMenu("Scene", "Add Light");
        user.choose("Kind", "Spot");
        user.useMenu("Scene", "Add Camera");
        user.fill("Field of view", "90");
        user.clickButton("Look Through Camera");
        VERIFY_NEAR(user.viewport().view().projection[1][1], 1);
        QCOMPARE(places(user.clipTab().diagnostics()), "");
    }

    void anImportedClipIsEditedAndItsFileLeftAlone() {
        const ClipDriver user;
        user.makeSampleSet();
        const std::string source = user.folder.read("pip.glb");
        user.rightClick(user.row("Clips", "Walk"), "Edit as Clip");
        QVERIFY(user.window->windowTitle().startsWith("Walk.animclip"));
        VERIFY_NEAR(user.clipTab().rig()->seconds(), 1);
        Driver::click(user.inTimeline(0, summaryRow));
        const Json whole = writeDefinition(user.clip());
        user.press("Del");
        QVERIFY(writeDefinition(user.clip()) != whole);
        QCOMPARE(user.folder.read("pip.glb"), source);
    }

    void aFaultyTrackCanBeDeleted() {
        const ClipDriver user;
        user.folder.write(
            "bad.animclip",
            jsonText(
                "{'format': 'playset.clip', 'version': 1, 'assets': {'m': {'kind': 'model', 'path': 'pip.glb'}},"
                "'definition': {'model': 'm', 'tracks': [{'bone': 'Head', 'property': 'scale', 'frames': [2, 1]}]}}"));
        user.open(user.folder / "bad.animclip");
        QVERIFY(!user.clipTab().canPose());
        user.clickButton("Delete This Track");
        QVERIFY(user.clipTab().canPose());
    }

    void aRiganimsMissingBonesAreReportedAndRelinked() {
        ClipDriver user;
        user.open(user.folder / "pip.glb");
        const std::string key = "'Keyframes': [{'Frame': 3, 'Local': {'Rotation': '0,0,0.6,0.8'}}]";
        user.folder.write("nod.riganim", jsonText("{'BoneTracks': [{'BoneName': 'head', " + key +
                                                  "}, {'BoneName': 'wrist_R', " + key + "}]}"));
        user.answerFile(user.folder / "nod.riganim");
        user.answer("pip.glb");
        user.useMenu("File", "Import .riganim…");
        user.waitFor([&] { return user.status().contains("“wrist_R”"); }, "the import");
        QVERIFY(!user.clipTab().diagnostics().empty());
        const std::size_t tracks = user.clip().tracks.size();
        user.choose("Relink to", "Hand.R");
        QCOMPARE(places(user.clipTab().diagnostics()), "");
        QCOMPARE(user.clip().tracks.size(), tracks);
    }
};

WINDOW_TEST_MAIN(ClipEditing)
#include "test_clip_tab.moc"
