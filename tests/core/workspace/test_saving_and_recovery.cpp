#include "core/workspace/recovery.h"
#include "tests/core/workspace/desk.h"

#include <QSignalSpy>

using namespace playset;
using namespace playset::fixtures;
namespace fs = std::filesystem;

namespace {

#ifdef Q_OS_UNIX
/// Leaves what an editor with this workspace would leave if it were killed.
bool abandon(Desk& desk, const Path& folder, const QString& name = {}) {
    return inChild([&] {
               Recovery recovery(desk, folder);
               recovery.setNaming([&](ResourceId) { return name; });
               return recovery.autosave() && raise(SIGKILL) == 0;
           }) == "killed";
}
#endif

} // namespace

class TestSavingAndRecovery : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savingMarksCleanAndUndoingPastItMarksDirty() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        desk.setSpeed(set, 2);
        QCOMPARE(desk.saveInPlace(set), "");
        QCOMPARE(disk.read("moves.animset"), desk.text(set));
        QVERIFY(!desk.isDirty(set));
        desk.undo();
        QVERIFY(desk.isDirty(set));
    }

    void saveAsRewritesRelativePathsAndLeavesTheOldFile() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        const std::string old = disk.read("main.scene");
        fs::create_directories(disk / "a/b");
        QCOMPARE(summary(desk.save({{scene, disk / "a/b/copy.scene"}})), "");
        QVERIFY(mentions(disk.read("a/b/copy.scene"), json("'../../moves.animset'")));
        QCOMPARE(disk.read("main.scene"), old);
        QCOMPARE(desk.project().pathOf(scene), disk / "a/b/copy.scene");
        QCOMPARE(desk.problems(scene), "");
    }

    void savingOverAnotherOpenFileKeepsItsEdits() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        const ResourceId other = desk.openNow(disk.write("other.animset", setText()));
        desk.setSpeed(other, 7);
        QCOMPARE(summary(desk.save({{set, disk / "other.animset"}})), "");
        QVERIFY(desk.isDirty(other) && desk.project().pathOf(other).empty());
        QCOMPARE(desk.speed(other), 7.0);
    }

    void whatMustNotBeWrittenStopsTheWholeSave() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        desk.setSpeed(set, 2);
        const ResourceId copy = desk.addLinkedCopy(set, scene);
        disk.write("newer.animset", replaced(setText(), json("'version': 1"), json("'version': 9")));
        disk.write("skin.png", png());
        desk.openNow(disk.write("painted.gltf", Walker{.imageUri = "skin.png"}.gltf()));
        const auto before = disk.contents();
        const SaveTarget good{set, disk / "moves.animset"};
        QCOMPARE(summary(desk.save({good, {copy, disk / "newer.animset"}})), "newer-version");
        QCOMPARE(summary(desk.save({good, {copy, disk / "walker.gltf"}})), "unwritable-file");
        QCOMPARE(summary(desk.save({good, {copy, disk / "skin.png"}})), "unwritable-file");
        QCOMPARE(summary(desk.save({good, {copy, good.path}})), "unwritable-file");
        QCOMPARE(summary(desk.save({good, {scene, disk / "main.scene"}})), "unwritable-file");
        QVERIFY(disk.contents() == before);
        QCOMPARE(desk.dirtyFiles().size(), 3U);
        QCOMPARE(desk.withUntitledDependencies({scene}), (std::vector{copy, scene}));
    }

    void saveAllWritesEveryTemporaryBeforeItReplacesAny() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        desk.setSpeed(set, 2);
        const ResourceId copy = desk.addLinkedCopy(set, scene);
        const auto before = disk.contents();
        std::vector<SaveTarget> targets{
            {set, disk / "moves.animset"}, {scene, disk / "main.scene"}, {copy, disk / "absent/extra.animset"}};
        QCOMPARE(desk.save(targets).at(0).file, disk / "absent/extra.animset");
        QVERIFY(disk.contents() == before);
        QCOMPARE(desk.dirtyFiles().size(), 3U);
        QVERIFY(desk.project().pathOf(copy).empty());

        fs::create_directory(disk / "absent");
        QCOMPARE(summary(desk.save(targets)), "");
        QVERIFY(desk.dirtyFiles().empty() && mentions(disk.read("main.scene"), "absent/extra.animset"));
    }

    void autosaveRunsOnlyAfterAChangeAndGoesWhenAllIsClean() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        const std::string saved = disk.read("moves.animset");
        const Path folder = disk / "recovery";
        {
            const Recovery recovery(desk, folder, std::chrono::milliseconds(0));
            desk.select(set, {{0}, {}});
            desk.openNow(disk / "main.scene");
            QVERIFY(!recovery.isAutosavePending() && !fs::exists(folder));
            desk.setSpeed(set, 2);
            QVERIFY(recovery.isAutosavePending());
            QTRY_VERIFY(!recovery.isAutosavePending());
            QVERIFY(!fs::is_empty(folder));
            QCOMPARE(disk.read("moves.animset"), saved);

            QCOMPARE(desk.saveInPlace(set), "");
            QVERIFY2(fs::is_empty(folder) && !recovery.isAutosavePending(), "A saved file's copy must go at once.");
            desk.setSpeed(set, 3);
            QTRY_VERIFY(!fs::is_empty(folder));
        }
        QVERIFY(fs::is_empty(folder));
    }

    void twoRunningEditorsLeaveEachOtherAlone() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        desk.setSpeed(set, 2);
        Recovery first(desk, disk / "recovery");
        QVERIFY(first.autosave());
        disk.write("recovery/holiday/photo.txt", "no editor's");
        const auto before = disk.contents("recovery");
        {
            OpenFiles others;
            others.desk.setSpeed(others.set, 3);
            Recovery second(others.desk, disk / "recovery");
            QVERIFY(second.autosave());
            QVERIFY(second.findAbandoned().empty() && first.findAbandoned().empty());
            second.discardAbandoned();
        }
        QVERIFY(disk.contents("recovery") == before);
    }

    void aFailedAutosaveIsAnnounced() {
        OpenFiles files;
        Recovery recovery(files.desk, files.disk / "walker.gltf/recovery");
        const QSignalSpy failed(&recovery, &Recovery::autosaveFailed);
        files.desk.setSpeed(files.set, 2);
        QVERIFY(!recovery.autosave());
        QVERIFY(failed.at(0).at(0).toString().contains("walker.gltf/recovery"));
    }

