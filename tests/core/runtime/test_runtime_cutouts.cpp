#include "tests/core/cutout/character_files.h"

#include <playset/runtime.h>

using namespace playset::runtime;
using playset::test::CharacterFiles;

namespace {

CutoutNodeState nodeOf(const CutoutCharacter& character, const std::string& path) {
    std::vector<CutoutNodeState> nodes;
    character.readPose(nodes);
    const auto found = std::ranges::find(nodes, path, &CutoutNodeState::path);
    return nodes.at(static_cast<std::size_t>(found - nodes.begin()));
}

} // namespace

class TestRuntimeCutouts : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCharacterPlaysStopsAndSpeaks() {
        const CharacterFiles disk;
        const Asset asset = load(disk / "kit").value();
        QCOMPARE(asset.kind(), AssetKind::Cutout);
        World world;
        const CutoutCharacter kit(world.create(asset));
        const double rest = nodeOf(kit, "torso").position[1];
        QCOMPARE(kit.play("fly").error().code, "unknown-name");
        QCOMPARE(kit.play("idle_breath", {.speed = std::nan("")}).error().code, "out-of-range");
        QVERIFY(kit.play("idle_breath"));
        QVERIFY(kit.say(Speech::load(disk / "lines/hi.tsv").value()).value().empty());
        world.advance(Seconds(0.5));
        QCOMPARE(kit.playing(), std::vector<std::string>{"idle_breath"});
        QCOMPARE(nodeOf(kit, "torso/head/mouth").attachment, "mouth_d");
        const double risen = nodeOf(kit, "torso").position[1];
        QVERIFY(risen != rest);
        const CutoutCharacter twin(world.copy(kit.entity()).value());
        kit.stop();
        world.advance(Seconds(0.5));
        QCOMPARE(nodeOf(kit, "torso").position[1], risen);
        QVERIFY(nodeOf(twin, "torso").position[1] != risen);
        QVERIFY(!kit.speaking());
        kit.entity().destroy();
        QCOMPARE(kit.play("blink").error().code, "stale-handle");
        QCOMPARE(Speech::load(disk / "none.tsv").error().code, "missing-file");
    }

    void aSceneGivesItsSpritesFromBackToFront() {
        const CharacterFiles disk;
        const Asset asset = load(disk / "talk.scene").value();
        QCOMPARE(asset.dependency("sign")->kind(), AssetKind::Image);
        World world;
        const Entity scene = world.create(asset);
        scene.setTransform({.translation = {7, 8, 0}});
        std::vector<StageSprite> sprites;
        readSprites(scene, sprites);
        QCOMPARE(sprites.at(0).file, disk / "sign.svg");
        QVERIFY(sprites[0].matrix == (std::array<double, 6>{100, 0, 0, 100, 7, 8}));
        QVERIFY(sprites.back().entity == scene.find("kit"));
        QVERIFY(std::ranges::count(sprites, disk / "kit/parts/mouth/mouth_d.svg", &StageSprite::file) == 1);
        QVERIFY(!CutoutCharacter(scene.find("sign")));
        readSprites(Entity(), sprites);
        QVERIFY(sprites.empty());
    }
};

QTEST_GUILESS_MAIN(TestRuntimeCutouts)
#include "test_runtime_cutouts.moc"
