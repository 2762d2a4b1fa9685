#pragma once

#include "core/model/model.h"

#include <map>

namespace playset {

struct LengthChange {
    std::string name;
    double before = 0;
    double after = 0;

    bool operator==(const LengthChange&) const = default;
};

/// How a model differs from its earlier export. Each list is sorted by name.
struct ModelChanges {
    Names appearedClips;
    Names vanishedClips;
    /// In frames.
    std::vector<LengthChange> resizedClips;
    Names appearedBones;
    Names vanishedBones;
    /// The distance from its parent at rest, in the parent's units.
    std::vector<LengthChange> resizedBones;

    [[nodiscard]] bool empty() const { return *this == ModelChanges(); }
    bool operator==(const ModelChanges&) const = default;
};

ModelChanges compareModels(const Model& before, const Model& after);

/// The joints and animated nodes, each under its name, or under its path where two share a name.
std::map<std::string, std::size_t> bonesByName(const Model& model);

} // namespace playset
