#pragma once

#include "core/base/files.h"

#include <map>

namespace playset {

/// Enough of a file's state to tell, without reading it, that it has changed.
struct FileStamp {
    bool exists = false;
    std::uintmax_t size = 0;
    std::filesystem::file_time_type modified;

    bool operator==(const FileStamp&) const = default;
};

using FileStamps = std::map<Path, FileStamp>;

FileStamp stampOf(const Path& path);
/// Whether every file is still as it was stamped.
bool areCurrent(const FileStamps& stamps);

/// Tells the text that Playset last read or wrote from someone else's. Never saved.
std::size_t fingerprintOf(std::string_view bytes);

} // namespace playset
