#include "core/export/new_cutout.h"
#include "tests/support/samples.h"
#include "tests/window/support/export_user.h"
#include "widgets/cutout_tab/cutout_tab.h"
#include "widgets/cutout_tab/cutout_view.h"
#include "widgets/help/help_window.h"
#include "widgets/timeline/curve_view.h"

#include <QMimeData>
#include <QSlider>

using namespace playset;
using namespace playset::test;

namespace {

using Kind = CutoutPart::Kind;

std::string svgOf(int width, int height,
                  const std::string& content = "<rect width='100%' height='100%' fill='teal'/>") {
    return jsonText("<svg xmlns='http://www.w3.org/2000/svg' width='" + std::to_string(width) + "' height='" +
                    std::to_string(height) + "'>" + content + "</svg>");
}

class CutoutDriver : public Driver {
public:
    void openStarter() const {
        writeNewCutout(folder / "kit");
        open(folder / "kit");
    }

    void waitForCharacter() const {
        waitFor([this] { return qobject_cast<CutoutTab*>(window->tabs().active()) != nullptr; }, "the tab");
        waitFor([this] { return cutoutTab().isCurrent() && !canvas().needsFraming; }, "the character");
    }

    void dropFile(const Spot& spot, const char* name) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(qt(folder / name))});
        answer("Add");
        drop(spot, data);
        waitForAnswers();
        waitForCharacter();
    }

    [[nodiscard]] CutoutTab& cutoutTab() const { return dynamic_cast<CutoutTab&>(*window->tabs().active()); }
    [[nodiscard]] CutoutView& canvas() const { return dynamic_cast<CutoutView&>(cutoutTab().view()); }
    [[nodiscard]] const Cutout& cutout() const { return cutoutTab().definition(); }
    [[nodiscard]] const CutoutAnimation& animation() const { return cutoutTab().animation(); }
    [[nodiscard]] const CutoutBone& bone(const char* name) const {
        return cutout().bones[indexOfName(cutout().bones, name).value()];
    }
    [[nodiscard]] const Attachment& art(const char* slot, std::size_t index = 0) const {
        return findNamed(activeSkin(cutout()).slotList, slot)->attachments[index];
    }
    [[nodiscard]] Spot joint(const char* name, const QPoint& offset = {}) const {
        const Spot spot = inWorld({canvas().positionOf({Kind::Bone, indexOfName(cutout().bones, name).value()}), 0});
        return {spot.widget, spot.point + offset};
    }
    [[nodiscard]] std::size_t problemCount() const { return cutoutTab().diagnostics().size(); }

    /// A quarter turn clockwise, by the gizmo's ring.
    void turn(const char* name, const std::function<void()>& beforeRelease = {}) const {
        drag(joint(name, {71, 0}), joint(name, {0, 71}).point, {}, beforeRelease);
    }
};

} // namespace

class TestCutoutTab : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void newCutoutOpensACharacterThatRenders() {
        CutoutDriver user;
        user.answerFile(user.folder.path());
        user.clickButton("New Cutout…");
        user.waitForCharacter();
        QCOMPARE(user.workspace().project().pathOf(user.activeId()),
                 canonicalPath(user.folder / "tansy/character.json"));
        QCOMPARE(user.problemCount(), 0U);
        QVERIFY(!user.window->actions()[ActionId::Embed]->isEnabled());
        HelpWindow help(nullptr);
        QSet<QString> topics;
        for (const QWidget* widget : user.window->findChildren<QWidget*>())
            topics.insert(helpTopicOf(widget));
        for (const QString& topic : topics)
            QVERIFY2(help.showTopic(topic), qPrintable(topic));

