#pragma once

#include "core/assets/project.h"

namespace playset {

struct MissingFile {
    Path path;
    /// As its first user lists it, for a file dialog's filter.
    AssetKind kind = AssetKind::Model;
    /// The roots of the open files that name it.
    std::vector<ResourceId> users;
};

/// The files that open files name and that were not found, each once, sorted by path.
std::vector<MissingFile> missingFiles(const Project& project);

/// Has every open file that names `missing` name the absolute path `found`. Aliases and options stay.
Documents locateFile(const Project& project, const Path& missing, const Path& found);

} // namespace playset
