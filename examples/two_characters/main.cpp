// Two characters share one animation set. One walks; the other, a copy of it, breaks into a run.

#include <playset/runtime.h>

#include <iomanip>
#include <iostream>
#include <thread>

namespace rt = playset::runtime;

namespace {

void report(const char* name, const rt::Entity& character) {
    // A renderer would keep the pose, and hand its skinning matrices and the world matrix to a shader.
    rt::Pose pose;
    character.readPose(pose);
    const std::size_t joints = pose.skinningMatrices.empty() ? 0 : pose.skinningMatrices[0].size();
    std::cout << name << " plays " << character.alias().value_or("nothing")
              << " at z = " << character.transform().translation[2] << ", on " << joints << " joints\n";
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "Usage: two_characters FILE.animset\n";
        return 2;
    }
    const rt::Loading loading(argv[1]);
    while (!loading.ready())
        std::this_thread::sleep_for(std::chrono::milliseconds(1)); // A game would draw its loading screen here.
    const rt::Result<rt::Asset> set = loading.wait();
    if (!set) {
        for (const rt::Diagnostic& problem : set.error().diagnostics)
            std::cerr << problem.file.string() << problem.pointer << ": " << problem.message << '\n';
        return 1;
    }

    rt::World world;
    const rt::Entity walker = world.create(*set);
    if (!walker.play("walk")) {
        std::cerr << "The set has no alias called walk.\n";
        return 1;
    }
    const rt::Entity runner = world.copy(walker).value();
    runner.setTransform({.translation = {1.5, 0, 0}});

    std::cout << std::fixed << std::setprecision(2);
    for (int frame = 1; frame <= 120; ++frame) {
        if (frame == 61)
            runner.play("run", {.sync = true});
        world.advance(rt::UpdateUnits(1));
        for (const rt::Event& event : world.takeEvents())
            std::cout << "frame " << frame << ": " << (event.entity == walker ? "walker" : "runner") << ", "
                      << event.name << '\n';
    }
    report("walker", walker);
    report("runner", runner);
}
