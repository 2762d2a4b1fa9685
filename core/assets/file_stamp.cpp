#include "core/assets/file_stamp.h"

#include <algorithm>

namespace playset {

FileStamp stampOf(const Path& path) {
    std::error_code error;
    const auto modified = std::filesystem::last_write_time(path, error);
    if (error)
        return {};
    return {true, std::filesystem::file_size(path, error), modified};
}

bool areCurrent(const FileStamps& stamps) {
    return std::ranges::all_of(stamps, [](const auto& entry) { return stampOf(entry.first) == entry.second; });
}

std::size_t fingerprintOf(std::string_view bytes) {
    return std::hash<std::string_view>()(bytes);
}

} // namespace playset
