// How the time of importing grows with the size of the file.

#include "core/assets/loading.h"
#include "core/import/riganim.h"
#include "core/rig/prepared_rig.h"
#include "tests/bench/compare.h"
#include "tests/support/rigs.h"
#include "tests/support/scratch_folder.h"

#include <sstream>

using namespace playset;

namespace {

/// A chain of 31 joints that all sway, like a captured take.
std::string takeOf(std::size_t frames) {
    constexpr std::size_t joints = 31;
    std::ostringstream text;
    text << "HIERARCHY\n";
    for (std::size_t joint = 0; joint < joints; ++joint)
        text << (joint == 0 ? "ROOT" : "JOINT") << " j" << joint
             << "\n{\nOFFSET 0 1 0\nCHANNELS 3 Zrotation Yrotation Xrotation\n";
    for (std::size_t joint = 0; joint < joints; ++joint)
        text << "}\n";
    text << "MOTION\nFrames: " << frames << "\nFrame Time: 0.0083333\n";
    for (std::size_t number = 1; number <= frames * joints * 3; ++number)
        text << 30 * std::sin(static_cast<double>(number)) << (number % (joints * 3) == 0 ? '\n' : ' ');
    return text.str();
}

void importTenfoldTake(benchmark::State& state) {
    constexpr std::size_t frames = 2752;
    const test::ScratchFolder folder;
    folder.write("short.bvh", takeOf(frames));
    folder.write("long.bvh", takeOf(10 * frames));
    const auto loader = [&](const char* name) {
        return [&, name] {
            if (!openFile(folder / name).loaded.model)
                state.SkipWithError("The take did not load.");
        };
    };
    test::compare(state, 1, loader("short.bvh"), loader("long.bvh"));
}
BENCHMARK(importTenfoldTake)->Iterations(3)->Unit(benchmark::kMillisecond);

struct RiganimSize {
    std::size_t objects = 1;
    std::size_t parts = 1;
    std::size_t keys = 1;
};

/// Each part is keyed, and follows the one before it.
std::string riganimOf(const RiganimSize& size) {
    Json::Array keys;
    for (std::size_t key = 0; key < size.keys; ++key)
        keys.emplace_back(
            Json::Object{{"Frame", static_cast<double>(key)}, {"Local", Json::Object{{"Position", "1,2,3"}}}});
    Json::Array objects;
    Json::Array tracks;
    for (std::size_t object = 0; object < size.objects; ++object) {
        const std::string name = "object" + std::to_string(object);
        Json::Array parts;
        for (std::size_t part = 0; part < size.parts; ++part) {
            parts.emplace_back(
                Json::Object{{"Name", std::to_string(part)}, {"ParentPart", part > 0 ? std::to_string(part - 1) : ""}});
            tracks.emplace_back(
                Json::Object{{"Target", "Part"}, {"BoneName", name + "/" + std::to_string(part)}, {"Keyframes", keys}});
        }
        objects.emplace_back(Json::Object{{"Name", name}, {"Parts", parts}});
    }
    return Json(Json::Object{
                    {"FrameCount", static_cast<double>(size.keys + 1)}, {"Objects", objects}, {"BoneTracks", tracks}})
        .pretty();
}

/// With saving the clip, reading it back and preparing it.
void importTenfoldRiganim(benchmark::State& state, const RiganimSize& small, const RiganimSize& large) {
    const auto model = test::walker();
    const auto loader = [&](const RiganimSize& size) {
        return [&, text = riganimOf(size)] {
            Diagnostics diagnostics;
            const Reporter reporter(diagnostics, {});
            const auto imported = importRiganim(text, *model, "model", reporter);
            const auto findModel = [&](const std::string&, const Reporter&) { return std::shared_ptr(model); };
            if (!imported || !prepareRig(readRigClip(writeDefinition(imported->clip)), findModel, reporter))
                state.SkipWithError("The clip did not load.");
        };
    };
    test::compare(state, 1, loader(small), loader(large));
}
BENCHMARK_CAPTURE(importTenfoldRiganim, keys, {1, 20, 200}, {1, 20, 2000})
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(importTenfoldRiganim, objects, {500, 1, 2}, {5000, 1, 2})
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(importTenfoldRiganim, parts, {1, 100, 2}, {1, 1000, 2})->Iterations(3)->Unit(benchmark::kMillisecond);

} // namespace
