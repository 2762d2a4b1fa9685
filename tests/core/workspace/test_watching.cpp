#include "core/workspace/file_watcher.h"
#include "tests/core/workspace/desk.h"

#include <QSignalSpy>

using namespace playset;
using namespace playset::fixtures;

namespace {

constexpr int patienceMs = 30'000;

std::string setWithSpeed(int speed) {
    return replaced(setText(), json("'source': 'Walk'"), json("'source': 'Walk', 'speed': " + std::to_string(speed)));
}

struct Watched : OpenFiles {
    FileWatcher watcher{desk, std::chrono::milliseconds(5)};
    QSignalSpy reloads{&watcher, &FileWatcher::documentReloaded};
    QSignalSpy conflicts{&watcher, &FileWatcher::conflict};
    QSignalSpy waits{&watcher, &FileWatcher::waiting};
    QSignalSpy arrivals{&watcher, &FileWatcher::appeared};
    std::vector<Reexport> reexports;

    Watched() {
        QObject::connect(&watcher, &FileWatcher::modelReloaded,
                         [this](const Reexport& reexport) { reexports.push_back(reexport); });
        look();
    }

    /// Leaves no check pending, so that what comes later comes from the system's notices.
    void look() {
        watcher.check();
        desk.settle();
        watcher.check();
    }

    const Reexport& reexport(const Walker& walker) {
        disk.replace("walker.gltf", walker.gltf());
        look();
        return reexports.at(reexports.size() - 1);
    }

    std::string suggestions(const Walker& walker) {
        const Reexport& change = reexport(walker);
        std::string text;
        for (const Relink& relink : suggestRelinks(desk.project(), change))
            text += relink.from + " > " + relink.to + " (" + relink.reason.str() + ") ";
        return text;
    }
};

} // namespace

