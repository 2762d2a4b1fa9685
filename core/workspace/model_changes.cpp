#include "core/workspace/model_changes.h"

#include "core/curves/clock.h"

#include <algorithm>

namespace playset {
namespace {

using Lengths = std::map<std::string, double>;

Lengths clipLengths(const Model& model) {
    Lengths lengths;
    for (const Clip& clip : model.clips)
        lengths.try_emplace(clip.name(), clip.ticks());
    return lengths;
}

Lengths boneLengths(const Model& model) {
    Lengths lengths;
    for (const auto& [name, node] : bonesByName(model))
        lengths[name] = model.nodes[node].parent ? glm::length(model.rest.locals[node].translation) : 0;
    return lengths;
}

Names onlyIn(const Lengths& first, const Lengths& second) {
    Names names;
    for (const auto& [name, length] : first)
        if (!second.contains(name))
            names.push_back(name);
    return names;
}

std::vector<LengthChange> resized(const Lengths& before, const Lengths& after, double (*tolerance)(double)) {
    std::vector<LengthChange> changes;
    for (const auto& [name, length] : before)
        if (const auto now = after.find(name); now != after.end() && std::abs(now->second - length) > tolerance(length))
            changes.push_back({name, length, now->second});
    return changes;
}

/// Exporters round differently from one run to the next.
double boneTolerance(double length) {
    return std::max(1e-5, length * 1e-3);
}

} // namespace

std::map<std::string, std::size_t> bonesByName(const Model& model) {
    const std::vector<bool> animated = model.animatedNodes();
    std::map<std::string, std::vector<std::size_t>> named;
    for (std::size_t node = 0; node < model.nodes.size(); ++node)
        if (animated[node] || model.nodes[node].isJoint)
            named[model.nodes[node].name].push_back(node);
    std::map<std::string, std::size_t> bones;
    for (const auto& [name, nodes] : named)
        for (const std::size_t node : nodes)
            bones.try_emplace(nodes.size() == 1 ? name : model.nodePath(node), node);
    return bones;
}

ModelChanges compareModels(const Model& before, const Model& after) {
    const Lengths oldClips = clipLengths(before);
    const Lengths newClips = clipLengths(after);
    const Lengths oldBones = boneLengths(before);
    const Lengths newBones = boneLengths(after);
    return {onlyIn(newClips, oldClips), onlyIn(oldClips, newClips), resized(oldClips, newClips, tickTolerance),
            onlyIn(newBones, oldBones), onlyIn(oldBones, newBones), resized(oldBones, newBones, boneTolerance)};
}

} // namespace playset