        user.onDialog([&](QWidget* dialog) { ExportUser(user, dialog).exportTo(user.folder / "fox.png"); });
        user.press("F12");
        user.waitForAnswers();
        const QImage picture(qt(user.folder / "fox.png"));
        QCOMPARE(qAlpha(picture.pixel(2, 2)), 0);
        QCOMPARE(qAlpha(picture.pixel(picture.rect().center())), 255);
    }

    void bonesAreDraggedDrawnAndGivenPivots() {
        CutoutDriver user;
        user.openStarter();
        const Cutout start = user.cutout();
        Driver::drag(user.joint("tail"), user.joint("tail", {30, 0}).point, {}, [&] { user.press("Esc"); });
        QVERIFY(user.cutout() == start);
        const QPoint target = user.joint("tail", {30, 0}).point;
        Driver::drag(user.joint("tail"), target);
        QVERIFY((user.joint("tail").point - target).manhattanLength() <= 1);
        QCOMPARE(user.steps(), 1U);

        user.clickButton("Place Pivot");
        const Driver::Spot pivot = user.joint("tail", {20, -20});
        Driver::click(pivot);
        QVERIFY((user.joint("tail").point - pivot.point).manhattanLength() <= 1);
        QVERIFY(user.art("tail").anchor.x > 0.2 && user.art("tail").x == 0);

        user.press("Shift+B");
        Driver::click(user.joint("tail", {60, 0}));
        QCOMPARE(user.bone("bone").parent.value(), "tail");
        user.fill("Name", "bow");
        user.folder.write("elsewhere/silk.svg", svgOf(60, 40));
        user.folder.write("elsewhere/ribbon.svg", svgOf(60, 40, "<image href='silk.svg' width='60' height='40'/>"));
        user.dropFile(user.joint("bow"), "elsewhere/ribbon.svg");
        QCOMPARE(user.art("bow").path, canonicalPath(user.folder / "kit/parts/ribbon.svg"));
        Driver::click(user.tab("Lower panels", "Problems"));
        QCOMPARE(user.rows("Problems"), "");
        QCOMPARE(user.problemCount(), 0U);
        QCOMPARE(user.steps(), 5U);
        user.workspace().travelTo(0);
        QVERIFY(user.cutout() == start);
    }

    void setupTurnsAndScalesAtRestAndRefusesACycle() {
        CutoutDriver user;
        user.openStarter();
        Driver::click(user.joint("head"));
        user.press("E");
        user.turn("head");
        VERIFY_WITHIN(user.bone("head").rotationDegrees, 90.0, 2);
        user.press("R");
        Driver::drag(user.joint("head"), user.joint("head", {40, 0}).point);
        QVERIFY(user.bone("head").scaleX > 1.2 && user.bone("head").scaleY == user.bone("head").scaleX);
        user.choose("Parent", "ear_l");
        QVERIFY(user.status().contains("cannot hang from"));
        Driver::click(user.row("Rig", "mouth"));
        user.press("W");
        const Driver::Spot mouth =
            user.inWorld({user.canvas().positionOf({Kind::Slot, user.cutoutTab().soleSlot().value()}), 0});
        Driver::drag(mouth, mouth.point + QPoint(0, 20));
        // The head lies on its side, so down the screen is to its right.
        QVERIFY(user.art("mouth").x > 20 && user.art("mouth", 8).x == user.art("mouth").x);
        QCOMPARE(user.steps(), 3U);
    }

    void rowsAreDraggedToReparentAndReorder() {
        CutoutDriver user;
        user.openStarter();
        Driver::drag(user.row("Rig", "ear_l"), user.row("Rig", "torso").point);
        QCOMPARE(user.bone("ear_l").parent.value(), "torso");
        Driver::click(user.tab("Lists", "Order"));
        const QPoint top = user.row("Draw order", user.rows("Draw order").section(' ', 0, 0)).point - QPoint(0, 5);
        Driver::drag(user.row("Draw order", "mouth"), top, {}, [&] { user.press("Esc"); });
        QCOMPARE(user.steps(), 1U);
        Driver::drag(user.row("Draw order", "mouth"), top);
        QCOMPARE(user.cutoutTab().shown()->nodes[user.cutoutTab().shown()->paintOrder.back()].path, "torso/head/mouth");
        user.press("F2");
        user.type("lips");
        user.press("Return");
        user.waitFor([&] { return user.rows("Draw order").startsWith("lips"); }, "the new name");
        user.press("Del");
        QVERIFY(!indexOfName(user.cutout().slotList, "lips"));
    }

    void skinsAndSwapSetsAreEdited() {
        CutoutDriver user;
        user.openStarter();
        Driver::click(user.tab("Lists", "Skins"));
        Driver::click(user.row("Skins and swap sets", "hands"));
        user.clickButton("FIST");
        user.fill("Key", "GRIP");
        QCOMPARE(findNamed(findNamed(user.cutout().swapSets, "hands")->keys, "GRIP")->attachment, "fist");
        user.clickButton("Add Skin");
        user.clickButton("tail");
        user.fill("Width", "400");
        QVERIFY(!user.art("tail").width);
        Driver::click(user.tab("Lists", "Skins"));
        Driver::click(user.row("Skins and swap sets", "skin"));
        user.clickButton("Draw This Skin");
        QCOMPARE(user.art("tail").width.value(), 400.0);
        QVERIFY(namesIn(user.cutout().skins) == Names({"skin", "base"}));
        QCOMPARE(user.cutoutTab().skin(), 0U);
    }

    void posesAndAttachmentsBecomeKeys() {
        CutoutDriver user;
        user.openStarter();
        Driver::click(user.tab("Mode", "Animate"));
        user.clickButton("Add Animation");
        Driver::click(user.inTimeline(30));
        Driver::click(user.joint("hand_l"));
        user.turn("hand_l");
        VERIFY_WITHIN(user.animation().tracks[0].curve.values.at(1), 90.0, 2);
        QCOMPARE(user.animation().tracks[0].curve.frames, std::vector({0.0, 0.5}));
        user.clickButton("fist");
        QVERIFY(user.animation().tracks[1].swaps == SwapFrames({{0, "rest"}, {0.5, "fist"}}));
        const std::size_t row = user.timeline().rows().size() - 1;
        QVERIFY(!user.timeline().keys(row, 0, 60).back().picture.isNull());

        Driver::drag(user.inTimeline(30, row), user.inTimeline(45, row).point);
        QCOMPARE(user.animation().tracks[1].swaps[1].seconds, 0.75);
        user.press("Ctrl+C");
        Driver::click(user.inTimeline(15));
        user.press("Ctrl+V");
        QCOMPARE(user.animation().tracks[1].swaps[1].seconds, 0.25);
        user.press("Del");
        QCOMPARE(user.animation().tracks[0].curve.size(), 2U);

        user.press("Shift+K");
        user.turn("hand_l");
        QVERIFY(user.animation().tracks[0].curve.size() == 2 && user.canvas().notice().contains("not keyed"));
        user.press("K");
        QCOMPARE(user.animation().tracks[0].curve.size(), 3U);
        QCOMPARE(user.problemCount(), 0U);

        user.press("O");
        Frame frame{user.viewport().view()};
        user.canvas().compose(frame);
        QCOMPARE(frame.sprites.size(), 5 * user.cutout().slotList.size());
    }

    void aPosesScaleReadsAsAFactor() {
        CutoutDriver user;
        user.openStarter();
        Driver::click(user.tab("Mode", "Animate"));
        user.clickButton("Add Animation");
        Driver::click(user.joint("hand_l"));
        QCOMPARE(user.control<QLineEdit>("Scale X")->text(), "1");
        user.fill("Scale X", "1.2");
        QCOMPARE(user.animation().tracks[0].curve.values.at(0), 0.2);
    }

    void severalBonesAreEditedAtOnce() {
        CutoutDriver user;
        user.openStarter();
        Driver::click(user.row("Rig", "arm_l"));
        Driver::click(user.row("Rig", "arm_r"), Qt::ControlModifier);
        QCOMPARE(user.control<QLineEdit>("Position X")->placeholderText(), "mixed");
        user.fill("Position Y", "-50");
        QVERIFY(user.bone("arm_l").y == -50 && user.bone("arm_r").y == -50);
        QVERIFY(user.bone("arm_l").x != user.bone("arm_r").x);
    }

    void theSearchNarrowsTheRigAndEnterSelects() {
        CutoutDriver user;
        user.openStarter();
        const QTreeWidget* rig = user.control<QTreeWidget>("Rig");
        user.press("Ctrl+F");
        user.type("hand_r");
        QVERIFY(rig->findItems("head", Qt::MatchRecursive).at(0)->isHidden());
        user.press("Return");
        QCOMPARE(user.cutoutTab().soleBone(), indexOfName(user.cutout().bones, "hand_r"));
    }

    void aCharacterThatOpensWithErrorsIsStillDrawn() {
        for (const char* parent : {"nobody", "hand_l"}) {
            CutoutDriver user;
            writeNewCutout(user.folder / "kit");
            const QString text = qt(user.folder.read("kit/character.json"));
            // NOLINTNEXTLINE(modernize-raw-string-literal): moc cannot read a raw string with quotes in it
            const QString field = "\"parent\": \"%1\"";
            user.folder.write("kit/character.json",
                              QString(text).replace(field.arg("torso"), field.arg(parent)).toStdString());
            user.open(user.folder / "kit");
            QVERIFY(!user.timeline().canPlay() && user.canvas().notice().startsWith("⚠ Mend"));
            Frame frame{user.viewport().view()};
            user.canvas().compose(frame);
            QCOMPARE(frame.sprites.size(), user.cutout().slotList.size());
        }
    }

    void slidersShapeABreathWhileItPlays() {
        CutoutDriver user;
        user.openStarter();
        user.useMenu("Cutout", "Add Breath");
        const Driver::Spot depth = Driver::centre(user.control<QSlider>("Depth slider"));
        Driver::drag(depth, depth.point + QPoint(20, 0), {},
                     [&] { QVERIFY(user.animation().tracks[0].amplitude > 10); });
        QVERIFY(user.timeline().playing());
        QCOMPARE(user.steps(), 2U);
        user.clickButton("Add Blink");
        QVERIFY(user.timeline().playing());
        user.press("Space");
        QVERIFY(!user.timeline().playing());
        user.fill("Length", "0.33");
        QCOMPARE(user.animation().tracks[0].swaps[1].seconds, 0.1);
    }

    void aScenesPlaysFollowARenamedAnimation() {
        CutoutDriver user;
        user.open(samplePath("tansy.scene"));
        const ResourceId scene = user.activeId();
        const auto plays = [&](const char* name) {
            return std::ranges::count(user.workspace().project().get<Scene>(scene)->timeline, name, &Action::alias);
        };
        QCOMPARE(plays("wave"), 1);
        user.open(samplePath("tansy/character.json"));
        Driver::click(user.tab("Mode", "Animate"));
        Driver::click(user.row("Animations", "wave"));
        user.fill("Name", "greet");
        QVERIFY(plays("greet") == 1 && plays("wave") == 0);
        user.press("Ctrl+Z");
        QCOMPARE(plays("wave"), 1);
    }

    void deleteInTheListTakesTheAnimationAndNotItsKeys() {
        CutoutDriver user;
        user.openStarter();
        Driver::click(user.tab("Mode", "Animate"));
        Driver::click(user.row("Animations", "wave"));
        Driver::click(user.inTimeline(5));
        user.press("Ctrl+A");
        Driver::click(user.row("Animations", "wave"));
        user.clickButton("Delete");
        QVERIFY(!indexOfName(user.cutout().animations, "wave"));
    }

    void aSineIsShapedOnItsCurveAndBaked() {
        CutoutDriver user;
        user.openStarter();
        user.useMenu("Cutout", "Add Animation");
        Driver::click(user.joint("head"));
        user.clickButton("Add Sine Track");
        user.turn("head");
        QVERIFY(user.status().contains("A sine drives"));
        Driver::click(user.tab("Lower panels", "Curves"));
        const auto* curves = user.control<CurveView>();
        const auto pull = [&](std::size_t handle, double frames, int down) {
            const QPoint from = curves->curveLayout().sineGrips().at(handle).point.toPoint();
            const int across = qRound(frames * curves->arrangement().pixelsPerFrame);
            Driver::drag({curves->viewport(), from}, from + QPoint(across, down));
        };
        pull(0, 0, 30);
        QVERIFY(user.animation().tracks[0].amplitude < 7);
        pull(1, -15, 0);
        QCOMPARE(user.animation().tracks[0].phase, 0.25);
        pull(2, -30, 0);
        QCOMPARE(user.animation().tracks[0].period.value(), 0.5);
        QCOMPARE(user.steps(), 5U);
        const double amplitude = user.animation().tracks[0].amplitude;
        user.clickButton("Bake to Keys");
        QCOMPARE(user.animation().tracks[0].curve.size(), 31U);
        VERIFY_NEAR(user.animation().tracks[0].curve.values[15], amplitude);
    }

    void aPoseIsShapedInCurvesMirroredAndKeyedWhole() {
        CutoutDriver user;
        user.openStarter();
        user.useMenu("Cutout", "Add Animation");
        Driver::click(user.inTimeline(30));
        Driver::click(user.joint("hand_l"));
        user.turn("hand_l");
        const auto turnOf = [&](const char* bone) { return user.cutoutTab().deviation(bone, BoneProperty::Rotation); };
        Driver::click(user.tab("Lower panels", "Curves"));
        const auto* curves = user.control<CurveView>();
        const QPoint key = curves->curveLayout().keyPoint(curves->curveLayout().channels.at(0), 1).toPoint();
        Driver::drag({curves->viewport(), key}, key + QPoint(0, 40));
        QVERIFY(turnOf("hand_l") > 0 && turnOf("hand_l") < 80);

        user.useMenu("Pose", "Copy Pose");
        user.useMenu("Pose", "Paste Mirrored");
        VERIFY_NEAR(turnOf("hand_r"), -turnOf("hand_l"));
        QCOMPARE(user.animation().tracks.size(), 2U);
        user.useMenu("Pose", "Key All");
        QVERIFY(user.animation().tracks.size() > user.cutout().bones.size());
        VERIFY_NEAR(turnOf("hand_r"), -turnOf("hand_l"));
        QCOMPARE(user.problemCount(), 0U);
    }

    void anAttachmentIsRedrawnAndLeftToAnotherSkin() {
        CutoutDriver user;
        user.openStarter();
        user.useMenu("Cutout", "Add Skin");
        user.clickButton("tail");
        Driver::click(user.tab("Lists", "Skins"));
        Driver::click(user.row("Skins and swap sets", "default"));
        user.clickButton("tail");
        user.folder.write("brush.svg", svgOf(40, 90));
        user.answerFile(user.folder / "brush.svg");
        user.clickButton("Drawing file");
        user.waitForAnswers();
        user.waitUntilLoaded();
        QVERIFY(user.art("tail").path == user.folder / "kit/parts/brush.svg");
        user.clickButton("Remove Attachment");
        QVERIFY(!findNamed(activeSkin(user.cutout()).slotList, "tail") ||
                findNamed(activeSkin(user.cutout()).slotList, "tail")->attachments.empty());
        QVERIFY(!QString::fromStdString(places(user.cutoutTab().diagnostics())).contains(" /slots/"));
    }

    void aProblemLeadsToItsCauseAndItsFix() {
        CutoutDriver user;
        writeNewCutout(user.folder / "kit");
        user.folder.write("kit/parts/tail.svg",
                          svgOf(90, 90, "<image href='../../outside.png' width='9' height='9'/>"));
        user.open(user.folder / "kit");
        user.clickButton("Face overlay");
        Driver::click(user.tab("Lower panels", "Problems"));
        Driver::click(user.row("Problems", "outside.png"));
        QCOMPARE(user.cutoutTab().soleSlot(), indexOfName(user.cutout().slotList, "tail"));
        Driver::click(user.row("Problems", "left_eye"));
        QCOMPARE(user.animation().name, "blink");
        QCOMPARE(user.control<QTreeWidget>("Animations")->topLevelItem(1)->text(1), "cannot play");
        QVERIFY(!user.timeline().canPlay());
        user.clickButton("Show Cause");
        QVERIFY(user.control("Face overlay")->hasFocus());
        Driver::click(user.row("Problems", "left_eye"));
        user.clickButton("Fix");
        QVERIFY(user.cutout().faceOverlay && user.timeline().canPlay());
    }

    void aFolderOfArtBecomesACharacterAndNothingIsReplaced() {
        CutoutDriver user;
        for (const char* name : {"body", "head", "eye_l_open", "eye_l_closed", "mouth/a", "mouth/x"})
            user.folder.write(std::string("art/") + name + ".svg", svgOf(80, 120));
        user.folder.write("art/broken.png", "no picture");
        user.press("Ctrl+N");
        user.dropFile(Driver::centre(&user.viewport()), "art");
        QVERIFY(user.asked.contains("broken.png"));
        QCOMPARE(namesIn(user.cutout().slotList), Names({"torso", "head", "left_eye", "mouth"}));
        QCOMPARE(namesIn(user.cutout().swapSets), Names({"eyelid", "viseme"}));
        QCOMPARE(user.problemCount(), 0U);

        user.folder.write("art/parts/hat.svg", "mine");
        user.folder.write("more/hat.svg", svgOf(90, 30));
        user.dropFile(user.row("Rig", "torso"), "more");
        QCOMPARE(user.bone("hat").parent.value(), "head");
        QCOMPARE(user.art("hat").path.filename(), "hat_2.svg");
        QCOMPARE(user.folder.read("art/parts/hat.svg"), "mine");
    }

    void theLayersOfAnSvgKeepTheirPlaces() {
        CutoutDriver user;
        user.folder.write("robot.svg", svgOf(400, 400,
                                             "<rect id='torso' x='150' y='200' width='100' height='150'/>"
                                             "<rect id='head' x='120' y='60' width='160' height='150'/>"));
        user.dropFile(Driver::centre(user.window.get()), "robot.svg");
        QCOMPARE(user.art("head").path, canonicalPath(user.folder / "robot/parts/head.svg"));
        Frame frame{user.viewport().view()};
        user.canvas().compose(frame);
        const double units = user.cutoutTab().shown()->pixelsPerUnit;
        VERIFY_WITHIN(glm::dvec3(spriteBounds(frame.sprites.at(1).sprite).centre()) / units, glm::dvec3(200, 135, 0),
                      1);
    }
};

WINDOW_TEST_MAIN(TestCutoutTab)
#include "test_cutout_tab.moc"