#ifdef Q_OS_UNIX
    void aFailedSaveLeavesTheOldFilesWhole_data() {
        QTest::addColumn<QString>("mishap");
        for (const char* mishap : {"full disk", "read-only folder", "kill"})
            QTest::newRow(mishap) << mishap;
    }
    void aFailedSaveLeavesTheOldFilesWhole() {
        QFETCH(QString, mishap);
        OpenFiles files;
        Desk& desk = files.desk;
        const Disk& disk = files.disk;
        desk.setSpeed(files.set, 2);
        desk.apply(files.scene, renameAsset(desk.project(), files.scene, "moves", "gaits").value());
        // The scene fits, so trouble comes in the middle of the second file.
        const rlim_t room = desk.text(files.scene).size() + 10;
        QVERIFY(room < desk.text(files.set).size());
        const auto before = disk.contents();
        const bool isReadOnly = mishap == "read-only folder";
        for (const char* name : {"main.scene", "moves.animset"})
            fs::permissions(disk / name, fs::perms(0666));
        fs::permissions(disk.folder(), fs::perms(isReadOnly ? 0555 : 0755));

        const std::string outcome = inChild([&] {
            if (!(isReadOnly ? obeyPermissions() : fillDiskAt(room)))
                return false;
            if (mishap == "kill")
                std::signal(SIGXFSZ, [](int) { raise(SIGKILL); });
            const Diagnostics failure =
                desk.save({{files.scene, disk / "main.scene"}, {files.set, disk / "moves.animset"}});
            return summary(failure) == "unwritable-file" && desk.dirtyFiles().size() == 2 &&
                   failure[0].file == disk / (isReadOnly ? "main.scene" : "moves.animset");
        });
        fs::permissions(disk.folder(), fs::perms::owner_all);
        QCOMPARE(outcome, mishap == "kill" ? "killed" : "passed");
        QCOMPARE(disk.read("main.scene"), before.at("main.scene"));
        QCOMPARE(disk.read("moves.animset"), before.at("moves.animset"));
        QVERIFY(mishap == "kill" || disk.contents() == before);
    }

    void everythingComesBackAfterAKill() {
        OpenFiles files;
        auto& [disk, old, oldScene, oldSet] = files;
        const ResourceId untitled = old.addDraft(Scene(), {});
        const ResourceId linked = old.addLinkedCopy(oldSet, untitled);
        old.setSpeed(linked, 5);
        old.setSourceDraft(linked, "{ \"häлf");
        old.apply(oldSet, embedResource(old.project(), oldSet, oldScene, "set").value());
        old.setSpeed(oldSet, 2);
        const std::string saved = disk.read("main.scene");
        QVERIFY(abandon(old, disk / "recovery"));

        Desk desk;
        Recovery recovery(desk, disk / "recovery");
        const std::vector<AbandonedFile> found = recovery.findAbandoned();
        QCOMPARE(found.size(), 3U);
        QCOMPARE(found[0].name + " " + found[1].name + " " + found[2].name,
                 "main.scene Untitled.animset Untitled.scene");
        QCOMPARE(found[0].path, disk / "main.scene");
        QVERIFY(found[0].autosaved.isValid());

        const std::vector<ResourceId> roots = recovery.restoreAbandoned();
        QCOMPARE(desk.dirtyFiles().size(), 3U);
        QCOMPARE(desk.text(roots.at(0)), old.text(oldScene));
        QCOMPARE(desk.speed(desk.project().resourceOf(roots[0], "moves")), 2.0);
        QCOMPARE(desk.speed(roots.at(1)), 5.0);
        QCOMPARE(*desk.sourceDraft(roots[1]), "{ \"häлf");
        QCOMPARE(desk.project().resourceOf(roots.at(2), "extra"), roots[1]);
        QCOMPARE(desk.problems(roots[0]) + desk.problems(roots[2]), "");
        QCOMPARE(disk.read("main.scene"), saved);
        QVERIFY(recovery.findAbandoned().empty());
        desk.discardChanges(roots[0]);
        QVERIFY(mentions(desk.text(roots[0]), "moves.animset"));
    }

    void aRecoveredDraftKnowsWhetherItIsOutdated() {
        OpenFiles files;
        auto& [disk, old, oldScene, oldSet] = files;
        old.setSourceDraft(oldScene, "{ current");
        old.setSourceDraft(oldSet, "{ early");
        old.setSpeed(oldSet, 2);
        old.setSourceDraft(oldSet, "{ early, and typed on");
        QVERIFY(old.isDraftOutdated(oldSet) && !old.isDraftOutdated(oldScene));
        QVERIFY(abandon(old, disk / "recovery"));

        Desk desk;
        Recovery recovery(desk, disk / "recovery");
        QCOMPARE(recovery.findAbandoned().size(), 2U);
        QCOMPARE(recovery.restoreAbandoned().size(), 2U);
        QVERIFY(desk.isDraftOutdated(desk.project().findFile(disk / "moves.animset")));
        QVERIFY(!desk.isDraftOutdated(desk.project().findFile(disk / "main.scene")));
    }

    void aRecoveredDraftKeepsItsName() {
        OpenFiles files;
        const ResourceId draft = files.desk.addDraft(Resource(RigClip()), {});
        files.desk.setSourceDraft(draft, "{");
        const Path folder = files.disk / "recovery";
        QVERIFY(abandon(files.desk, folder, "wave.v2.animclip"));
        Desk desk;
        Recovery recovery(desk, folder);
        QCOMPARE(recovery.findAbandoned().at(0).name, "wave.v2.animclip");
        const ResourceId restored = recovery.restoreAbandoned().at(0);
        QCOMPARE(desk.project().origins.at(restored).draftName, "wave.v2");
    }

    void savingDuringAnAutosaveLeavesNoCopy() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        const Recovery recovery(desk, disk / "recovery", std::chrono::milliseconds(0));
        for (int speed = 2; speed < 20; ++speed) {
            desk.setSpeed(set, speed);
            QCoreApplication::processEvents();
            QCOMPARE(desk.saveInPlace(set), "");
            QCoreApplication::processEvents();
            QVERIFY(fs::is_empty(disk / "recovery") && !recovery.isAutosavePending());
        }
    }

    void abandonedWorkCanBeLeftOrDiscardedAndIsOfferedToOneEditor() {
        OpenFiles files;
        files.desk.setSpeed(files.set, 2);
        const Path folder = files.disk / "recovery";
        QVERIFY(abandon(files.desk, folder));
        Desk desk;
        Recovery first(desk, folder);
        Recovery second(desk, folder);
        QCOMPARE(first.findAbandoned().size(), 1U);
        QVERIFY(second.findAbandoned().empty());
        first.leaveAbandoned();
        QCOMPARE(second.findAbandoned().size(), 1U);
        second.discardAbandoned();
        QVERIFY(fs::is_empty(folder) && desk.project().files.empty());
    }

    void abandonedWorkStaysUntilItIsAutosavedAgain() {
        OpenFiles files;
        files.desk.setSpeed(files.set, 2);
        const Path folder = files.disk / "recovery";
        QVERIFY(abandon(files.desk, folder));
        QCOMPARE(inChild([&] {
                     // The model is loaded already, so that the child needs no thread.
                     files.desk.undo();
                     Recovery recovery(files.desk, folder);
                     return recovery.findAbandoned().size() == 1 && fillDiskAt(200) &&
                            recovery.restoreAbandoned().size() == 1 && !recovery.autosave();
                 }),
                 "passed");
        Desk desk;
        Recovery recovery(desk, folder);
        QCOMPARE(recovery.findAbandoned().size(), 1U);
        QCOMPARE(desk.speed(recovery.restoreAbandoned().at(0)), 2.0);
    }

    void twoVersionsOfAFileThatIsGoneBothSurvive() {
        OpenFiles files;
        for (const double speed : {2, 3}) {
            files.desk.setSpeed(files.set, speed);
            QVERIFY(abandon(files.desk, files.disk / "recovery"));
        }
        fs::remove(files.disk / "moves.animset");
        Desk desk;
        Recovery recovery(desk, files.disk / "recovery");
        QCOMPARE(recovery.findAbandoned().size(), 2U);
        const std::vector<ResourceId> roots = recovery.restoreAbandoned();
        QCOMPARE((std::set{desk.speed(roots.at(0)), desk.speed(roots.at(1))}), (std::set{2.0, 3.0}));
        QCOMPARE(desk.project().pathOf(roots[0]), files.disk / "moves.animset");
        QVERIFY(desk.project().pathOf(roots[1]).empty());
        QCOMPARE(desk.dirtyFiles().size(), 2U);
    }
#endif
};

QTEST_GUILESS_MAIN(TestSavingAndRecovery)
#include "test_saving_and_recovery.moc"
