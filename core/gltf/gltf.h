#pragma once

#include "core/base/cancellation.h"
#include "core/model/model.h"

namespace playset {

inline constexpr double gltfTicksPerSecond = 60;

/// Reads a .gltf or .glb file, telling them apart by content. It goes on past errors, to report them all.
Verdict<Model> readGltf(const Path& path, const Cancellation& cancellation = {});

/// The same for bytes already in memory. `path` names the file in diagnostics, and locates its companions.
Verdict<Model> readGltf(std::string_view bytes, const Path& path, const Cancellation& cancellation = {});

} // namespace playset
