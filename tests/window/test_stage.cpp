#include "core/assets/loading.h"
#include "tests/window/support/driver.h"
#include "tests/window/support/speech.h"
#include "widgets/tab/asset_mime.h"

using namespace playset;
using namespace playset::test;

namespace {

constexpr const char* cues = "0\tA\n0.5\tD\n1\tF\n1.5\tX\n";

std::string square(const std::string& colour) {
    return "<svg xmlns='http://www.w3.org/2000/svg' width='400' height='400'><rect width='400' height='400' fill='" +
           colour + "'/></svg>";
}

void copyTansy(const Driver& user) {
    std::filesystem::copy(samplePath("tansy"), user.folder / "tansy", std::filesystem::copy_options::recursive);
    user.folder.write("line.tsv", cues);
    user.folder.write("line.wav", toneWav(2));
}

/// Blue overlaps red, and Tansy stands apart.
void openStage(const Driver& user, const std::string& timeline = "") {
    copyTansy(user);
    user.folder.write("red.svg", square("red"));
    user.folder.write("blue.svg", square("blue"));
    user.folder.write(
        "show.scene",
        jsonText("{'format': 'playset.scene', 'version': 1, 'assets': {'red': {'kind': 'image', 'path': 'red.svg'},"
                 "'blue': {'kind': 'image', 'path': 'blue.svg'}, 'tansy': {'kind': 'cutout', 'path': 'tansy'}},"
                 "'definition': {'entities': [{'name': 'red', 'sprite': {'asset': 'red'}, 'position': [400, 500]},"
                 "{'name': 'blue', 'sprite': {'asset': 'blue'}, 'position': [600, 500]},"
                 "{'name': 'tansy', 'cutout': {'asset': 'tansy'}, 'position': [1400, 900], 'scale': 2}],"
                 "'timeline': [" +
                 timeline + "]}}"));
    user.open(user.folder / "show.scene");
}

Driver::Spot onStage(const Driver& user, float x, float y) {
    return user.inWorld({x, y, 0});
}

Driver::Spot onTansy(const Driver& user) {
    return onStage(user, 1400, 660);
}

QColor colourAt(const Driver::Spot& spot) {
    return spot.widget->grab().toImage().pixelColor(spot.point);
}

bool isFlat(const Driver& user) {
    return user.window->tabs().active()->view().isFlat();
}

Indices selected(const Driver& user) {
    return user.workspace().selection(user.activeId()).items;
}

QString rowLabels(const Driver& user) {
    QStringList labels;
    for (const TimelineRow& row : user.timeline().rows())
        labels.append(row.label);
    return labels.join(", ");
}

} // namespace

