#pragma once

#include "core/base/files.h"

namespace playset {

struct FileContent {
    Path path;
    std::string bytes;
};

struct WriteResult {
    /// How many files, from the first, now hold their new content. The others are untouched.
    std::size_t replaced = 0;
    /// Names the file that failed, and why.
    Diagnostics diagnostics;
    /// Of each file that was replaced.
    std::vector<std::size_t> fingerprints;
};

/// Writes every file to a temporary one beside it before it replaces any, so that a full disk or a read-only folder
/// changes nothing, and a kill leaves each file wholly old or wholly new.
WriteResult writeAtomically(const std::vector<FileContent>& files);

} // namespace playset
