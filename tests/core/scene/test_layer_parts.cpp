#include "tests/core/scene/layer_scenes.h"

using namespace playset;
using namespace playset::test;
using glm::dvec3;

namespace {

const std::string bindsDoor = "'parts': {'door': 'gate'}";
const std::string door = "'objects': [{'name': 'door', 'parts': [{'name': 'handle'}]}]";
/// The pupil follows the eyes, which follow the head.
const std::string doll = "'objects': [{'name': 'door', 'parts': [{'name': 'head'}, "
                         "{'name': 'eyes', 'follows': 'head', 'position': [1, 0, 0]}, "
                         "{'name': 'pupil', 'follows': 'eyes', 'position': [0, 0, 2]}]}]";
const std::string fixtures =
    "'lights': [{'name': 'lamp', 'export': true, 'position': [0, 2, 0], 'light': {'kind': 'spot', 'shadows': false}}, "
    "{'name': 'work', 'light': {}}, {'name': 'off', 'export': true, 'enabled': false, 'light': {}}, "
    "{'name': ' ', 'export': true, 'light': {}}], "
    "'cameras': [{'name': 'close', 'export': true, 'camera': {'fov': 20}}, {'name': 'framing', 'camera': {}}, "
    "{'name': 'cut', 'export': true, 'enabled': false, 'camera': {}}]";

std::string child(const std::string& name, const std::string& parent, const std::string& more = "") {
    return ", {'name': '" + name + "', 'parent': '" + parent + "'" + (more.empty() ? "" : ", " + more) + "}";
}

const std::string gate = "{'name': 'gate', 'position': [5, 0, 0]}";
const std::string hinged = "'model': {'asset': 'hinged'}";

} // namespace