class Stage : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSamplesAreValid() {
        for (const char* name : {"tansy.scene", "tansy"}) {
            const OpenedFile file = openFile(samplePath(name));
            QVERIFY(file.root != ResourceId::None);
            const Preparation prepared = Preparer().prepare(file.project, file.root);
            QCOMPARE(places(prepared.diagnostics), "");
            QVERIFY(prepared.cutout || (prepared.scene && prepared.scene->actions.back().line));
        }
    }

    void droppedArtStandsWhereItFalls() {
        Driver user;
        copyTansy(user);
        user.folder.write("red.svg", square("red"));
        user.press("Ctrl+N");
        QVERIFY(!isFlat(user));
        Driver::drop(Driver::centre(&user.viewport()), *dragOf(user.folder / "red.svg"));
        QVERIFY(isFlat(user) && user.scene().entities[0].sprite && user.steps() == 1);
        VERIFY_WITHIN(user.scene().entities[0].position, glm::dvec3(960, 540, 0), 8);
        QTRY_COMPARE(colourAt(onStage(user, 850, 450)), QColor(Qt::red));

        Driver::drop(onStage(user, 300, 900), *dragOf(user.folder / "tansy"));
        QTRY_COMPARE(user.rows("Entities"), "red tansy");
        QVERIFY(user.scene().entities[1].cutout);
        VERIFY_WITHIN(user.scene().entities[1].position, glm::dvec3(300, 900, 0), 8);
        Driver::drop(onStage(user, 1500, 300), AssetMime(user.workspace().project().fileOf(user.activeId()).assets[0]));
        VERIFY_WITHIN(user.scene().entities[2].position, glm::dvec3(1500, 300, 0), 8);
        user.answerFile(user.folder / "tansy/character.json");
        user.useMenu("Scene", "Add from File…");
        QTRY_COMPARE(user.scene().entities.size(), 4U);
        QVERIFY(user.scene().entities[3].cutout);

        user.folder.write("torn.png", "no picture");
        Driver::drop(onStage(user, 100, 100), *dragOf(user.folder / "torn.png"));
        QVERIFY(user.status().contains("torn.png") && user.scene().entities.size() == 4);
    }

    void theViewFollowsTheSelectionAndTheWorldShowsTheStage() {
        const Driver user;
        openStage(user);
        QVERIFY(isFlat(user));
        user.useMenu("Scene", "Add Light");
        QVERIFY(!isFlat(user));
        const StageMapping stage = fitStage({1920, 1080}, user.viewport().view().pixels);
        const glm::ivec2 red = stage.origin + (stage.scale * glm::dvec2(300, 500));
        QCOMPARE(colourAt({&user.viewport(), {red.x, red.y}}), QColor(Qt::red));
        Driver::click({&user.viewport(), {red.x, red.y}});
        QVERIFY(isFlat(user) && selected(user) == Indices{0});
        user.clickButton("2D Stage");
        QVERIFY(!isFlat(user));
        user.press("2");
        user.useMenu("Scene", "Add Group");
        QVERIFY(isFlat(user) && user.scene().entities[4].is2d);
    }

    void artIsSelectedAndPlacedWithThePointer() {
        const Driver user;
        openStage(user);
        const QPoint anchor = onStage(user, 400, 500).point;
        Driver::wheel({&user.viewport(), anchor}, -1);
        QVERIFY((onStage(user, 400, 500).point - anchor).manhattanLength() <= 2);
        Driver::drag({&user.viewport(), anchor}, anchor + QPoint(20, 10), Qt::AltModifier);
        QVERIFY((onStage(user, 400, 500).point - anchor - QPoint(20, 10)).manhattanLength() <= 2);
        Driver::drag(onStage(user, 100, 100), onStage(user, 900, 800).point);
        QCOMPARE(selected(user), (Indices{0, 1}));
        Driver::click(onStage(user, 250, 350));
        QVERIFY(selected(user) == Indices{0} && user.steps() == 0);

        const auto red = [&] { return user.scene().entities[0]; };
        Driver::drag(onStage(user, 250, 350), onStage(user, 450, 450).point, {}, [&] { user.press("Escape"); });
        QVERIFY(red().position == glm::dvec3(400, 500, 0) && user.steps() == 0);
        Driver::drag(onStage(user, 250, 350), onStage(user, 250, 450).point);
        VERIFY_WITHIN(red().position, glm::dvec3(400, 600, 0), 8);
        const QPoint middle = user.inWorld(red().position).point;
        user.press("E");
        Driver::drag({&user.viewport(), middle + QPoint(71, 0)}, middle + QPoint(0, 71), Qt::ControlModifier);
        QCOMPARE(red().angleDegrees, 90.0);
        user.press("R");
        Driver::drag({&user.viewport(), middle + QPoint(0, 40)}, middle + QPoint(0, 80), Qt::ControlModifier);
        VERIFY_WITHIN(red().scale, glm::dvec3(2, 1, 1), 0.11);
        QCOMPARE(user.steps(), 3U);
    }

    void drawOrderFollowsTheOutliner() {
        const Driver user;
        openStage(user);
        QCOMPARE(colourAt(onStage(user, 500, 660)), QColor(Qt::blue));
        Driver::click(user.row("Entities", "red"));
        user.clickButton("Bring Forward");
        QVERIFY(user.rows("Entities") == "blue red tansy" && selected(user) == Indices{1});
        QCOMPARE(colourAt(onStage(user, 500, 660)), QColor(Qt::red));
        user.choose("Parent", "tansy");
        Driver::click(user.row("Entities", "tansy"));
        user.rightClick(user.row("Entities", "tansy"), "Move Up");
        QCOMPARE(user.rows("Entities"), "tansy blue");
        QCOMPARE(colourAt(onStage(user, 500, 660)), QColor(Qt::blue));

        auto* tree = user.control<QTreeWidget>("Entities");
        Driver::click(user.row("Entities", "blue"));
        const std::unique_ptr<QMimeData> row(tree->model()->mimeData(tree->selectionModel()->selectedRows()));
        const std::size_t before = user.steps();
        Driver::drop({tree->viewport(), {60, tree->visualItemRect(tree->topLevelItem(0)).top() + 1}}, *row);
        QVERIFY(user.rows("Entities") == "blue tansy" && user.steps() == before + 1);
    }

    void theInspectorEditsTheStageAndWhatStandsOnIt() {
        const Driver user;
        openStage(user);
        user.fill("Width", "1000");
        QCOMPARE(user.scene().stage.pixels(), glm::dvec2(1000, 1080));
        Driver::click(user.row("Entities", "red"));
        user.fill("Position Y", "20");
        user.fill("Rotation", "400");
        user.fill("Scale X", "-2");
        user.fill("Align Y", "1");
        user.choose("Asset", "blue");
        const Entity red = user.scene().entities[0];
        QVERIFY(red.position.y == 20 && red.angleDegrees == 400 && red.scale.x == -2);
        QVERIFY(red.sprite == (SpriteComponent{"blue", {0.5, 1}}));
        Driver::click(user.row("Entities", "tansy"));
        user.choose("Blink", qt(nameOf(BlinkMode::Off).label));
        QVERIFY(user.scene().entities[2].cutout == (CutoutComponent{"tansy", BlinkMode::Off}));
    }

    void artThatChangesOnDiskShows() {
        const Driver user;
        openStage(user);
        user.folder.write("red.svg", square("#00ff00"));
        user.waitFor([&] { return colourAt(onStage(user, 300, 500)) == QColor(Qt::green); }, "the new art");
        QCOMPARE(user.steps(), 0U);
    }

    void playsAndLinesGetRowsAndControls() {
        Driver user;
        openStage(user);
        Driver::doubleClick(user.inTimeline(60, 0));
        QCOMPARE(rowLabels(user), "tansy, idle_breath");
        user.choose("Animation", "wave");
        user.fill("Speed", "2");
        user.choose("Loop", "Loop");
        user.clickButton("Timed");
        user.fill("Duration", "3");
        const Action play = user.scene().timeline[0];
        QVERIFY(play.alias == "wave" && play.speed == 2 && play.loop == true && play.durationSeconds == 3);
        VERIFY_NEAR(user.timeline().keys(1, 0, 999)[0].endFrame, (play.atSeconds + 3) * 60);

        user.folder.write("torn.tsv", "0\tA\n0.5\tQ\n");
        Driver::drop(onTansy(user), *dragOf(user.folder / "torn.tsv"));
        QVERIFY(user.status().contains("torn.tsv") && user.status().contains("line 2"));
        Driver::drop(onTansy(user), *dragOf(user.folder / "line.tsv"));
        QCOMPARE(rowLabels(user), "tansy, wave, Speech");
        QCOMPARE(user.scene().timeline[1].audio.filename(), "line.wav");
        user.clickButton("Remove Sound");
        QVERIFY(user.scene().timeline[1].audio.empty());
        user.answerFile(samplePath("hello.json"));
        user.clickButton("Cues");
        user.waitForAnswers();
        QCOMPARE(user.scene().timeline[1].cues.filename(), "hello.json");
        QTRY_COMPARE(user.timeline().keys(2, 0, 999)[0].endFrame, 240.0);
        user.folder.write("torn.wav", "no sound");
        user.answerFile(user.folder / "torn.wav");
        user.clickButton("Sound");
        QTRY_VERIFY(Driver::labels(user.window.get()).contains("not a WAV file"));
        user.folder.write("torn.wav", toneWav(1));
        QTRY_VERIFY(!Driver::labels(user.window.get()).contains("not a WAV file"));
    }

    void soundKeepsInStepWithThePlayhead() {
        const Listener listener;
        const Driver user;
        openStage(user, "{'action': 'say', 'at': 900, 'target': 'tansy', 'cues': 'line.tsv', 'audio': 'line.wav'}");
        user.timeline().seek(600);
        QVERIFY(!listener.isSounding);
        user.press("Space");
        QTRY_VERIFY(listener.isSounding);
        QVERIFY(listener.fromSeconds >= 10 && listener.sounds.at(0).startSeconds == 900);
        user.timeline().seek(6000);
        QCOMPARE(listener.fromSeconds, 100.0);
        user.choose("Preview rate", "2");
        QTRY_COMPARE(listener.rate, 2.0);
        user.useMenu("Playback", "Mute Sound");
        QVERIFY(!listener.isSounding && user.timeline().playing());
        user.useMenu("Playback", "Mute Sound");
        QVERIFY(listener.isSounding);
        user.timeline().pause();
        QVERIFY(!listener.isSounding);

        speaker() = [](const std::vector<PlacedSound>&, double, double) { return nullptr; };
        user.timeline().play();
        QVERIFY(user.status().contains("no sound device"));
        const double start = user.timeline().position();
        QTRY_VERIFY(user.timeline().position() > start);
    }
};

WINDOW_TEST_MAIN(Stage)
#include "test_stage.moc"
