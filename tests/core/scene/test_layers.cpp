#include "tests/core/scene/layer_scenes.h"
#include "tests/support/properties.h"

using namespace playset;
using namespace playset::test;
using glm::dvec3;

namespace {

const std::string rising = clipOf(boneRises("Head"));
/// The head is 1 up throughout, so its height is the layer's weight.
const std::string raised = clipOf(keyed("'bone': 'Head'", "0, 1, 0, 0, 1, 0"));
const std::string overlay = "'mode': 'overlay'";
const std::string snapping = "'mode': 'overlay', 'blendIn': 0, 'blendOut': 0";
const std::string markers = "'markers': [{'name': 'start', 'frame': 0}, {'name': 'half', 'frame': 15}, "
                            "{'name': 'end', 'frame': 30}]";

std::string anyAction(const std::string& clip) {
    const double at = static_cast<double>(anyBelow(30)) / 10;
    const auto kind = anyOf<std::string>({"layer", "layer", "layer", "stop", "pause", "seek", "remove"});
    if (kind != "layer")
        return act(kind, at, kind == "seek" ? anyOf<std::string>({"'time': 0", "'time': 0.4", "'time': 9"}) : "", clip);
    return act(kind, at,
               "'parts': {'door': 'gate'}, 'mode': '" + anyOf<std::string>({"exclusive", "overlay", "additive"}) +
                   "', 'loop': " + (anyBool() ? "true" : "false") + ", 'restart': " + (anyBool() ? "true" : "false") +
                   ", 'weight': 0.8, 'blendIn': " + formatNumber(anyOf({0.0, 0.15, 1.3})) +
                   ", 'blendOut': " + formatNumber(anyOf({0.0, 0.2, 0.7})),
               clip);
}

} // namespace