/// What a layer does beyond its character's own bones.
class TestLayerParts : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBoundPartTakesItsKeysAsItsLocalTransformWhateverTheWeight() {
        Show show(clipOf(partRises("door") + ", " + keyed("'part': 'door'", "1, 1, 1, 3, 3, 3", "scale"), door),
                  act("layer", 0, bindsDoor + ", 'mode': 'overlay', 'weight': 0.1, 'loop': false"),
                  "{'name': 'wall', 'position': [9, 0, 0]}" + child("gate", "wall"));
        VERIFY_NEAR(show.at(0.5).inWorld("gate"), dvec3(9, 0.5, 0));
        VERIFY_NEAR(show.entity("gate").placement.scale, dvec3(2));
        VERIFY_NEAR(show.at(5).local("gate"), dvec3(0, 1, 0));
    }

    void unboundNamesAreLeftAloneAndTheRestPlays() {
        Show show(clipOf(partRises("door") + ", " + boneRises("door/Head") + ", " + boneRises("Tail") + ", " +
                             boneRises("Hips"),
                         door),
                  act("layer", 0), "{'name': 'door'}");
        VERIFY_NEAR(show.at(0.5).local("door"), dvec3(0));
        VERIFY_NEAR(show.head(), dvec3(0));
        VERIFY_NEAR(show.bone(Hips).translation.y, 0.5);
    }

    void aPartIsFoundAnywhereBeneathItsObjectSegmentBySegment() {
        Show show(clipOf(partRises("door/handle") + ", " + partRises("door/handle/screw"), door),
                  act("layer", 0, bindsDoor),
                  gate + child("leaf", "gate") + child("handle", "leaf") + child("screw", "handle"));
        VERIFY_NEAR(show.at(0.5).inWorld("screw"), dvec3(5, 1, 0));
        VERIFY_NEAR(show.local("leaf"), dvec3(0));
    }

    void theNearestOfTwoPartsIsMeant() {
        Show show(clipOf(partRises("door/flag"), door), act("layer", 0, bindsDoor),
                  gate + child("squad", "gate", "'prefab': {'asset': 'squad'}") + child("flag", "gate"));
        VERIFY_NEAR(show.at(0.5).local("flag").y, 0.5);
        VERIFY_NEAR(show.local("squad/flag").y, 2);
    }

    void aPartBoundByItsOwnNameWins() {
        Show show(clipOf(partRises("door/handle"), door),
                  act("layer", 0, "'parts': {'door': 'gate', 'door/handle': 'knob'}"),
                  gate + child("handle", "gate") + ", {'name': 'knob'}");
        VERIFY_NEAR(show.at(0.5).local("knob").y, 0.5);
        VERIFY_NEAR(show.local("handle").y, 0);
    }

    void aBoneThatSharesAPartsNameIsAnotherThing() {
        const std::string entities = "{'name': 'gate', " + hinged + "}" + child("handle", "gate");
        Show part(clipOf(partRises("door/handle"), door), act("layer", 0, bindsDoor), entities);
        VERIFY_NEAR(part.at(0.5).local("handle").y, 0.5);
        VERIFY_NEAR(part.bone(0, "gate").translation.y, 0);
        Show bone(clipOf(boneRises("door/handle"), door), act("layer", 0, bindsDoor), entities);
        VERIFY_NEAR(bone.at(0.5).local("handle").y, 0);
        VERIFY_NEAR(bone.bone(0, "gate").translation.y, 0.5);
    }

    void namesWithSlashesTryTheLongestObjectFirstAndTheCharacterLast() {
        Show nested(clipOf(boneRises("door/lock/handle") + ", " + boneRises("door/a/b"), door),
                    act("layer", 0, bindsDoor), "{'name': 'gate', " + hinged + "}" + child("lock", "gate", hinged));
        VERIFY_NEAR(nested.at(0.5).bone(0, "lock").translation.y, 0.5);
        VERIFY_NEAR(nested.bone(0, "gate").translation.y, 0);
        VERIFY_NEAR(nested.bone(1, "gate").translation.y, 0.5);
        Show own(layerAssets(clipOf(boneRises("a/b"))), "{'name': 'hero', " + hinged + "}", act("layer", 0));
        VERIFY_NEAR(own.at(0.5).bone(1).translation.y, 0.5);
    }

    void aPartWithASkeletonIsMovedAndPosedAndSharesTheMode() {
        const std::string clip = clipOf(partRises("door") + ", " + boneRises("door/Hat"), door);
        const std::string entities = gate + child("puppet", "gate", "'model': {'asset': 'nods'}") +
                                     child("second", "gate", "'model': {'asset': 'nods'}");
        const std::string nods = "{'action': 'play', 'target': 'puppet', 'name': 'nod'}, ";
        Show exclusive(clip, nods + act("layer", 0, bindsDoor), entities);
        VERIFY_NEAR(exclusive.at(0.5).local("gate").y, 0.5);
        VERIFY_NEAR(exclusive.bone(Hat, "puppet").translation.y, 0.5);
        QVERIFY(exclusive.entity("puppet").isSuspended() && exclusive.entity("second").isSuspended());
        Show overlay(clip, nods + act("layer", 0, bindsDoor + ", 'mode': 'overlay', 'weight': 0.5"), entities);
        VERIFY_NEAR(overlay.at(0.5).bone(Hat, "puppet").translation.y, 0.25);
        VERIFY_NEAR(overlay.bone(Head, "puppet").translation.x, 3);
    }

    void followersLandInOnePlaceUnderEitherHierarchy() {
        const std::string clip =
            clipOf(partRises("door/head") + ", " + keyed("'part': 'door/head'", "0, 0, 0, 0, 180, 0", "euler") + ", " +
                       keyed("'part': 'door/pupil'", "0, 0, 2, 0, 0, 4"),
                   doll);
        const std::string withHead = gate + child("head", "gate");
        for (const std::string& rest :
             {child("eyes", "head") + child("pupil", "eyes"), child("eyes", "gate") + child("pupil", "gate"),
              child("pupil", "gate") + child("eyes", "pupil")}) {
            Show show(clip, act("layer", 0, bindsDoor), withHead + rest);
            VERIFY_NEAR(show.at(0.5).inWorld("eyes"), dvec3(5, 0.5, -1));
            VERIFY_NEAR(show.inWorld("pupil"), dvec3(8, 0.5, -1));
        }
    }

    void aChainWithoutKeysOrWithoutItsObjectStaysPut() {
        const std::string entities = gate + child("head", "gate") + child("eyes", "gate", "'position': [0, 0, 7]");
        VERIFY_NEAR(Show(clipOf(partRises("door"), doll), act("layer", 0, bindsDoor), entities).at(0.5).local("eyes"),
                    dvec3(0, 0, 7));
        Show unowned(clipOf(partRises("door/eyes"), doll), act("layer", 0, "'parts': {'door/eyes': 'eyes'}"), entities);
        VERIFY_NEAR(unowned.at(0.5).local("eyes"), dvec3(0, 0, 7));
    }

    void aSecondActionKeepsOrReplacesTheParts() {
        Show show(clipOf(partRises("door"), door),
                  act("layer", 0, bindsDoor) + ", " + act("layer", 0.2) + ", " +
                      act("layer", 0.4, "'parts': {'door': 'lid'}") +
                      ", {'action': 'remove', 'at': 0.7, 'target': 'lid'}",
                  gate + ", {'name': 'lid'}");
        VERIFY_NEAR(show.at(0.6).local("lid").y, 0.6);
        VERIFY_NEAR(show.at(0.9).local("gate").y, 0.4);
    }

    void aPartIsHandedToTheLayerBeneathOnTheInstant() {
        const ResolvedAssets assets =
            layerAssets(clipOf(keyed("'part': 'door'", "7, 0, 0, 7, 0, 0"), door), clipOf(partRises("door"), door));
        Show show(assets, noddingHero + (", " + gate),
                  act("layer", 0, bindsDoor) + ", " +
                      act("layer", 0, bindsDoor + ", 'mode': 'overlay', 'loop': false, 'blendOut': 0", "other"));
        VERIFY_NEAR(show.at(0.5).local("gate"), dvec3(0, 0.5, 0));
        VERIFY_NEAR(show.at(1).local("gate"), dvec3(7, 0, 0));
    }

    void aPropShowsThroughBothItsFramesInItsBone() {
        Show show(clipOf(boneRises("Hips"),
                         "'props': [{'name': 'cup', 'model': 'hinged', 'bone': 'Head', 'start': 6, "
                         "'end': 15, 'position': [0, 0, 1]}, "
                         "{'name': 'left', 'bone': 'Head', 'start': 6, 'end': 30, 'followBone': false}]"),
                  act("layer", 0, "'mode': 'overlay', 'blendIn': 0, 'loop': false"));
        QVERIFY(show.at(0.19).entity("hero/wave/cup").hidden);
        QVERIFY(!show.at(0.2).entity("hero/wave/cup").hidden && show.entity("hero/wave/cup").model);
        QVERIFY(!show.at(0.5).entity("hero/wave/cup").hidden);
        VERIFY_NEAR(show.inWorld("hero/wave/cup"), dvec3(3, 0.5, 1));
        VERIFY_NEAR(show.inWorld("hero/wave/left"), dvec3(0, 0.2, 0));
        QVERIFY(show.at(0.51).entity("hero/wave/cup").hidden);
        QVERIFY(show.at(1.3).entity("hero/wave/left").hidden);
    }

    void onlyEnabledExportedFixturesGoUpAndTravelWithTheCharacter() {
        Show show(clipOf("", fixtures), act("layer", 0, "'playOnStart': false"));
        QCOMPARE(show.spawnedNames(), "hero/wave/lamp hero/wave/light hero/wave/close");
        show.entity("hero").placement.translation.x = 4;
        VERIFY_NEAR(show.inWorld("hero/wave/lamp"), dvec3(4, 2, 0));
        QVERIFY(show.entity("hero/wave/lamp").light == (Light{.kind = LightKind::Spot, .castsShadows = false}));
        QVERIFY(show.entity("hero/wave/close").camera == Camera{20});
    }

    void disablingTakesDownOnlyItsOwn() {
        const std::string clip = clipOf(boneRises("Head") + ", " + partRises("door"), door + ", " + fixtures);
        Show show(layerAssets(clip, clipOf(boneRises("Hat"), fixtures)),
                  noddingHero + (", " + gate) + child("lamp", "hero", "'light': {}"),
                  act("layer", 0, bindsDoor) + ", " + act("layer", 0, "'mode': 'overlay'", "other") + ", " +
                      act("remove", 0.5));
        QCOMPARE(show.at(0.75).spawnedNames(), "hero/other/lamp hero/other/light hero/other/close");
        QVERIFY(show.entity("lamp").light);
        VERIFY_NEAR(show.head().y, 0);
        VERIFY_NEAR(show.bone(Hat).translation.y, 0.75);
        VERIFY_NEAR(show.local("gate").y, 0.5);
    }

    void aLayerGoesWithItsCharacter() {
        Show show(clipOf(boneRises("door/handle"), door + ", " + fixtures),
                  act("layer", 0, bindsDoor) + ", {'action': 'remove', 'at': 0.5, 'target': 'hero'}, " +
                      act("layer", 1),
                  "{'name': 'gate', " + hinged + "}");
        QCOMPARE(show.at(2).spawnedNames(), "");
        QVERIFY(show.world().layers().empty() && show.entity("gate").poseLayers.empty());
    }
};

QTEST_APPLESS_MAIN(TestLayerParts)
#include "test_layer_parts.moc"
