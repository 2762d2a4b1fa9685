#pragma once

#include "core/export/pack.h"

namespace playset {

struct PackedFile {
    /// Relative to the folder.
    Path name;
    /// Its bytes, or the file to copy.
    std::variant<std::string, Path> content;
};

/// Writes all the files or, with the reason reported, none: what it had replaced by then is put back.
/// The first file is the last to arrive, so that a kill never leaves it without what it needs.
void writeFolder(const Path& folder, const std::vector<PackedFile>& files, const PackOptions& options,
                 Diagnostics& diagnostics);

} // namespace playset