class TestLayers : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void byDefaultItIsExclusiveLoopsAndPlaysAtOnce() {
        Show show(rising, act("layer", 0));
        QVERIFY(show.layer().isExclusive() && show.layer().playing());
        QCOMPARE(show.layer().blend(), 1.0);
        VERIFY_NEAR(show.at(0.25).head(), dvec3(0, 0.25, 0));
        VERIFY_NEAR(show.at(1).head(), dvec3(0, 1, 0));
        VERIFY_NEAR(show.at(7.5).head(), dvec3(0, 0.5, 0));
        QCOMPARE(show.layer().finishCount(), 0U);
    }

    void exclusiveHasNoWeightFadeOrMask() {
        Show show(raised, act("layer", 0, "'weight': 0.1, 'blendIn': 5, 'mask': ['Hat']"));
        VERIFY_NEAR(show.head(), dvec3(0, 1, 0));
    }

    void exclusiveSuspendsTheSetUntilItIsDisabled() {
        Show show(layerAssets(rising), "{'name': 'hero', 'model': {'asset': 'moves'}}",
                  "{'action': 'play', 'target': 'hero', 'name': 'walk'}, " + act("layer", 0.25) + ", " +
                      act("remove", 2));
        QCOMPARE(show.at(1.9).takeEvents(), "walk:left");
        VERIFY_NEAR(show.entity("hero").player.value().cursor(), 15);
        VERIFY_NEAR(show.local("hero").z, 0.5);
        VERIFY_NEAR(dvec3(show.bone(Hips).translation), dvec3(0, 1, 0));
        QCOMPARE(show.at(2.5).takeEvents(), "walk:right");
        VERIFY_NEAR(show.local("hero").z, 1.5);
    }

    void overlayTakesOnlyWhatIsKeyedAndByItsWeight() {
        Show show(clipOf(keyed("'bone': 'Hips'", "0, 0, 0, 1, 0, 0, 0, 1", "rotation") + ", " +
                         keyed("'bone': 'Hips'", "3, 3, 3, 3, 3, 3", "scale")),
                  "{'action': 'play', 'target': 'hero', 'name': 'turn'}, " +
                      act("layer", 0, snapping + ", 'weight': 0.25"));
        const Transform hips = show.at(0.4).bone(Hips);
        VERIFY_NEAR(glm::dquat(hips.rotation), yawRotation(glm::radians(108 * 0.75)));
        VERIFY_NEAR(dvec3(hips.scale), dvec3(1.5));
        VERIFY_NEAR(dvec3(hips.translation), dvec3(0, 1, 0.4));
    }

    void additiveCountsFromTheFirstKeyInTheBonesOwnFrame() {
        Show show(
            clipOf("{'bone': 'Hips', 'property': 'translation', 'frames': [10, 30], 'values': [5, 5, 5, 5, 7, 5]}, " +
                   keyed("'bone': 'Hips'", "20, 0, 0, 100, 0, 0", "euler") + ", " +
                   keyed("'bone': 'Hips'", "1, 1, 1, 3, 3, 3", "scale")),
            "{'action': 'play', 'target': 'hero', 'name': 'turn'}, " +
                act("layer", 0, "'mode': 'additive', 'weight': 0.5"));
        VERIFY_NEAR(dvec3(show.at(0.25).bone(Hips).translation), dvec3(0, 1, 0.25));
        const Transform hips = show.at(2.0 / 3).bone(Hips);
        VERIFY_NEAR(dvec3(hips.translation), dvec3(0, 1.5, 2.0 / 3));
        VERIFY_NEAR(glm::dquat(hips.rotation),
                    yawRotation(glm::pi<double>()) * glm::angleAxis(glm::radians(80.0 / 3), dvec3(1, 0, 0)));
        VERIFY_NEAR(dvec3(hips.scale), dvec3(1));
    }

    void aMaskTakesDescendantsAndOnlyNarrows() {
        const std::string clip = clipOf(boneRises("Hips") + ", " + boneRises("Hat"));
        Show show(clip, act("layer", 0, snapping + ", 'mask': ['Head']"));
        VERIFY_NEAR(show.at(0.5).bone(Hat).translation.y, 0.5);
        VERIFY_NEAR(show.head(), dvec3(3, 0, 0));
        VERIFY_NEAR(show.bone(Hips).translation.y, 1);
        VERIFY_NEAR(Show(clip, act("layer", 0, snapping + ", 'mask': []")).at(0.5).bone(Hips).translation.y, 0.5);
        VERIFY_NEAR(Show(clip, act("layer", 0, snapping + ", 'mask': ['Tail']")).at(0.5).bone(Hat).translation.y, 0);
    }

    void aOneShotFadesInAndHandsTheBonesBack() {
        Show show(raised, act("layer", 0, overlay + ", 'loop': false"));
        VERIFY_NEAR(show.head().y, 0);
        VERIFY_NEAR(show.at(0.075).head().y, 0.5);
        VERIFY_NEAR(show.at(0.9).head().y, 1);
        VERIFY_NEAR(show.at(1.15).layer().blend(), 0.25);
        VERIFY_NEAR(show.at(1.2).head(), dvec3(7.2, 0, 0));
        QVERIFY(show.entity("hero").poseLayers.empty());
    }

    void fadesOfNoLengthSnap() {
        Show show(raised, act("layer", 0, snapping) + ", " + act("stop", 0.5));
        VERIFY_NEAR(show.head().y, 1);
        VERIFY_NEAR(show.at(0.5).head().y, 0);
    }

    void anExclusiveOneShotHoldsItsEndAndFinishesOncePerEnding() {
        Show show(rising, act("layer", 0, "'loop': false") + ", " + act("layer", 5));
        QCOMPARE(show.at(0.99).layer().finishCount(), 0U);
        VERIFY_NEAR(show.at(2).at(4).head().y, 1);
        QVERIFY(!show.layer().playing());
        QCOMPARE(show.layer().finishCount(), 1U);
        VERIFY_NEAR(show.at(5.25).head().y, 0.25);
        QCOMPARE(show.at(9).layer().finishCount(), 2U);
    }

    void withoutPlayOnStartItWaits() {
        Show exclusive(raised, act("layer", 0, "'playOnStart': false") + ", " + act("layer", 2));
        VERIFY_NEAR(exclusive.at(1).head(), dvec3(0, 1, 0));
        QCOMPARE(exclusive.layer().frame(), 0.0);
        VERIFY_NEAR(exclusive.at(2.5).layer().frame(), 15);
        VERIFY_NEAR(Show(raised, act("layer", 0, overlay + ", 'playOnStart': false")).at(1).head(), dvec3(6, 0, 0));
    }

    void pauseHoldsTheFrameFadedInAndPlayResumes() {
        Show show(rising, act("layer", 0, overlay) + ", " + act("pause", 0.1) + ", " + act("layer", 2));
        VERIFY_NEAR(show.at(1).head(), dvec3(0, 0.1, 0));
        VERIFY_NEAR(show.at(2.5).head(), dvec3(0, 0.6, 0));
        QVERIFY(!show.layer().isExclusive());
    }

    void stopRewindsAnExclusiveLayer() {
        Show show(rising, act("layer", 0) + ", " + act("stop", 0.5));
        VERIFY_NEAR(show.at(1).head(), dvec3(0));
        QVERIFY(!show.layer().playing() && show.entity("hero").isSuspended());
    }

    void stopFadesAnotherFromWhereItIsAndThenItStartsOver() {
        const std::string stopped = act("layer", 0, overlay) + ", " + act("stop", 0.5) + ", ";
        Show show(rising, stopped + act("layer", 1));
        VERIFY_NEAR(show.at(0.6).head().y, 0.25);
        VERIFY_NEAR(show.at(1.25).head().y, 0.25);
        QCOMPARE(show.layer().finishCount(), 0U);
        // Caught in the fade, it goes on, so that the pose does not jump.
        Show caught(rising, stopped + act("layer", 0.6));
        VERIFY_NEAR(caught.at(0.6).head().y, 0.25);
        VERIFY_NEAR(caught.at(0.8).head().y, 0.7);
    }

    void playGoesOnUnlessItRestarts() {
        Show show(rising, act("layer", 0) + ", " + act("layer", 0.25) + ", " + act("layer", 0.6, "'restart': true"));
        VERIFY_NEAR(show.at(0.5).head().y, 0.5);
        VERIFY_NEAR(show.at(0.7).head().y, 0.1);
        QCOMPARE(show.world().layers().size(), 1U);
    }

    void seekIsClampedShowsAtOnceAndFiresNothing() {
        Show show(clipOf(boneRises("Head"), markers), act("layer", 0, "'loop': false") + ", " + act("pause", 0.1) +
                                                          ", " + act("seek", 1, "'time': 0.75") + ", " +
                                                          act("seek", 2, "'time': 40"));
        VERIFY_NEAR(show.at(1).head().y, 0.75);
        VERIFY_NEAR(show.layer().normalizedTime(), 0.75);
        QCOMPARE(show.at(3).layer().normalizedTime(), 1.0);
        QCOMPARE(show.layer().finishCount(), 0U);
        QCOMPARE(show.takeEvents(), "wave:start");
    }

    void theLengthIsThatOfTheLastKey() {
        const auto secondsOf = [](const std::string& clip) { return layerAssets(clip).at("wave").rig->seconds(); };
        QCOMPARE(secondsOf(clipOf(boneRises("Head"), "'fps': 60, 'frameCount': 900")), 0.5);
        QCOMPARE(secondsOf(clipOf(partRises("door"))), 1.0);
        QCOMPARE(secondsOf(clipOf("", "'frameCount': 61")), 2.0);
        QCOMPARE(secondsOf(clipOf("", "'frameCount': 0")), 1.0 / 30);
    }

    void markersFireOnTheClipsClockAmongTheSetsEvents() {
        const ResolvedAssets assets = layerAssets(clipOf(boneRises("Head"), markers));
        Show show(assets, "{'name': 'hero', 'model': {'asset': 'moves'}}",
                  "{'action': 'play', 'target': 'hero', 'name': 'walk'}, " + act("layer", 0.25, overlay));
        QCOMPARE(show.at(1.3).takeEvents(), "walk:left wave:start walk:right wave:half walk:left wave:end wave:start");
        Show bare(assets, "{'name': 'hero'}", act("layer", 0, "'loop': false"));
        QCOMPARE(bare.at(0.5).takeEvents(), "wave:start wave:half");
        QCOMPARE(bare.at(9).takeEvents(), "wave:end");
    }

    void layersStackInStartingOrder() {
        const ResolvedAssets assets = layerAssets(raised, clipOf(keyed("'bone': 'Head'", "0, 3, 0, 0, 3, 0")));
        Show show(assets, noddingHero,
                  act("layer", 0, snapping) + ", " + act("layer", 1, snapping + ", 'weight': 0.5", "other") + ", " +
                      act("stop", 2) + ", " + act("layer", 3));
        VERIFY_NEAR(show.at(1.5).head().y, 2);
        VERIFY_NEAR(show.at(2.5).head().y, 1.5);
        VERIFY_NEAR(show.at(3.5).head().y, 1);
    }

    void theResultDoesNotDependOnTheSteps() {
        const std::string props = "'props': [{'name': 'cup', 'bone': 'Hat', 'start': 5, 'end': 20}], ";
        const ResolvedAssets assets = layerAssets(
            clipOf(boneRises("Head") + ", " + partRises("door"), props + "'objects': [{'name': 'door'}], " + markers),
            clipOf(keyed("'bone': 'Head'", "1, 0, 0, 0, 0, 2") + ", " + keyed("'part': 'door'", "4, 0, 0, 5, 0, 0"),
                   "'fps': 50, 'objects': [{'name': 'door'}], " + markers));
        QVERIFY(alwaysHolds([&] {
            std::string timeline = "{'action': 'play', 'target': 'hero', 'name': 'walk'}, " + act("layer", 3.2) + ", " +
                                   act("layer", 3.3, overlay, "other");
            for (std::size_t count = 1 + anyBelow(8); count > 0; --count)
                timeline += ", " + anyAction(anyBool() ? "wave" : "other");
            const std::string entities = "{'name': 'hero', 'model': {'asset': 'moves'}}, {'name': 'gate'}";
            Show whole(assets, entities, timeline);
            Show cut(assets, entities, timeline);
            const double end = static_cast<double>(1 + anyBelow(80)) / 20;
            const double step = anyOf({1.0 / 60, 0.05, 0.1, 0.37});
            for (int i = 1; i * step < end; ++i)
                cut.at(i * step);
            RC_LOG() << timeline << " until " << end << " by " << step;
            RC_ASSERT(whole.at(end).takeEvents() == cut.at(end).takeEvents());
            RC_ASSERT(gapBetween(whole.head(), cut.head()) < 1e-4);
            for (std::size_t i = 0; i < whole.world().size(); ++i) {
                const WorldEntity& entity = whole.world()[i];
                RC_ASSERT(entity.removed || entity.hidden == cut.world()[i].hidden);
                RC_ASSERT(entity.removed || entity.hidden ||
                          gapBetween(whole.world().worldMatrix(i), cut.world().worldMatrix(i)) < 1e-4);
            }
            for (std::size_t i = 0; i < whole.world().layers().size(); ++i)
                RC_ASSERT(whole.world().layers()[i].player().finishCount() ==
                          cut.world().layers().at(i).player().finishCount());
        }));
    }

    void theActionIsChecked_data() {
        addVerdictColumns();
        addVerdictRow("no clip", "{'action': 'layer', 'target': 'hero'}", "missing-field /timeline/0/clip");
        addVerdictRow("unknown clip", act("layer", 0, "", "wvae"), "unknown-asset /timeline/0/clip", "wave");
        addVerdictRow("no rig clip", act("layer", 0, "", "moves"), "wrong-asset-kind /timeline/0/clip");
        addVerdictRow("mode", act("layer", 0, "'mode': 'over'"), "wrong-type /timeline/0/mode", "overlay");
        addVerdictRow("weight", act("layer", 0, "'weight': 2"), "out-of-range /timeline/0/weight");
        addVerdictRow("fade", act("layer", 0, "'blendOut': -1"), "out-of-range /timeline/0/blendOut");
        addVerdictRow("mask", act("layer", 0, "'mask': 'Head'"), "wrong-type /timeline/0/mask");
        addVerdictRow("bone", act("layer", 0, "'mask': ['Hips', 'Haed']"), "warning unknown-name /timeline/0/mask/1");
        addVerdictRow("parts", act("layer", 0, "'parts': ['door']"), "wrong-type /timeline/0/parts");
        addVerdictRow("entity", act("layer", 0, "'parts': {'door': 'gaet'}"), "unknown-name /timeline/0/parts/door");
        addVerdictRow("part", act("layer", 0, "'parts': {'lid': 'gate'}"),
                      "warning unknown-name /timeline/0/parts/lid");
        addVerdictRow("nothing to stop", act("stop", 0), "unknown-name /timeline/0/clip");
        addVerdictRow("lacks bones", "{'action': 'layer', 'target': 'gate', 'clip': 'wave'}",
                      "warning unknown-name /timeline/0/clip", "Head");
    }

    void theActionIsChecked() {
        const ResolvedAssets assets = layerAssets(clipOf(boneRises("Head"), "'objects': [{'name': 'door'}]"));
        verifyRowVerdict(
            judgeScene(sceneText(noddingHero + std::string(", {'name': 'gate'}"), rowInput()), assets).diagnostics);
    }

    void theActionSurvivesSaving() {
        const Scene scene = readScene(jsonOf(
            sceneText(noddingHero, act("layer", 1,
                                       "'mode': 'additive', 'loop': false, 'weight': 0.5, 'blendIn': 0, 'blendOut': 1, "
                                       "'mask': ['Head'], 'parts': {'door': 'hero'}, 'playOnStart': false, "
                                       "'restart': true") +
                                       ", " + act("layer", 2) + ", " + act("layer", 3, "'mode': 'overlay', 'mask': 7") +
                                       ", " + act("seek", 4, "'time': 1"))));
        QVERIFY(scene.timeline[0].layer == (LayerSettings{LayerMode::Additive, false, 0.5, 0, 1, {"Head"}}));
        QVERIFY(!scene.timeline[1].layer);
        QVERIFY(readScene(writeDefinition(scene)) == scene);
    }
};

QTEST_APPLESS_MAIN(TestLayers)
#include "test_layers.moc"