class TestWatching : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCleanFileReloadsAsOneStepHoweverItIsReplaced() {
        Watched files;
        Desk& desk = files.desk;
        desk.select(files.set, {{1}, {0}});
        for (const int speed : {2, 3}) {
            files.disk.replace("moves.animset", setWithSpeed(speed));
            QTRY_COMPARE_WITH_TIMEOUT(desk.speed(files.set), speed, patienceMs);
        }
        files.disk.write("moves.animset", setWithSpeed(4));
        QTRY_COMPARE_WITH_TIMEOUT(desk.speed(files.set), 4, patienceMs);
        QCOMPARE(files.reloads.size(), 3);
        QVERIFY(!desk.isDirty(files.set) && desk.selection(files.set) == Selection());
        desk.undo();
        QCOMPARE(desk.speed(files.set), 3);
        QVERIFY(desk.isDirty(files.set));
    }

    void ownSavesAndMereTouchesAreNoChange() {
        Watched files;
        files.desk.setSpeed(files.set, 2);
        QCOMPARE(files.desk.saveInPlace(files.set), "");
        files.desk.setSpeed(files.set, 3);
        files.disk.write("main.scene", files.disk.read("main.scene"));
        files.look();
        QCOMPARE(files.reloads.size() + files.conflicts.size() + files.waits.size(), 0);
        QCOMPARE(files.desk.speed(files.set), 3);
    }

    void aDirtyFileAsksOnceAndTakesEitherAnswer() {
        Watched files;
        Desk& desk = files.desk;
        desk.setSpeed(files.set, 2);
        files.disk.replace("moves.animset", setWithSpeed(5));
        files.look();
        QCOMPARE(files.conflicts.size(), 1);
        files.watcher.keepMine(files.set);
        files.look();
        QCOMPARE(files.conflicts.size(), 1);
        QCOMPARE(desk.speed(files.set), 2);
        desk.undo();
        QVERIFY2(desk.isDirty(files.set), "What was saved once is no longer what is on disk.");
        desk.redo();

        files.disk.replace("moves.animset", setWithSpeed(6));
        files.look();
        QCOMPARE(files.conflicts.size(), 2);
        files.watcher.takeTheirs(files.set);
        QCOMPARE(desk.speed(files.set), 6);
        QVERIFY(!desk.isDirty(files.set));
        desk.undo();
        QCOMPARE(desk.speed(files.set), 2);
    }

    void aHalfWrittenOrVanishedFileIsWaitedFor() {
        Watched files;
        files.disk.write("moves.animset", setWithSpeed(2).substr(0, 120));
        QTRY_COMPARE_WITH_TIMEOUT(files.waits.size(), 1, patienceMs);
        std::filesystem::remove(files.disk / "moves.animset");
        QTRY_COMPARE_WITH_TIMEOUT(files.waits.size(), 2, patienceMs);
        files.disk.replace("moves.animset", sceneText("", ""));
        QTRY_COMPARE_WITH_TIMEOUT(files.waits.size(), 3, patienceMs);
        QCOMPARE(files.desk.problems(files.scene), "");
        QVERIFY(!files.desk.history().canUndo());
        files.disk.write("moves.animset", setWithSpeed(2));
        QTRY_COMPARE_WITH_TIMEOUT(files.desk.speed(files.set), 2, patienceMs);
    }

    void aReloadWaitsForTheEndOfADrag() {
        Watched files;
        files.desk.setSpeed(files.set, 9, Gesture::Ongoing);
        files.disk.replace("main.scene", sceneText("", ""));
        files.look();
        QVERIFY(files.desk.hasGesture() && files.reloads.isEmpty());
        files.desk.cancelGesture();
        QTRY_COMPARE_WITH_TIMEOUT(files.reloads.size(), 1, patienceMs);
    }

    void anEmbeddedSetKeepsItsTabThroughAReload() {
        Watched files;
        const std::string text = sceneText(modelAsset("body", "walker.gltf") + ", " + embeddedSet("moves"));
        const ResourceId scene = files.desk.openNow(files.disk.write("own.scene", text));
        const ResourceId set = files.desk.project().resourceOf(scene, "moves");
        files.desk.select(set, {{0}, {1}});
        files.disk.replace("own.scene", replaced(text, "dust", "mud"));
        files.look();
        QCOMPARE(files.desk.setOf(set).clips[0].events[1].name, "mud");
        QVERIFY(files.desk.selection(set) == Selection());
    }

    void aModelKeepsItsLastGoodValueUntilItsBufferIsWhole() {
        Watched files;
        const auto model = files.desk.preparation(files.set).model;
        const Walker walker{.clips = {{"Walk", 2}, {"Run", 1}}, .bufferUri = "data/walker.bin"};
        files.disk.replace("walker.gltf", walker.gltf());
        QTRY_COMPARE_WITH_TIMEOUT(files.waits.size(), 1, patienceMs);
        files.disk.write("data/walker.bin", walker.buffer().substr(0, 10));
        QTRY_COMPARE_WITH_TIMEOUT(files.waits.size(), 2, patienceMs);
        QCOMPARE(files.desk.preparation(files.set).model, model);
        QCOMPARE(files.desk.problems(files.set), "");

        files.disk.write("data/walker.bin", walker.buffer());
        QTRY_COMPARE_WITH_TIMEOUT(files.reexports.size(), 1U, patienceMs);
        QCOMPARE(files.reexports[0].before, model);
        files.disk.write("data/walker.bin", Walker{.clips = {{"Walk", 3}, {"Run", 1}}}.buffer());
        QTRY_COMPARE_WITH_TIMEOUT(files.desk.preparation(files.set).model->clips[0].seconds(), 3, patienceMs);
        QVERIFY(files.desk.dirtyFiles().empty());
    }

    void missingFilesArePickedUpWhenTheyAppear() {
        Watched files;
        const ResourceId scene = files.desk.openNow(
            files.disk.write("early.scene", sceneText(fileAsset("moves", "animset", "sets/new/late.animset"))));
        files.look();
        QCOMPARE(files.desk.problems(scene), "missing-file /assets/moves/path");
        files.disk.write("sets/new/late.animset", setText("late.gltf"));
        QTRY_COMPARE_WITH_TIMEOUT(files.desk.problems(scene), "missing-file /assets/body/path", patienceMs);
        files.disk.write("sets/new/late.gltf", Walker().gltf());
        QTRY_VERIFY_WITH_TIMEOUT(files.desk.preparation(scene).isPlayable(), patienceMs);
        QCOMPARE(files.arrivals.size(), 2);
        QVERIFY(files.desk.dirtyFiles().empty());
    }

    void aReexportSaysWhatChanged() {
        Watched files;
        QVERIFY(files.reexport({}).changes.empty());
        QVERIFY(!needsAttention(files.desk.project(), files.reexports.back()));
        const ModelChanges changes =
            files.reexport({.clips = {{"Walk", 1.5}, {"Dash"}}, .topBone = "Base", .hipHeight = 1.25}).changes;
        QVERIFY(changes ==
                (ModelChanges{{"Dash"}, {"Run"}, {{"Walk", 60, 90}}, {"Base"}, {"Root"}, {{"Hips", 1, 1.25}}}));
    }

    void relinksAreSuggestedByMotionAndByName() {
        const Stride walk{"Walk", 1, {0, 0, 2}};
        const auto suggested = [](const Walker& walker) { return Watched().suggestions(walker); };
        QCOMPARE(suggested({{walk, {"Run2", 1, {0, 9, 0}}, {"Dash", 2, {3, 0, 0}}}}), "Run > Dash (Same motion) ");
        QCOMPARE(suggested({{walk, {"Rig|Run", 1, {0, 9, 0}}, {"Hop", 1, {0, 1, 0}}}}),
                 "Run > Rig|Run (Similar name) ");
        QCOMPARE(suggested({{walk, {"Dash", 1, {3.02F, 0, 0}}}}), "Run > Dash (Similar motion) ");
        QCOMPARE(suggested({{walk, {"Hop", 1, {0, 1, 0}}}}), "Run >  (Nothing like it was found) ");
        QCOMPARE(suggested({{{"Walk_Run", 1, {0, 0, 2}}}}),
                 "Run >  (Nothing like it was found) Walk > Walk_Run (Same motion, similar name) ");
        QCOMPARE(suggested({.topBone = "Base"}), "Root > Base (Same motion) ");
    }

    void oneStepMendsEveryOpenSetAndLosesNothing() {
        Watched files;
        Desk& desk = files.desk;
        const ResourceId scene = desk.openNow(
            files.disk.write("own.scene", sceneText(modelAsset("body", "walker.gltf") + ", " + embeddedSet("moves"))));
        files.disk.write("other.gltf", Walker().gltf());
        const ResourceId unrelated = desk.openNow(files.disk.write("other.animset", setText("other.gltf")));
        const Reexport change = files.reexport({.clips = {{"Walk", 1.4F}, {"Dash", 1, {3, 0, 0}}}, .topBone = "Base"});
        QVERIFY(needsAttention(desk.project(), change) && !desk.preparation(scene).isPlayable());
        QCOMPARE(relinkChoices(change, RelinkKind::Clip), (Names{"Walk", "Dash"}));
        QCOMPARE(relinkChoices(change, RelinkKind::RootBone), Names{"Base"});
        const std::vector<Relink> relinks = suggestRelinks(desk.project(), change);
        QCOMPARE(countEventsToRescale(desk.project(), change, relinks), 4U);

        desk.apply(files.set, applyReexport(desk.project(), change, relinks, true));
        for (const ResourceId id : {files.set, desk.project().resourceOf(scene, "moves")}) {
            QCOMPARE(desk.problems(id), "");
            const AnimSet& set = desk.setOf(id);
            QCOMPARE(set.clips[0].events[0].time, 42);
            QCOMPARE(set.clips[0].events[1].time, 0.25);
            QCOMPARE(set.clips[1].alias + " " + set.clips[1].source, "run Dash");
            QCOMPARE(set.clips[1].events[0].time, 30);
        }
        QVERIFY(!desk.isDirty(unrelated));
        desk.undo();
        QVERIFY(desk.dirtyFiles().empty());
        desk.apply(files.set, applyReexport(desk.project(), change, relinks, false));
        QCOMPARE(desk.setOf(files.set).clips[0].events[0].time, 30);
        QCOMPARE(desk.problems(files.set), "");
    }
};

QTEST_GUILESS_MAIN(TestWatching)
#include "test_watching.moc"
