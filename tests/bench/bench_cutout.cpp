#include "core/assets/loading.h"
#include "core/assets/preparer.h"
#include "core/scene/world_sprites.h"
#include "tests/bench/compare.h"
#include "tests/core/cutout/character_files.h"

using namespace playset;

namespace {

/// Characters that breathe and blink, each at its own time.
World crowdOf(const std::shared_ptr<const PreparedCutout>& cutout, int count) {
    World world;
    for (int i = 0; i < count; ++i) {
        WorldEntity entity{"extra " + std::to_string(i)};
        CutoutPlayer& player = entity.cutout.emplace(cutout, BlinkSchedule(BlinkMode::Random, entity.name));
        player.play(cutout->findAnimation("idle_breath"));
        player.advance(i * 0.37);
        world.add(std::move(entity));
    }
    return world;
}

void update(World& world, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        world.advance(1);
        benchmark::DoNotOptimize(spritesOf(world));
    }
}

void updateATenfoldCutoutCrowd(benchmark::State& state) {
    const test::CharacterFiles disk;
    const OpenedFile opened = openFile(disk / "kit");
    const auto cutout = Preparer().prepare(opened.project, opened.root).cutout;
    World small = crowdOf(cutout, 20);
    World large = crowdOf(cutout, 200);
    test::compare(
        state, 2000, [&] { update(small, 100); }, [&] { update(large, 10); });
}
BENCHMARK(updateATenfoldCutoutCrowd)->Unit(benchmark::kMillisecond);

} // namespace
