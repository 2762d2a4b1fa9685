#include "core/workspace/missing_files.h"
#include "core/workspace/set_edits.h"
#include "tests/core/workspace/desk.h"

#include <QSignalSpy>

using namespace playset;
using namespace playset::fixtures;

class TestWorkspaceEditing : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoAndRedoRestoreValuesSelectionAndTab() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        desk.select(set, {{1}, {}});
        desk.editResource<AnimSet>("Remove", set, [](AnimSet definition, Selection& selection) {
            eraseAll(definition.clips, std::exchange(selection.items, {}));
            return definition;
        });
        QCOMPARE(desk.dirtyFiles(), std::vector{set});
        const QSignalSpy travelled(&desk, &Workspace::travelled);
        desk.undo();
        QCOMPARE(desk.setOf(set).clips.size(), 2U);
        QCOMPARE(desk.selection(set).items, Indices{1});
        QCOMPARE(travelled.at(0).at(0).value<ResourceId>(), set);
        QVERIFY(desk.dirtyFiles().empty());
        desk.redo();
        QCOMPARE(desk.setOf(set).clips.size(), 1U);
        QVERIFY(desk.selection(set).items.empty());
    }

    void anEditDropsWhatCouldBeRedoneUnlessItChangesNothing() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        for (const double speed : {2, 3, 4})
            desk.setSpeed(set, speed);
        desk.travelTo(1);
        desk.setSpeed(set, 2);
        QCOMPARE(desk.history().entries().size(), 3U);
        desk.setSpeed(set, 1);
        QCOMPARE(desk.history().entries().size(), 2U);
        QVERIFY2(!desk.isDirty(set), "A value equal to the saved one is clean, however it was reached.");
    }

    void aDragIsOneStepAndCanBeCancelled() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        const auto nudge = [&](double by, Gesture gesture) {
            const auto change = [by](AnimSet definition, Selection& /*selection*/) {
                definition.clips.update(0, [by](Mapping& clip) { clip.speed += by; });
                return definition;
            };
            files.desk.editResource<AnimSet>("Drag", files.set, change, gesture);
        };
        nudge(1, Gesture::Ongoing);
        nudge(2, Gesture::Ongoing);
        QCOMPARE(desk.preparation(set).set->clips[0]->speed, 3.0);
        desk.cancelGesture();
        QCOMPARE(desk.speed(set), 1.0);
        QVERIFY(!desk.history().canUndo());
        nudge(1, Gesture::Ongoing);
        nudge(4, Gesture::Finished);
        QCOMPARE(desk.speed(set), 5.0);
        QCOMPARE(desk.history().position(), 1U);
    }

    void noTabKeepsASelectionPastTheEndOfItsList() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        AnimSet longer = desk.setOf(set);
        longer.clips.append({"third", "Walk"});
        Documents changes;
        changes.put(set, Resource(longer));
        desk.apply(scene, changes);
        desk.select(set, {{2}, {}});
        desk.undo();
        QVERIFY(desk.selection(set).items.empty());

        desk.select(scene, {{0}, {0}});
        desk.apply(set, renameAlias(desk.project(), set, 0, "stroll"));
        QCOMPARE(desk.selection(scene).items, Indices{0});
    }

    void discardingReturnsToWhatIsSavedAndCanBeUndone() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        desk.setSpeed(set, 2);
        QCOMPARE(desk.saveInPlace(set), "");
        desk.setSpeed(set, 3);
        desk.setSourceDraft(set, "{ half");
        desk.discardChanges(set);
        QCOMPARE(desk.speed(set), 2.0);
        QVERIFY(!desk.isDirty(set));
        desk.undo();
        QCOMPARE(desk.speed(set), 3.0);
    }

    void undoingADiscardThatEmbeddedACopyIsCleanToo() {
        Disk disk;
        Desk desk;
        const ResourceId scene = desk.openNow(
            disk.write("own.scene", sceneText(modelAsset("body", "walker.gltf") + ", " + embeddedSet("moves"))));
        desk.apply(scene, extractResource(desk.project(), desk.project().resourceOf(scene, "moves")));
        desk.discardChanges(scene);
        QVERIFY(!desk.isDirty(scene));
        desk.travelTo(0);
        QVERIFY(desk.dirtyFiles().empty());
    }

    void discardingAnUntitledFileLeavesItsUsersACopy() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        const ResourceId copy = desk.addLinkedCopy(set, scene);
        desk.discardChanges(copy);
        QVERIFY(!desk.project().resource(copy));
        QVERIFY(desk.project().isEmbedded(desk.project().resourceOf(scene, "extra")));
        QCOMPARE(desk.problems(scene), "");
    }

    void keepOnlySparesWhatTabsHistoryAndUnsavedWorkNeed() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        disk.write("other.gltf", Walker().gltf());
        const ResourceId idle = desk.openNow(disk.write("idle.animset", setText("other.gltf")));
        const ResourceId undone = desk.openNow(disk.write("undone.animset", setText()));
        const ResourceId drafted = desk.openNow(disk.write("drafted.animset", setText()));
        desk.setSpeed(undone, 2);
        desk.undo();
        desk.setSourceDraft(drafted, "{");
        desk.keepOnly({scene});
        for (const ResourceId id : {scene, set, undone, drafted})
            QVERIFY(desk.project().resource(id));
        QVERIFY(!desk.project().resource(idle));
        QVERIFY(!desk.project().loaded.contains(disk / "other.gltf"));
        desk.redo();
        QCOMPARE(desk.speed(undone), 2.0);
    }

    void aFileThatClosesWhileItIsOpenedAgainStillOpens() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        ResourceId opened = ResourceId::None;
        desk.open(disk / "main.scene", [&](const Loaded& /*loaded*/, ResourceId root) { opened = root; });
        desk.keepOnly({});
        desk.settle();
        QVERIFY(desk.project().get<Scene>(opened));
        QVERIFY(!desk.isDirty(opened));
    }

    void cancellingAnOpenDoesNotStrandOtherDependencies() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        std::string outcome;
        desk.open(disk / "main.scene",
                  [&](const Loaded& loaded, ResourceId /*root*/) { outcome = summary(loadDiagnostics({}, loaded)); });
        desk.loader().cancelAll();
        desk.apply(set, changeSetModel(desk.project(), set, disk.write("other.gltf", Walker().gltf())));
        desk.settle();
        QCOMPARE(outcome, "cancelled");
        QVERIFY(desk.preparation(set).isPlayable());
    }

    void embeddingAndExtractingKeepTheSetPlayable() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        const std::string before = desk.text(scene);
        desk.apply(set, embedResource(desk.project(), set, scene, "set").value());
        QCOMPARE(desk.project().ownerOf(set), scene);
        QVERIFY(!mentions(desk.text(scene), "moves.animset") && mentions(desk.text(scene), json("'walker.gltf'")));
        QCOMPARE(desk.problems(scene), "");
        desk.undo();
        QCOMPARE(desk.text(scene), before);
        QVERIFY(desk.dirtyFiles().empty());

        desk.redo();
        desk.apply(set, extractResource(desk.project(), set));
        QVERIFY2(desk.project().pathOf(set).empty(), "It must not be saved over the file that it once came from.");
        std::filesystem::create_directory(disk / "sets");
        QCOMPARE(summary(desk.save({{set, disk / "sets/own.animset"}, {scene, disk / "main.scene"}})), "");
        QVERIFY(mentions(disk.read("sets/own.animset"), json("'../walker.gltf'")));
        QVERIFY(mentions(disk.read("main.scene"), json("'sets/own.animset'")));
        QVERIFY(desk.dirtyFiles().empty());
        Desk again;
        QCOMPARE(again.problems(again.openNow(disk / "main.scene")), "");

        desk.travelTo(0);
        QCOMPARE(desk.project().resourceOf(scene, "moves"), set);
        QCOMPARE(desk.dirtyFiles(), std::vector{scene});
        desk.travelTo(2);
        QCOMPARE(desk.project().pathOf(set), disk / "sets/own.animset");
        QVERIFY(desk.dirtyFiles().empty());
    }

    void embeddingRenamesAnAssetWhoseAliasIsTaken() {
        Disk disk;
        disk.write("prop.gltf", Walker{.clips = {{"Spin"}}}.gltf());
        Desk desk;
        const ResourceId scene =
            desk.openNow(disk.write("main.scene", sceneText(modelAsset("body", "prop.gltf") + ", " +
                                                            fileAsset("moves", "animset", "moves.animset"))));
        const ResourceId set = desk.project().resourceOf(scene, "moves");
        desk.apply(set, embedResource(desk.project(), set, scene, "set").value());
        QCOMPARE(desk.setOf(set).model, "body 2");
        QCOMPARE(desk.problems(scene), "");
    }

    void embeddingReplacesARejectedDefinition() {
        Disk disk;
        Desk desk;
        const ResourceId scene = desk.openNow(disk.write(
            "main.scene", sceneText("'moves': {'kind': 'scene', 'path': 'moves.animset', 'definition': 'stale'}")));
        const ResourceId set = desk.project().resourceOf(scene, "moves");
        desk.apply(set, embedResource(desk.project(), set, scene, "set").value());
        QVERIFY(mentions(desk.text(scene), "stamp") && !mentions(desk.text(scene), "stale"));
        QCOMPARE(desk.problems(scene), "");
    }

    void renamingAnAssetKeepsItsBindingsAndRemovingSaysWhere() {
        Disk disk;
        Desk desk;
        const ResourceId scene = desk.openNow(disk.write(
            "bound.scene", sceneText(modelAsset("body", "walker.gltf") + ", " + embeddedSet("moves"),
                                     "{'name': 'guard', 'model': {'asset': 'body', 'animationSet': 'moves'}}")));
        desk.apply(scene, renameAsset(desk.project(), scene, "body", "knight").value());
        desk.apply(scene, renameAsset(desk.project(), scene, "moves", "gaits").value());
        QVERIFY(!mentions(desk.text(scene), "body") && !mentions(desk.text(scene), "moves"));
        QCOMPARE(desk.problems(scene), "");
        QVERIFY(!renameAsset(desk.project(), scene, "knight", "gaits"));
        QVERIFY(!renameAsset(desk.project(), scene, "knight", ""));
        const std::string refusal = removeAsset(desk.project(), scene, "knight").error().str();
        QVERIFY(mentions(refusal, "guard") && mentions(refusal, "gaits"));
    }

    void renamingAnAliasReachesThroughPrefabsInOneStep() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        const ResourceId outer = desk.openNow(
            disk.write("outer.scene", sceneText(fileAsset("squad", "scene", "main.scene"),
                                                "{'name': 'a', 'prefab': {'asset': 'squad'}}",
                                                "{'action': 'play', 'target': 'a/hero', 'name': 'walk'}")));
        QCOMPARE(findAliasUses(desk.project(), set, "walk").size(), 2U);
        desk.apply(set, renameAlias(desk.project(), set, 0, "stroll"));
        QCOMPARE(desk.dirtyFiles().size(), 3U);
        QCOMPARE(desk.project().get<Scene>(outer)->timeline[0].alias, "stroll");
        QCOMPARE(desk.problems(outer), "");
        desk.undo();
        QVERIFY(desk.dirtyFiles().empty());
    }

    void aMissingFileIsLocatedOnceForAllItsUses() {
        Disk disk;
        std::filesystem::create_directory(disk / "art");
        std::filesystem::rename(disk / "walker.gltf", disk / "art/found.gltf");
        Desk desk;
        const ResourceId set = desk.openNow(disk / "moves.animset");
        const ResourceId scene = desk.openNow(
            disk.write("sub/b.scene", sceneText(modelAsset("body", "../walker.gltf") + ", " +
                                                modelAsset("twin", "../walker.gltf") + ", " + embeddedSet("moves"))));
        const std::vector<MissingFile> missing = missingFiles(desk.project());
        QCOMPARE(missing.size(), 1U);
        QCOMPARE(missing[0].path, disk / "walker.gltf");
        QCOMPARE(missing[0].users, (std::vector{set, scene}));
        desk.apply(set, locateFile(desk.project(), missing[0].path, disk / "art/found.gltf"));
        QCOMPARE(desk.problems(set) + desk.problems(scene), "");
        QVERIFY(desk.preparation(scene).isPlayable() && missingFiles(desk.project()).empty());
        desk.undo();
        QCOMPARE(missingFiles(desk.project()).size(), 1U);
    }
};

QTEST_GUILESS_MAIN(TestWorkspaceEditing)
#include "test_workspace_editing.moc"
