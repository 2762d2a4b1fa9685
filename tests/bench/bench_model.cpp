#include "core/gltf/gltf.h"
#include "core/model/posed_model.h"
#include "tests/support/samples.h"

#include <benchmark/benchmark.h>

using namespace playset;
using namespace playset::test;

namespace {

void readSample(benchmark::State& state) {
    while (state.KeepRunning())
        benchmark::DoNotOptimize(readGltf(samplePath()));
}
BENCHMARK(readSample)->Unit(benchmark::kMillisecond);

void poseSample(benchmark::State& state) {
    const Model& model = *sampleModel();
    const Clip& walk = model.clips[model.findClip("Walk").value()];
    ClipSampler sampler(model, walk);
    NodeMatrices matrices;
    for (double seconds = 0; state.KeepRunning(); seconds = std::fmod(seconds + (1.0 / 60), walk.seconds())) {
        computeMatrices(model, sampler.sample(seconds), matrices);
        benchmark::ClobberMemory();
    }
}
BENCHMARK(poseSample)->Unit(benchmark::kMicrosecond);

void boundSkinnedSample(benchmark::State& state) {
    const PosedModel posed(sampleModel(), sampleModel()->rest);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(posed.meshBounds());
}
BENCHMARK(boundSkinnedSample)->Unit(benchmark::kMicrosecond);

} // namespace
