#include "core/path/measured_path.h"
#include "tests/window/support/driver.h"
#include "widgets/path_editor/easing_editor.h"
#include "widgets/path_editor/path_text_box.h"
#include "widgets/path_editor/spring_plot.h"
#include "widgets/path_editor/svg_figures.h"
#include "widgets/scene_tab/scene_paths.h"
#include "widgets/scene_tab/scene_tab.h"

#include <QClipboard>

using namespace playset;
using namespace playset::test;

namespace {

constexpr const char* loneBee = "{'name': 'bee', 'sprite': {'asset': 'bee'}, 'position': [300, 800]}";
constexpr const char* zigzag =
    "{'action': 'motion', 'target': 'bee', 'path': 'M 300,800 L 900,300 L 1500,800', 'with': {'tween': 2}}";

void openScene(const Driver& user, const std::string& entities, const std::string& timeline = "") {
    for (const char* name : {"bee.svg", "pip.animset"})
        std::filesystem::copy(samplePath(name), user.folder / name, std::filesystem::copy_options::skip_existing);
    user.folder.write(
        "show.scene",
        jsonText("{'format': 'playset.scene', 'version': 1, 'assets': {'bee': {'kind': 'image', 'path': 'bee.svg'},"
                 "'pip': {'kind': 'animset', 'path': 'pip.animset'}}, 'definition': {'entities': [" +
                 entities + "], 'timeline': [" + timeline + "]}}"));
    user.open(user.folder / "show.scene");
}

/// With its motion selected.
void openZigzag(const Driver& user, const std::string& more = "") {
    openScene(user, loneBee, zigzag + more);
    Driver::click(user.inTimeline(30, 0));
}

Driver::Spot at(const Driver& user, float x, float y) {
    return user.inWorld({x, y, 0});
}

SceneTab& tabOf(const Driver& user) {
    return static_cast<SceneTab&>(*user.window->tabs().active());
}

Contour contourOf(const Driver& user) {
    return Contour::of(user.scene().timeline[0].path.figure());
}

/// Within what a click can hit at the stage's first zoom.
bool isNear(const glm::dvec2& point, double x, double y, double reach = 5) {
    return glm::distance(point, {x, y}) <= reach;
}

glm::dvec2 positionOf(const Driver& user, const char* name) {
    const ScenePlayer& player = *tabOf(user).player();
    return player.world()[player.scene()->findEntity(name).value()].placement.translation;
}

bool isAmber(const Driver::Spot& spot) {
    const QColor colour = spot.widget->grab().toImage().pixelColor(spot.point);
    return colour.red() > 200 && colour.blue() < 110;
}

} // namespace

class TestPaths : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBeeOnALine() {
        const Driver user;
        openScene(user, loneBee);
        user.rightClick(at(user, 300, 800), "Add Motion");
        QCOMPARE(user.steps(), 0U);
        Driver::drag(at(user, 900, 300), at(user, 1100, 300).point);
        Driver::click(at(user, 1600, 800));
        user.press("Return");
        QCOMPARE(user.steps(), 2U);
        const Contour drawn = contourOf(user);
        QCOMPARE(drawn.anchors.size(), 3U);
        QVERIFY(drawn.anchors[0].point == glm::dvec2(300, 800) && drawn.anchors[1].isSmooth());
        QVERIFY(isNear(drawn.anchors[1].in, 700, 300, 10) && isNear(drawn.anchors[2].point, 1600, 800));
        QCOMPARE(user.control<PathTextBox>()->toPlainText(), qt(user.scene().timeline[0].path.text()));

        user.clickButton("Draw Stroke With Follower");
        QCOMPARE(user.steps(), 3U);
        QCOMPARE(user.rows("Entities"), "bee trail bee");
        user.choose("Easing", "Ease Out");
        auto* curve = user.control<EasingEditor>();
        Driver::drag({curve, curve->placeOf({0.58, 1}).toPoint()}, curve->placeOf({0.3, 1}).toPoint());
        QCOMPARE(user.steps(), 5U);
        VERIFY_WITHIN(user.scene().timeline[0].with.easing.second.x, 0.3, 0.02);
        QVERIFY(user.scene().timeline[1].with == user.scene().timeline[0].with);

