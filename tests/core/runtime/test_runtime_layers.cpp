#include "tests/core/assets/fixtures.h"

#include <playset/runtime.h>

using namespace playset::fixtures;
using namespace playset::runtime;

namespace {

/// Over one second the hips, the door and the door's hips rise from 0 to 1. The cup shows in the first half.
constexpr const char* waveDefinition =
    "{'model': 'body', 'objects': [{'name': 'door', 'model': 'body'}], 'tracks': ["
    "{'bone': 'Hips', 'property': 'translation', 'axis': 'y', 'frames': [0, 30], 'values': [0, 1], "
    "'interpolation': 'linear'},"
    "{'bone': 'door/Hips', 'property': 'translation', 'axis': 'y', 'frames': [0, 30], 'values': [0, 1], "
    "'interpolation': 'linear'},"
    "{'part': 'door', 'property': 'translation', 'axis': 'y', 'frames': [0, 30], 'values': [0, 1], "
    "'interpolation': 'linear'}],"
    "'markers': [{'name': 'grab', 'frame': 12}],"
    "'props': [{'name': 'cup', 'model': 'body', 'bone': 'Hips', 'start': 0, 'end': 15}],"
    "'lights': [{'name': 'lamp', 'export': true, 'light': {'kind': 'spot', 'color': '#ff0000', 'innerCone': 60}}],"
    "'cameras': [{'name': 'close', 'export': true, 'camera': {'fov': 20}}]}";

bool isNear(double value, double expected) {
    return std::abs(value - expected) < 1e-5;
}

double hipHeight(const Entity& entity) {
    Pose pose;
    entity.readPose(pose);
    return pose.locals.at(1).translation[1];
}

double height(const Entity& entity) {
    return entity.worldMatrix()[13];
}

struct Game {
    Disk disk;
    Asset wave = load(disk.write("wave.animclip",
                                 json("{'format': 'playset.clip', 'version': 1, 'assets': {" +
                                      modelAsset("body", "walker.gltf") + "}, 'definition': " + waveDefinition + "}")))
                     .value();
    Asset set = load(disk / "moves.animset").value();
    World world;
    Entity walker = world.create(wave);
    Entity door = world.create(wave);

    Layer add(const LayerOptions& options = {}) const { return walker.addLayer(wave, options).value(); }
    void advance(double seconds) { world.advance(Seconds(seconds)); }

    /// Its hero starts the one-shot `greet` on the gate at 0.5.
    Asset scene(const std::string& later = "") {
        const std::string greets = "{'action': 'layer', 'at': 0.5, 'target': 'hero', 'clip': 'greet', 'loop': false, "
                                   "'parts': {'door': 'gate'}}";
        const std::string text = sceneText(fileAsset("moves", "animset", "moves.animset") + ", " +
                                               fileAsset("greet", "clip", "wave.animclip"),
                                           hero + std::string(", {'name': 'gate'}"), greets + later);
        return load(disk.write("greeting.scene", text)).value();
    }

    std::string takeEvents() {
        std::string names;
        for (const Event& event : world.takeEvents())
            names += event.alias + ":" + event.name + " ";
        return names;
    }
};

} // namespace

