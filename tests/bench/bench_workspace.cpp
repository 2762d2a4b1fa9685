// Each figure is a counter that compares two measurements of one run, so it means the same on any machine.
// PLAYSET_BENCH_MODEL names the model to use; without it, the sample character's clips are repeated to make 76.

#include "core/animset/edits.h"
#include "core/gltf/gltf.h"
#include "core/scene/world.h"
#include "core/workspace/file_watcher.h"
#include "core/workspace/recovery.h"
#include "tests/bench/compare.h"
#include "tests/support/samples.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

#include <chrono>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace playset;
using test::compare;

namespace {

std::shared_ptr<const Model> readBenchModel() {
    if (const char* path = std::getenv("PLAYSET_BENCH_MODEL"))
        return readGltf(pathFromUtf8(path)).value;
    const std::vector<Clip>& clips = test::sampleModel()->clips;
    auto model = std::make_shared<Model>(*test::sampleModel());
    while (model->clips.size() < 76) {
        const Clip& clip = clips[model->clips.size() % clips.size()];
        model->clips.emplace_back(clip.name() + std::to_string(model->clips.size()), clip.ticksPerSecond(),
                                  clip.tracks());
    }
    return model;
}

/// Null, with the benchmark failed, if it cannot be read.
std::shared_ptr<const Model> benchModel(benchmark::State& state) {
    static const auto model = readBenchModel();
    if (!model || model->clips.empty())
        state.SkipWithError("PLAYSET_BENCH_MODEL is no model with clips");
    return model && !model->clips.empty() ? model : nullptr;
}

AnimSet setOf(const Model& model) {
    Diagnostics ignored;
    AnimSet set = setRootMotionMode(newSet(model, "character", Reporter(ignored, {})), RootMotionMode::Apply, &model);
    updateAll(set.clips, indexRange(0, set.clips.size()), [](Mapping& clip) {
        clip.events = {{"left", 0.25}, {"right", 0.75}};
    });
    return set;
}

/// A saved scene. The editor always has autosave and file watching listen to each change; `isBare` leaves them out.
class EditedScene {
public:
    EditedScene(std::size_t entities, bool isBare) {
        Scene scene;
        while (scene.entities.size() < entities)
            scene.entities.append({"entity " + std::to_string(scene.entities.size())});
        root_ = workspace_.addDraft(std::move(scene), {});
        const Path folder = pathFromUtf8(folder_.path().toStdString());
        workspace_.save({{root_, folder / "edited.scene"}});
        if (!isBare) {
            recovery_.emplace(workspace_, folder / "recovery");
            watcher_.emplace(workspace_);
        }
    }

    void editAndUndo(int times) {
        for (int i = 0; i < times; ++i) {
            workspace_.editResource<Scene>("Move", root_, [this](Scene scene, Selection& /*selection*/) {
                next_ = (next_ + 7919) % scene.entities.size();
                scene.entities.update(next_, [](Entity& entity) { entity.position.x += 1; });
                return scene;
            });
            // The window asks after every change.
            benchmark::DoNotOptimize(workspace_.isDirty(root_));
            workspace_.undo();
            benchmark::DoNotOptimize(workspace_.isDirty(root_));
        }
    }

private:
    QTemporaryDir folder_;
    Workspace workspace_;
    std::optional<Recovery> recovery_;
    std::optional<FileWatcher> watcher_;
    ResourceId root_;
    std::size_t next_ = 0;
};

void editAndUndoInAHundredfoldScene(benchmark::State& state) {
    constexpr int edits = 500;
    const auto entities = static_cast<std::size_t>(state.range(0));
    int noArguments = 0;
    const QCoreApplication application(noArguments, nullptr);
    EditedScene small(entities, state.range(1) != 0);
    EditedScene large(100 * entities, state.range(1) != 0);
    compare(
        state, edits, [&] { small.editAndUndo(edits); }, [&] { large.editAndUndo(edits); });
}
BENCHMARK(editAndUndoInAHundredfoldScene)
    ->ArgNames({"entities", "bare"})
    ->ArgsProduct({{10, 100, 1000}, {0, 1}})
    ->Unit(benchmark::kMillisecond);

#ifdef __GLIBC__
void aThousandStepsOfHistory(benchmark::State& state) {
    const auto model = benchModel(state);
    const auto heapBytes = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    while (model && state.KeepRunning()) {
        Workspace workspace;
        const ResourceId root = workspace.addDraft(setOf(*model), {});
        const double before = heapBytes();
        for (std::size_t step = 0; step < 1000; ++step) {
            workspace.editResource<AnimSet>("Add Event", root, [step](AnimSet set, Selection& selection) {
                const std::size_t clip = step % set.clips.size();
                selection = {{clip}, {set.clips[clip].events.size()}};
                set.clips.set(clip, addEvent(set.clips[clip], "step", 1, 60));
                return set;
            });
        }
        state.counters["added_MB"] = (heapBytes() - before) / 1e6;
        state.counters["clips"] = static_cast<double>(workspace.project().get<AnimSet>(root)->clips.size());
        state.counters["steps"] = static_cast<double>(workspace.history().position());
    }
}
BENCHMARK(aThousandStepsOfHistory)->Unit(benchmark::kMillisecond);
#endif

class Crowd {
public:
    Crowd(const std::shared_ptr<const PreparedSet>& set, std::size_t size) {
        for (std::size_t i = 0; i < size; ++i) {
            SetPlayer player(set);
            player.play(set->clips[i % set->clips.size()]->alias);
            player.advance(static_cast<double>(i % 97));
            world_.add({.model = set->model, .player = std::move(player)});
        }
    }

    /// All that a game does with each character on each frame, short of drawing it.
    void update(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            world_.beginStep();
            world_.advance(1);
            benchmark::DoNotOptimize(world_.takeEvents());
            for (std::size_t i = 0; i < world_.size(); ++i)
                computeMatrices(*world_[i].model, *world_[i].pose(), matrices_);
            benchmark::ClobberMemory();
        }
    }

private:
    World world_;
    NodeMatrices matrices_;
};

void updateATenfoldCrowd(benchmark::State& state) {
    const auto model = benchModel(state);
    if (!model)
        return;
    Diagnostics diagnostics;
    const auto set = prepareSet(setOf(*model), model, Reporter(diagnostics, {}));
    if (!set) {
        state.SkipWithError(describe(diagnostics.at(0)).c_str());
        return;
    }
    Crowd small(set, 100);
    Crowd large(set, 1000);
    compare(
        state, 2000, [&] { small.update(20); }, [&] { large.update(2); });
}
BENCHMARK(updateATenfoldCrowd)->Unit(benchmark::kMillisecond);

} // namespace
