#pragma once

#include "core/assets/project.h"
#include "core/workspace/atomic_write.h"

namespace playset {

struct SaveTarget {
    ResourceId root = ResourceId::None;
    Path path; ///< Canonical.
};

/// Writes the files in that order, as `writeAtomically` does, with paths relative to where each goes.
/// Nothing is written if one would replace a model or a file of a newer version, or names an untitled file.
WriteResult saveFiles(Project project, const std::vector<SaveTarget>& targets);

} // namespace playset