class TestRuntimeLayers : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRigClipIsAnAsset() {
        Game game;
        QCOMPARE(static_cast<int>(game.wave.kind()), 15);
        const RigClipInfo info = game.wave.rigClip().value();
        QVERIFY(info.name == "wave" && info.framesPerSecond == 30 && info.lastFrame == 30);
        QVERIFY(info.duration == Seconds(1) && info.parts == std::vector<std::string>{"door"});
        QCOMPARE(game.walker.model()->file, game.disk / "walker.gltf");
        QVERIFY(!game.set.rigClip());
        QCOMPARE(game.walker.addLayer(*game.scene().dependency("greet"))->name(), "greet");
        QCOMPARE(game.walker.addLayer(game.set).error().code, "wrong-asset-kind");
        QCOMPARE(Entity().addLayer(game.wave).error().code, "stale-handle");
    }

    void theHandleDrivesThePlayer() {
        Game game;
        const Layer layer = game.add({.mode = LayerMode::Overlay, .playOnStart = false});
        game.advance(1);
        QVERIFY(!layer.playing() && layer.blend() == 0 && layer.duration() == Seconds(1));
        layer.play();
        game.advance(0.075);
        QVERIFY(layer.playing() && isNear(layer.blend(), 0.5));
        layer.pause();
        layer.seek(15);
        game.advance(1);
        QVERIFY(isNear(layer.normalizedTime(), 0.5) && isNear(hipHeight(game.walker), 0.5));
        layer.setWeight(0.5);
        QVERIFY(isNear(hipHeight(game.walker), 0.75));
        layer.restart();
        QVERIFY(layer.playing() && layer.frame() == 0);
        layer.stop();
        game.advance(0.2);
        QVERIFY(isNear(hipHeight(game.walker), 1));
        QVERIFY(layer.entity() == game.walker && game.walker.layers() == std::vector{layer});
    }

    void optionsAreClampedAndCanChange() {
        Game game;
        const double nan = std::numeric_limits<double>::quiet_NaN();
        const Layer layer = game.add({.mode = LayerMode::Overlay,
                                      .weight = 7,
                                      .blendIn = Seconds(nan),
                                      .blendOut = Seconds(std::numeric_limits<double>::infinity())});
        LayerOptions options = layer.options();
        QVERIFY(options.weight == 1 && options.blendIn == Seconds(0) && options.blendOut == Seconds(1e15));
        layer.seek(1e300);
        layer.seek(nan);
        QCOMPARE(layer.frame(), 30.0);
        layer.seek(6);
        options.mask = {"Tail"};
        QVERIFY(layer.setOptions(options) && isNear(hipHeight(game.walker), 1));
        options.mode = LayerMode::Exclusive;
        QVERIFY(layer.setOptions(options) && isNear(hipHeight(game.walker), 0.2));
    }

    void partsAreAnyEntitiesOfTheSameWorld() {
        Game game;
        const Layer layer = game.add({.parts = {{"door", game.door}}});
        game.advance(0.25);
        QVERIFY(isNear(height(game.door), 0.25) && isNear(hipHeight(game.door), 0.25));
        World other;
        QCOMPARE(layer.setPart("door", other.create(game.wave)).error().code, "foreign-entity");
        QVERIFY(layer.options().parts.at("door") == game.door);

        const Entity gate = game.world.create(game.scene()).find("gate");
        QVERIFY(layer.setPart("door", gate));
        game.advance(0.1);
        QVERIFY(isNear(height(gate), 0.35) && isNear(height(game.door), 0.25) && isNear(hipHeight(game.door), 1));
        gate.destroy();
        game.advance(0.1);
        QVERIFY(layer.options().parts.empty() && isNear(hipHeight(game.walker), 0.45));
    }

    void whatItPutsUpHasHandlesAndGoesWithIt() {
        Game game;
        const Layer layer = game.add();
        const std::vector<Entity> spawned = layer.spawned();
        QVERIFY(spawned == game.walker.children() && spawned.at(0).isSpawned() && !game.walker.isSpawned());
        const LightInfo light = spawned.at(0).light().value();
        QVERIFY(light.kind == LightInfo::Kind::Spot && isNear(light.color[0], 1) && light.color[1] == 0);
        QVERIFY(light.innerConeDegrees == 45 && light.outerConeDegrees == 60);
        QCOMPARE(spawned.at(1).camera().value().verticalFovDegrees, 20.0);
        const Entity cup = game.walker.find("wave/cup");
        game.advance(0.4);
        QVERIFY(cup.visible() && cup.model() && isNear(height(cup), 0.4));
        game.advance(0.2);
        QVERIFY(!cup.visible() && game.walker.visible());

        spawned.at(0).destroy();
        const Layer second = game.add({.name = "again"});
        layer.disable();
        QVERIFY(!layer && !cup && game.walker.children() == second.spawned());
        layer.play();
        QVERIFY(layer.frame() == 0 && layer.name().empty() && !layer.setOptions({}));
    }

    void finishedComesOncePerEndingAndInOrder() {
        Game game;
        std::string told;
        const Layer late = game.add({.loop = false});
        const Layer early = game.add({.loop = false});
        late.onFinished([&] { told += "late "; });
        early.onFinished([&] { told += "early "; });
        game.add().onFinished([&] { told += "loop "; });
        early.seek(10);
        game.advance(5);
        game.advance(5);
        QCOMPARE(told, "early late ");
        late.play();
        game.advance(1);
        QCOMPARE(told, "early late late ");
    }

    void aCallbackMayDoAnything() {
        Game game;
        int calls = 0;
        const Layer layer = game.add({.loop = false});
        layer.onFinished([&] {
            ++calls;
            layer.onFinished([&] {
                game.world = World();
                calls += 10;
            });
            layer.play();
            game.advance(2);
        });
        game.advance(1);
        QVERIFY(calls == 11 && !layer && !game.walker);
    }

    void markersKeepTheirTimeWhenASetComesLater() {
        Game game;
        game.advance(3);
        game.add({.mode = LayerMode::Overlay});
        game.advance(0.5);
        QVERIFY(game.walker.apply(game.set) && game.walker.play("walk"));
        game.advance(1);
        QCOMPARE(game.takeEvents(), "wave:grab walk:dust walk:step wave:grab ");
        game.advance(1);
        QVERIFY(game.walker.apply(game.set));
        QCOMPARE(game.takeEvents(), "wave:grab ");
        QVERIFY(game.door.addLayer(game.wave));
        game.advance(0.5);
        QCOMPARE(game.door.nextEvent().value().name, "grab");
    }

    void aTimelinesLayerIsShownAndDriven() {
        Game game;
        const Entity group = game.world.create(game.scene());
        const Entity actor = group.find("hero");
        QVERIFY(actor.layers().empty());
        game.advance(0.75);
        const Layer layer = actor.layers().at(0);
        const Entity cup = group.find("hero/greet/cup");
        QVERIFY(layer == actor.layers().at(0) && layer.spawned().at(2) == cup);
        QVERIFY(cup.parent() == actor && cup.model() && isNear(height(cup), 0.25));
        QVERIFY(layer.options().parts.at("door") == group.find("gate"));
        QCOMPARE(layer.setPart("door", game.door).error().code, "foreign-entity");
        layer.seek(3);
        QVERIFY(isNear(height(group.find("gate")), 0.1));
        layer.disable();
        QVERIFY(actor.layers().empty() && actor.children().empty());
    }

    void anEndingIsToldThoughTheTimelineRemovesTheLayerInThatStep() {
        for (const std::string removal : {"'clip': 'greet', 'target': 'hero'", "'target': 'hero'"}) {
            Game game;
            const Entity actor =
                game.world.create(game.scene(", {'action': 'remove', 'at': 1.5, " + removal + "}")).find("hero");
            game.advance(0.5);
            int calls = 0;
            const Layer layer = actor.layers().at(0);
            layer.onFinished([&] { ++calls; });
            game.advance(9);
            QVERIFY(calls == 1 && !layer && actor.children().empty());
        }
    }

    void aGamesLayerPlaysUntilTheTimelineRemovesItsEntity() {
        Game game;
        const Entity gate =
            game.world.create(game.scene(", {'action': 'remove', 'at': 2, 'target': 'gate'}")).find("gate");
        const Layer layer = gate.addLayer(game.wave).value();
        game.advance(9);
        QCOMPARE(game.takeEvents(), "wave:grab greet:grab wave:grab ");
        QVERIFY(!layer);
    }

    void aCopyHasLayersOfItsOwn() {
        Game game;
        const Entity held = World::createUnder(game.walker, game.wave).value();
        const Layer layer = game.add({.parts = {{"door", held}}});
        game.advance(0.25);
        QVERIFY(isNear(hipHeight(game.world.copy(held).value()), 1));
        World other;
        const Entity twin = other.copy(game.walker).value();
        layer.disable();
        other.advance(Seconds(0.25));
        QVERIFY(isNear(hipHeight(twin), 0.5) && isNear(height(twin.children().at(0)), 0.5));
        twin.layers().at(0).disable();
        QVERIFY(twin.children().size() == 1 && isNear(hipHeight(twin), 1));
    }

    void aCopyKeepsATimelinesLayerWithOrWithoutTheTimeline() {
        Game game;
        const Entity group = game.world.create(game.scene());
        game.advance(0.6);
        const Entity whole = game.world.copy(group).value();
        const Entity alone = game.world.copy(group.find("hero")).value();
        group.destroy();
        game.advance(0.2);
        QVERIFY(isNear(height(whole.find("gate")), 0.3) && whole.find("hero").layers().size() == 1);
        QVERIFY(isNear(height(alone.find("hero/greet/cup")), 0.3) && alone.layers().at(0).options().parts.empty());
    }

    void destroyingTheCharacterFreesItsParts() {
        Game game;
        const Layer layer = game.add({.parts = {{"door", game.door}}});
        game.advance(0.25);
        game.walker.destroy();
        QVERIFY(!layer && isNear(hipHeight(game.door), 1));
        game.advance(1);
        QVERIFY(game.world.entities() == std::vector{game.door} && isNear(height(game.door), 0.25));
    }
};

QTEST_APPLESS_MAIN(TestRuntimeLayers)
#include "test_runtime_layers.moc"
