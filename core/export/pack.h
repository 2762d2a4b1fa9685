#pragma once

#include "core/assets/project.h"
#include "core/base/cancellation.h"

namespace playset {

struct PackOptions {
    /// The file's name, without extension, if it has none yet.
    std::string nameIfUntitled = "Untitled";
    /// Whether files that are in the folder already, those of an earlier pack say, may be replaced.
    bool replaceExisting = false;
    /// Adds to the verdict what the core cannot see, since it decodes no drawings.
    std::function<Diagnostics(const Project& project, ResourceId root)> checkArt;
    Cancellation cancellation;
    /// Called on the packing thread after each file.
    std::function<void(std::size_t done, std::size_t total)> progress;
};

struct PackResult {
    /// The resource's own, and the reason if nothing was packed. With an error among them, the disk is as it was.
    Diagnostics diagnostics;
    /// The file at the top, then the rest; empty after an error.
    std::vector<Path> files;
    /// What would have been replaced, if that alone stopped it: ask, and pack again with `replaceExisting`.
    std::vector<Path> inTheWay;
};

/// Writes the file that holds the resource `id` to the top of `folder`, under its own name, and all that it depends on
/// beneath, so that the folder can be moved anywhere. Documents are packed as the project has them, saved or not;
/// models as they are on disk. It never replaces one of its own sources. It may run on any thread.
PackResult pack(Project project, ResourceId id, const Path& folder, const PackOptions& options = {});

/// The same for a document or a model on disk.
PackResult pack(const Path& file, const Path& folder, const PackOptions& options = {});

} // namespace playset
