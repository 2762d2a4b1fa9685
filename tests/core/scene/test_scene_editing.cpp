#include "core/scene/action_spans.h"
#include "core/scene/edits.h"
#include "core/scene/set_preview.h"
#include "tests/core/scene/scenes.h"
#include "tests/support/properties.h"

using namespace playset;
using namespace playset::test;

namespace {

Scene sceneOf(const std::string& entities, const std::string& timeline = "") {
    return readScene(jsonOf(sceneText(entities, timeline)));
}

glm::dmat4 worldOf(const Scene& scene, const char* name) {
    return AuthoredLayout(scene, nullptr).worldMatrix(name);
}

glm::dvec3 anyVector(double reach) {
    return {anyBetween(-reach, reach), anyBetween(-reach, reach), anyBetween(-reach, reach)};
}

/// Two groups, the first of them perhaps mirrored, and "child" under the first.
Scene anyFamily() {
    Scene scene;
    for (const char* name : {"first", "second", "child"})
        scene.entities.append(
            {name, std::nullopt, anyVector(5), fromEulerDegrees(anyVector(180)), glm::dvec3(anyBetween(0.5, 2))});
    scene.entities.update(0, [](Entity& first) { first.scale.x *= anyBool() ? -1 : 1; });
    scene.entities.update(2, [](Entity& child) { child.parent = "first"; });
    return scene;
}

SetPreview previewOf(const char* set, const std::string& source) {
    SetPreview preview;
    preview.use(stockAssets().at(set).set);
    preview.show(source, false);
    return preview;
}

} // namespace

class SceneEditing : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reparentingKeepsTheWorldPlace() {
        QVERIFY(alwaysHolds([] {
            const Scene before = anyFamily();
            const Scene after =
                reparent(before, {2}, anyBool() ? std::optional("second") : std::nullopt, {before, nullptr});
            RC_ASSERT(after.entities[2].parent != before.entities[2].parent);
            RC_ASSERT(gapBetween(worldOf(after, "child"), worldOf(before, "child")) < 1e-6);
        }));
    }

    void nothingBecomesItsOwnAncestor() {
        const Scene scene = sceneOf("{'name': 'a', 'prefab': {'asset': 'squad'}}, {'name': 'b', 'parent': 'a/leader'}");
        for (const char* parent : {"a", "b", "a/flag"})
            QCOMPARE(reparent(scene, {0}, parent, {scene, nullptr}), scene);
    }

    void aGizmoActsInTheWorldUnderAnyParent() {
        QVERIFY(alwaysHolds([] {
            const Scene before = anyFamily();
            const Manipulation change{anyVector(3), anyVector(3), fromEulerDegrees(anyVector(180)),
                                      glm::dvec3(anyBetween(0.5, 2))};
            const glm::dmat4 expected =
                Placement{change.pivot + change.translation, change.rotation, change.scale}.matrix() *
                Placement{-change.pivot}.matrix() * worldOf(before, "child");
            // With its parent selected too, it must not move twice.
            const Scene after = manipulate(before, anyBool() ? Indices{2} : Indices{0, 2}, change, {before, nullptr});
            RC_ASSERT(gapBetween(worldOf(after, "child"), expected) < 1e-5);
        }));
    }

    void duplicatingAndRemovingTakeDescendantsAndActions() {
        const Scene scene =
            sceneOf("{'name': 'a'}, {'name': 'b', 'parent': 'a', 'prefab': {'asset': 'squad'}}, {'name': 'bb'}",
                    "{'action': 'stop', 'target': 'b/leader'}, {'action': 'remove', 'target': 'bb'}");
        Indices selected{0};
        const Scene doubled = duplicateEntities(scene, selected);
        QCOMPARE(selected, Indices{3});
        QCOMPARE(doubled.entities[4].parent, "a 2");
        QCOMPARE(doubled.timeline.size(), 3U);
        QCOMPARE(doubled.timeline[2].target, "b 2/leader");
        QCOMPARE(removeEntities(doubled, selected), scene);
    }

    void actionsMoveTogetherAndStopAtZero() {
        const Scene scene = sceneOf(
            "{'name': 'a'}", "{'action': 'stop', 'target': 'a', 'at': 1}, {'action': 'stop', 'target': 'a', 'at': 3}");
        const Scene moved = moveActions(scene, {0, 1}, -5);
        QCOMPARE(moved.timeline[0].atSeconds, 0.0);
        QCOMPARE(moved.timeline[1].atSeconds, 2.0);
    }

    void aBarEndsWithItsClipOrTheNextAction() {
        const auto verdict = judgeScene(sceneText("{'name': 'a', 'model': {'asset': 'moves'}}",
                                                  "{'action': 'play', 'target': 'a', 'name': 'nod', 'at': 4},"
                                                  "{'action': 'play', 'target': 'a', 'name': 'walk'},"
                                                  "{'action': 'play', 'target': 'a', 'name': 'run', 'at': 2}"),
                                        stockAssets());
        const std::vector<ActionSpan> spans = actionSpans(*verdict.value);
        QVERIFY(std::isinf(spans[0].end));
        VERIFY_NEAR(spans[0].fade, 1.0 / 3);
        QCOMPARE(spans[1].end, 2.0);
        QCOMPARE(spans[2].end, 2.5);
    }

    void scrubbingAPreviewGivesWhatPlayingDoes() {
        for (const bool isTransition : {false, true}) {
            SetPreview played = previewOf("moves", "Walk");
            if (isTransition)
                played.show(Transition{"Walk", "Nod", true, 15});
            SetPreview scrubbed = played;
            for (int step = 0; step < 9; ++step)
                played.advance(5);
            scrubbed.seek(45);
            VERIFY_NEAR(played.position(), 45.0);
            VERIFY_NEAR(played.world()[0].placement.translation.z, isTransition ? 0.5 + (1.0 / 3) : 1.5);
            VERIFY_NEAR(scrubbed.world()[0].placement.matrix(), played.world()[0].placement.matrix());
            QVERIFY(scrubbed.advance(1).empty());
        }
    }

    void withExtractThePathSlidesAway() {
        SetPreview preview = previewOf("inPlace", "Walk");
        preview.advance(90);
        QCOMPARE(preview.world()[0].placement, Placement());
        const SetPreview::RootPath path = preview.rootPath();
        VERIFY_NEAR(glm::dvec3(path.travelled.front()), glm::dvec3(0, 0, -3));
        VERIFY_NEAR(glm::dvec3(path.lap.back()), glm::dvec3(0, 0, 1));
    }

    void anEditKeepsThePreviewsCursor() {
        SetPreview preview;
        preview.use(setOf("{'alias': 'a', 'source': 'Walk'}"));
        preview.show("Walk", false);
        preview.advance(10);
        preview.use(setOf(
            "{'alias': 'b', 'source': 'Walk', 'speed': 2, 'events': [{'name': 'x', 'time': 15, 'unit': 'frames'}]}"));
        QCOMPARE(preview.advance(5).size(), 1U);
        VERIFY_NEAR(preview.position(), 20.0);
    }
};

QTEST_GUILESS_MAIN(SceneEditing)
#include "test_scene_editing.moc"