        Driver::click(user.inTimeline(30));
        Driver::click(at(user, 100, 100));
        Driver::click(at(user, 100, 100));
        const Shape line = tabOf(user).player()->world()[0].shape.value();
        QVERIFY(line.trimEnd > 0.3 && line.trimEnd < 0.7);
        QCOMPARE(line.measured->pointAt(line.trimEnd), positionOf(user, "bee"));
        QVERIFY(isAmber(user.inWorld({line.measured->pointAt(0.15), 0})));
        QVERIFY(!isAmber(user.inWorld({line.measured->pointAt(0.9), 0})));
        user.press("Ctrl+S");
        QVERIFY(!user.workspace().isDirty(user.activeId()));
    }

    void thePenClosesAShapeAndEscapeTakesBackAPress() {
        const Driver user;
        openScene(user, loneBee);
        user.useMenu("Path", "Add Shape");
        Driver::click(at(user, 600, 200));
        Driver::drag(at(user, 900, 900), at(user, 1000, 900).point, {}, [&] { user.press("Esc"); });
        QCOMPARE(user.scene().entities.size(), 1U);
        Driver::click(at(user, 1200, 210), Qt::ShiftModifier);
        Driver::click(at(user, 1207, 693), Qt::ControlModifier);
        Driver::click(at(user, 604, 203));
        const Figure figure = user.scene().entities[1].shape.value().path.figure();
        QVERIFY(figure.closed && figure.segments.size() == 2 && !tabOf(user).paths().editor().hasPen());
        QCOMPARE(figure.segments[0].end.y, figure.start.y);
        QVERIFY(figure.segments[1].end == glm::dvec2(1200, 700));
    }

    void pointsAreMovedInsertedSmoothedAndDeleted() {
        const Driver user;
        openZigzag(user);
        Driver::drag(at(user, 900, 300), at(user, 900, 100).point, {}, [&] { user.press("Esc"); });
        QCOMPARE(user.steps(), 0U);
        Driver::drag(at(user, 900, 300), at(user, 900, 200).point);
        QVERIFY(isNear(contourOf(user).anchors[1].point, 900, 200));
        user.fill("Point X", "900");
        user.fill("Point Y", "210");
        user.viewport().setFocus();
        user.press("Shift+Up");
        user.press("Right");
        QCOMPARE(user.scene().timeline[0].path.text(), "M 300,800 L 901,200 L 1500,800");
        user.rightClick(at(user, 901, 200), "Make Smooth");
        const glm::vec2 handle = contourOf(user).anchors[1].out;
        Driver::drag(at(user, handle.x, handle.y), at(user, 1200, 100).point);
        QVERIFY(contourOf(user).anchors[1].isSmooth() && contourOf(user).anchors[1].in.y > 250);
        const double length = user.scene().timeline[0].path.measured()->length();
        Driver::doubleClick(user.inWorld({contourOf(user).curve(1).at(0.6), 0}));
        QCOMPARE(contourOf(user).anchors.size(), 4U);
        VERIFY_WITHIN(user.scene().timeline[0].path.measured()->length(), length, 0.01);
        Driver::drag(at(user, 700, 40), at(user, 1480, 700).point);
        QCOMPARE(tabOf(user).paths().editor().selected(), (Indices{1, 2}));
        user.press("Del");
        user.clickButton("Reverse Path");
        QCOMPARE(user.scene().timeline[0].path.text(), "M 1500,800 L 300,800");
        user.viewport().setFocus();
        user.press("Ctrl+A");
        user.press("Del");
        QVERIFY(user.status().contains("two points"));
    }

    void badTextIsUnderlinedWhileTheLastGoodPathStays() {
        const Driver user;
        openZigzag(user);
        auto* box = user.control<PathTextBox>();
        Driver::click(Driver::centre(box));
        user.press("Ctrl+End");
        user.type(" V 90 x");
        QCOMPARE(contourOf(user).anchors.back().point.y, 90);
        QCOMPARE(box->extraSelections().at(0).cursor.selectedText(), "x");
        QVERIFY(Driver::labels(user.window.get()).contains("36"));
        user.press("Esc");
        QCOMPARE(box->toPlainText(), "M 300,800 L 900,300 L 1500,800 V 90 ");
        QCOMPARE(user.steps(), 1U);
        user.press("Ctrl+Z");
        QCOMPARE(box->toPlainText(), "M 300,800 L 900,300 L 1500,800");
    }

    void pastedSvgIsConvertedAndItsFiguresAreOffered() {
        Driver user;
        openZigzag(user);
        QGuiApplication::clipboard()->setText("m 10,10 h 90 s 9,9 0,20");
        Driver::click(Driver::centre(user.control<PathTextBox>()));
        user.press("Ctrl+V");
        QCOMPARE(user.scene().timeline[0].path.text(), "M 10,10 L 100,10 C 100,10 109,19 100,30");
        user.folder.write(
            "two.svg", "<svg width='200' viewBox='0 0 100 100'><defs><circle r='9'/></defs><g transform='translate(5)'>"
                       "<path d='M0 0a5 5 0 0 1 10 0'/><rect width='10' height='20'/></g></svg>");
        user.answerFile(user.folder / "two.svg");
        user.onDialog([&](QWidget* dialog) {
            QVERIFY(Driver::labels(dialog).contains("Figure 1 of 2"));
            Driver::click(Driver::centre(user.control("Next", dialog)));
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        user.clickButton("Import SVG Path…");
        user.waitForAnswers();
        QCOMPARE(user.scene().timeline[0].path.text(), "M 10,0 L 30,0 L 30,40 L 10,40 L 10,0 Z");
        QVERIFY(SvgFigures::read("<svg><path d='M0 0 L").error().contains("line 1"));
    }

    void draggingTheFollowerScrubsUnderAnyParent() {
        const Driver user;
        openScene(user,
                  "{'name': 'hive', 'position': [1500, 200], 'rotation': 90, 'scale': [1, 2]}, {'name': 'bee', "
                  "'parent': 'hive', 'sprite': {'asset': 'bee'}}",
                  "{'action': 'motion', 'target': 'bee', 'path': 'M 0,0 V 500', 'with': {'tween': 2}}");
        Driver::click(user.inTimeline(30, 0));
        Driver::drag(at(user, 1500, 245), at(user, 1000, 220).point);
        VERIFY_WITHIN(user.timeline().position(), 60, 5);
        QCOMPARE(user.steps(), 0U);
        Driver::drag(at(user, 500, 200), at(user, 700, 600).point);
        QVERIFY(isNear(contourOf(user).anchors[1].point, 400, 400));
    }

    void aCharacterIsDrawnAPathOnTheGroundAtItsOwnPace() {
        const Driver user;
        openScene(user, "{'name': 'pip', 'model': {'asset': 'pip'}}",
                  "{'action': 'play', 'target': 'pip', 'name': 'walk'}");
        user.rightClick(user.row("Entities", "pip"), "Add Motion");
        Driver::wheel(Driver::centre(&user.viewport()), -8);
        Driver::click(user.inWorld({1.5F, 0, 0.5F}));
        user.press("Return");
        const Action& motion = user.scene().timeline[1];
        QVERIFY(motion.orient && isNear(motion.path.figure().segments.at(0).end, 1.5, 0.5, 0.1));
        const double length = motion.path.measured()->length();
        user.clickButton("Match Pace");
        VERIFY_WITHIN(user.scene().timeline[1].with.seconds,
                      length / groundSpeedAt(tabOf(user).preparation().scene, 1).value(), 1e-3);
        user.fill("Speed", "0.5");
        VERIFY_WITHIN(user.scene().timeline[1].with.seconds, length * 2, 1e-3);
    }

    void aWalkOnTheSpotSetsThePaceByItsFeet() {
        const Driver user;
        openScene(user, "{'name': 'pip', 'model': {'asset': 'pip'}}",
                  "{'action': 'play', 'target': 'pip', 'name': 'walk'}, {'action': 'motion', 'target': 'pip', "
                  "'path': 'M 0,0 H 3', 'with': {'tween': 1}}");
        const double pace = groundSpeedAt(tabOf(user).preparation().scene, 1).value();
        user.folder.write("spot.animlib",
                          jsonText("{'format': 'playset.library', 'version': 1, 'assets': {'base': {'kind': 'model', "
                                   "'path': 'pip.glb'}}, 'definition': {'model': 'base', 'clips': [{'name': 'Walk', "
                                   "'source': 'Walk', 'steps': [{'op': 'inPlace'}]}]}}"));
        user.folder.write("spot.animset",
                          jsonText("{'format': 'blitz3d.animset', 'version': 1, 'assets': {'m': {'kind': 'model', "
                                   "'path': 'spot.animlib', 'options': {'animated': true}}}, 'definition': {'model': "
                                   "'m', 'clips': [{'alias': 'walk', 'source': 'Walk'}]}}"));
        user.folder.write("spot.scene",
                          qt(user.folder.read("show.scene")).replace("pip.animset", "spot.animset").toStdString());
        user.open(user.folder / "spot.scene");
        user.waitFor([&] { return user.timeline().canPlay(); }, "the library");
        QVERIFY(!groundSpeedAt(tabOf(user).preparation().scene, 1));
        Driver::click(user.inTimeline(30, 1));
        user.clickButton("Match Pace");
        // An ankle rolls forward while its foot is planted, so it tells the speed only roughly.
        VERIFY_WITHIN(3 / user.scene().timeline[1].with.seconds, pace, 0.05 * pace);
    }

    void aWholePathIsMovedAndScaledByItsExtent() {
        const Driver user;
        openScene(user, loneBee, "{'action': 'motion', 'target': 'bee', 'path': 'M 0,0 Q 10,20 20,0'}");
        Driver::click(user.inTimeline(15, 0));
        QCOMPARE(user.control<QLineEdit>("Centre Y")->text(), "5");
        user.fill("Size", "400");
        user.fill("Centre X", "1000");
        QCOMPARE(user.scene().timeline[0].path.text(), "M 800,-95 Q 1000,305 1200,-95");
        user.fill("Size", "0");
        QVERIFY(user.status().contains("two points") && user.steps() == 2);
    }

    void aShapeTurnsAboutItsMiddle() {
        const Driver user;
        openScene(user, "{'name': 'bar', 'shape': {'path': 'M 800,500 H 1000', 'stroke': '#ffffff'}}");
        Driver::click(user.row("Entities", "bar"));
        user.press("E");
        const Driver::Spot middle = at(user, 900, 500);
        Driver::drag({middle.widget, middle.point + QPoint(71, 0)}, middle.point + QPoint(0, 71), Qt::ControlModifier);
        QCOMPARE(user.scene().entities[0].angleDegrees, 90);
        QVERIFY(isNear(user.scene().entities[0].position, 1400, -400, 0.01));
    }

    void playingEndsSoonAfterTheLastMotion() {
        const Driver user;
        openZigzag(user);
        user.timeline().seek(140);
        user.press("Space");
        user.waitFor([&] { return !user.timeline().playing(); }, "the end");
        VERIFY_WITHIN(user.timeline().position(), 150, 1e-6);
        user.press("Space");
        QVERIFY(user.timeline().position() < 120);
    }

    void aDoubleClickNearFrameZeroStartsThere() {
        const Driver user;
        openScene(user, "{'name': 'pip', 'model': {'asset': 'pip'}}");
        user.timeline().seek(200);
        Driver::doubleClick(user.inTimeline(2, 0));
        QCOMPARE(user.scene().timeline[0].atSeconds, 0);
    }

    void theStageHidesTheToolsOfTheWorld() {
        const Driver user;
        openScene(user, "{'name': 'pip', 'model': {'asset': 'pip'}}");
        const QWidget* views = user.control("Views");
        user.press("2");
        QVERIFY(!views->isVisible());
        user.press("2");
        QVERIFY(views->isVisible());
    }

    void aSpringIsTunedAndSavedUnderAName() {
        Driver user;
        openZigzag(user);
        user.choose("With", "Spring");
        user.fill("Damping", "0");
        QVERIFY(!user.timeline().canPlay() && Driver::labels(user.window.get()).contains("more damping"));
        user.fill("Damping", "9");
        QVERIFY(user.control<SpringPlot>()->accessibleDescription().contains("rests after 2"));
        user.onDialog([](QWidget* dialog) {
            QTest::keyClicks(dialog->findChild<QLineEdit*>(), "wobble");
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        user.clickButton("Save Timing As…");
        user.waitForAnswers();
        user.press("Home");
        user.fill("Mass", "2");
        QCOMPARE(user.scene().timeline[0].with.name, "wobble");
        QCOMPARE(user.scene().timings.at(0).timing.spring.damping, 9);
        QCOMPARE(user.scene().timings.at(0).timing.spring.mass, 2);
    }

    void easingHandlesTakePointsOrCommas() {
        const Driver user;
        openZigzag(user);
        for (const auto& [typed, stored] : {std::pair{"0.5,0, 0.25,1", "0.5,0,0.25,1"},
                                            {"0,1; -0,5;0,75; 1", "0.1,-0.5,0.75,1"},
                                            {"0,2 0 0,5 1,5", "0.2,0,0.5,1.5"},
                                            {"0,3, 0, 0.5, 1,5", "0.3,0,0.5,1.5"},
                                            {"0,5,0,0,25,1", "0.3,0,0.5,1.5"}}) {
            user.fill("Handles", typed);
            QCOMPARE(writeEasing(user.scene().timeline[0].with.easing), stored);
        }
    }

    void draggingFromTheEndOfABarMakesAnotherWait() {
        const Driver user;
        openZigzag(user,
                   ", {'action': 'set', 'at': 3, 'target': 'bee', 'values': {'opacity': 0}, 'with': {'tween': 1}}");
        Driver::drag(user.inTimeline(119, 0), user.inTimeline(200, 1).point);
        QCOMPARE(user.scene().timeline[1].after, user.scene().timeline[0].id);
        QCOMPARE(user.timeline().links().at(0).toFrame, 120);
        Driver::drag(user.inTimeline(140, 1), user.inTimeline(170, 1).point);
        VERIFY_WITHIN(user.scene().timeline[1].delaySeconds, 0.5, 0.02);
        user.choose("Add", "Scale");
        user.fill("Scale X", "3");
        Driver::click(user.inTimeline(30, 0));
        user.press("Del");
        VERIFY_WITHIN(user.scene().timeline[0].atSeconds, 2.5, 0.02);
        QCOMPARE(user.scene().timeline[0].values.amounts.at(Attribute::Scale).numbers.x, 3);
        QVERIFY(user.timeline().canPlay());
    }

    void reorderingAndChainingLeaveAMotionAsItIs() {
        const Driver user;
        user.useMenu("File", "Open Sample Path");
        user.waitUntilLoaded();
        const Action flight = user.scene().timeline[0];
        Driver::click(user.row("Entities", "bee trail"));
        user.press("Alt+Up");
        user.rightClick(user.row("Entities", "bee"), "Add Motion");
        Driver::click(at(user, 900, 900));
        user.press("Return");
        user.press("Del");
        QVERIFY(user.scene().timeline[0] == flight);
        QCOMPARE(user.scene().timeline[4].after, "flight");
        QVERIFY(user.scene().timeline[4].path.figure().start == glm::dvec2(1600, 620));
    }

    void severalPointsTurnAndScaleAboutTheirMiddle() {
        const Driver user;
        openZigzag(user);
        const Contour start = contourOf(user);
        user.fill("Turn by", "180");
        QVERIFY(contourOf(user).anchors[0].point == glm::dvec2(1500, 466.6667));
        QCOMPARE(user.control<QLineEdit>("Turn by")->text(), "0");
        user.fill("Turn by", "-45");
        user.fill("Turn by", "-135");
        QVERIFY(isNear(contourOf(user).anchors[0].point, 300, 800, 0.001));
        user.workspace().travelTo(user.steps() - 3);
        const Driver::Spot field = Driver::centre(user.control("Turn by"));
        const std::size_t steps = user.steps();
        Driver::drag(field, field.point + QPoint(50, 0));
        QCOMPARE(user.steps(), steps + 1);
        QVERIFY(contourOf(user) == turnAndScalePoints(start, {0, 1, 2}, 10, 1));
        user.workspace().undo();

        Driver::click(at(user, 300, 800));
        Driver::click(at(user, 900, 300), Qt::ShiftModifier);
        user.press("E");
        Driver::drag(at(user, 900, 300), at(user, 860, 845).point, Qt::ShiftModifier);
        QVERIFY(contourOf(user).anchors[1].point == glm::dvec2(850, 850));
        QVERIFY(contourOf(user).anchors[0].point == glm::dvec2(350, 250));
        user.press("R");
        Driver::drag(at(user, 850, 850), at(user, 725, 700).point, Qt::ShiftModifier);
        QVERIFY(contourOf(user).anchors[0].point == glm::dvec2(475, 400));
        user.fill("Scale by", "2");
        QVERIFY(contourOf(user).anchors[0].point == glm::dvec2(350, 250));
        QVERIFY(contourOf(user).anchors[2] == start.anchors[2]);
    }

    void theOutlinerMarksTheSelectedMotionsFollower() {
        const Driver user;
        openZigzag(user);
        const QTreeWidgetItem* row = user.control<QTreeWidget>("Entities")->topLevelItem(0);
        QVERIFY(row->font(0).bold());
        Driver::click(user.row("Entities", "bee"));
        QVERIFY(!row->font(0).bold());
    }

    void aPrefabOf2dEntitiesThatIsPlacedIn3dCanBeMade2d() {
        const Driver user;
        openScene(user, loneBee);
        user.folder.write("swarm.scene",
                          jsonText("{'format': 'playset.scene', 'version': 1, 'assets': {'show': {'kind': 'scene',"
                                   "'path': 'show.scene'}}, 'definition': {'entities': [{'name': 'one', 'prefab':"
                                   "{'asset': 'show'}, 'position': [5, 6, 7], 'rotation': [0, 0, 1, 0]}], 'timeline':"
                                   "[{'action': 'set', 'target': 'one', 'values': {'pos': [1, 2, 3], 'scale': [2, 3, "
                                   "4], 'rotation': [0, 0, 1, 1]}}]}}"));
        user.open(user.folder / "swarm.scene");
        Driver::click(user.row("Entities", "one"));
        QVERIFY(Driver::labels(user.window.get()).contains("it is itself 3D"));
        user.clickButton("Make 2D");
        const Entity& entity = user.scene().entities[0];
        QVERIFY(entity.is2d && entity.position == glm::dvec3(5, 6, 0));
        QCOMPARE(std::abs(entity.angleDegrees), 180);
        QVERIFY(tabOf(user).preparation().diagnostics.empty());
        QVERIFY(user.scene().timeline[0].values.amounts.at(Attribute::Rotation) == Amount::of(90));
        user.fill("Position X", "9");
        user.press("Tab");
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Position Y");
        QVERIFY(!Driver::labels(user.window.get()).contains("it is itself 3D"));
    }

    void aBadPathInAFileIsMendedInItsText() {
        const Driver user;
        openScene(user, loneBee, "{'action': 'motion', 'target': 'bee', 'path': 'M 300,800 L 500,x'}");
        QVERIFY(positionOf(user, "bee") == glm::dvec2(300, 800));
        Driver::click(user.inTimeline(0, 0));
        auto* box = user.control<PathTextBox>();
        QCOMPARE(box->extraSelections().at(0).cursor.selectedText(), "x");
        Driver::click(Driver::centre(box));
        user.press("Ctrl+End");
        user.press("Backspace");
        user.type("9");
        user.press("Return");
        QVERIFY(user.timeline().canPlay());
    }

    void theSampleOpensAndPlays() {
        const Driver user;
        user.useMenu("File", "Open Sample Path");
        user.waitUntilLoaded();
        QVERIFY(tabOf(user).preparation().diagnostics.empty());
        user.press("End");
        QVERIFY(positionOf(user, "bee") == glm::dvec2(1600, 620));
    }
};

WINDOW_TEST_MAIN(TestPaths)
#include "test_paths.moc"
