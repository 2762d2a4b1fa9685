#include "app/cli/command.h"
#include "app/cli/cutout_commands.h"
#include "app/cli/pose_json.h"
#include "core/base/codec.h"
#include "core/base/plural.h"
#include "core/model/posed_model.h"
#include "core/workspace/qt_text.h"
#include "render/art_diagnostics.h"

namespace playset::cli {
namespace {

/// To the 32 bits that the keys have: 42.5, not 42.49999880790710.
float keyPrecision(double value) {
    return static_cast<float>(value);
}

Json infoJson(const Model& model) {
    Json::Array clips;
    for (const Clip& clip : model.clips)
        clips.emplace_back(Json::Object{{"name", clip.name()},
                                        {"duration", keyPrecision(clip.seconds())},
                                        {"ticks", keyPrecision(clip.ticks())},
                                        {"ticksPerSecond", clip.ticksPerSecond()}});
    Json::Array nodes;
    for (const Node& node : model.nodes)
        nodes.emplace_back(Json::Object{{"name", node.name},
                                        {"parent", node.parent ? Json(*node.parent) : Json()},
                                        {"index", nodes.size()},
                                        {"joint", node.isJoint},
                                        {"mesh", node.mesh.has_value()}});
    return Json::Object{{"clips", std::move(clips)}, {"nodes", std::move(nodes)}};
}

void printInfo(const Model& model, std::ostream& out) {
    const auto line = [&](std::size_t indent, const Text& text) {
        out << std::string(2 * indent, ' ') << text.str(translateCore) << '\n';
    };
    line(0, Core::tr("Clips: %1").arg(model.clips.size()));
    for (const Clip& clip : model.clips)
        line(1, Core::tr("%1: %2 s, %3 frames at %4 a second", "%1: %2 s, %3 frame at %4 a second",
                         pluralCount(clip.ticks()))
                    .arg(clip.name(), clip.seconds(), clip.ticks(), clip.ticksPerSecond()));
    line(0, Core::tr("Nodes: %1").arg(model.nodes.size()));
    constexpr std::size_t deepestIndent = 40;
    std::vector<std::size_t> depth(model.nodes.size(), 1);
    for (const std::size_t index : model.parentsFirst) {
        const Node& node = model.nodes[index];
        if (node.parent)
            depth[index] = std::min(depth[*node.parent] + 1, deepestIndent);
        const Text name = node.name.empty() ? Core::tr("(node %1)").arg(index) : Text(node.name);
        line(depth[index], node.mesh ? Core::tr("%1 (mesh)").arg(name) : name);
    }
}

Json diagnosticJson(const Diagnostic& diagnostic) {
    return Json::Object{{"severity", diagnostic.severity == Severity::Error ? "error" : "warning"},
                        {"code", spelling(diagnostic.code)},
                        {"message", diagnostic.message.str()},
                        {"file", utf8(diagnostic.file)},
                        {"pointer", diagnostic.pointer}};
}

} // namespace

Status runInfo(const Arguments& arguments, const Console& console) {
    const Preparation input = readInput(arguments.files[0]).preparation;
    if (console.report(input.diagnostics) != Status::Done)
        return Status::Failed;
    if (input.cutout) {
        printCutoutInfo(*input.cutout, arguments.has("--json"), console.out);
        return Status::Done;
    }
    if (const auto pose = choosePose(input, arguments); !pose)
        return console.report(pose.error(), arguments.files[0]);
    if (arguments.has("--json"))
        console.out << infoJson(*input.model).pretty();
    else
        printInfo(*input.model, console.out);
    return Status::Done;
}

Status runValidate(const Arguments& arguments, const Console& console) {
    Diagnostics diagnostics;
    for (const Path& file : arguments.files) {
        const Input input = readInput(file);
        append(diagnostics, input.preparation.diagnostics);
        const Project& project = input.opened.project;
        append(diagnostics, artDiagnostics(project, input.opened.root));
        for (const auto& [id, resource] : project.resources)
            append(diagnostics, soundDiagnostics(project, id));
    }
    removeRepeats(diagnostics);
    if (arguments.has("--json")) {
        Json::Array list;
        std::ranges::transform(diagnostics, std::back_inserter(list), diagnosticJson);
        console.out << Json(Json::Object{{"diagnostics", std::move(list)}}).pretty();
        return hasErrors(diagnostics) ? Status::Failed : Status::Done;
    }
    if (diagnostics.empty())
        console.out << Text(Core::tr("No problems.")).str(translateCore) << '\n';
    return console.report(diagnostics);
}

Status runPose(const Arguments& arguments, const Console& console) {
    const Input file = readInput(arguments.files[0]);
    const Preparation& input = file.preparation;
    if (console.report(input.diagnostics) != Status::Done)
        return Status::Failed;
    if (input.cutout) {
        const auto posed = chooseCutoutPose(file, arguments);
        if (!posed)
            return console.report(posed.error());
        console.out << Json(Json::Object{{"nodes", nodesJson(*input.cutout, *posed)}}).pretty();
        return Status::Done;
    }
    const auto pose = choosePose(input, arguments);
    if (!pose)
        return console.report(pose.error(), arguments.files[0]);
    const Bounds bounds = PosedModel(input.model, *pose).meshBounds();
    const Json box = bounds.empty() ? Json() : Json::Object{{"min", toJson(bounds.min)}, {"max", toJson(bounds.max)}};
    console.out << Json(Json::Object{{"nodes", nodesJson(*input.model, *pose)}, {"bounds", box}}).pretty();
    return Status::Done;
}

} // namespace playset::cli
