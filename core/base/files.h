#pragma once

#include "core/base/diagnostic.h"

#include <tl/expected.hpp>

#include <filesystem>
#include <optional>
#include <string>

namespace playset {

using Path = std::filesystem::path;

/// With forward slashes on every system.
std::string utf8(const Path& path);
Path pathFromUtf8(std::string_view text);
/// In lower case, dot included.
std::string extensionOf(const Path& path);

/// Absolute, with symbolic links followed as far as the path exists, so that one file has one name.
Path canonicalPath(const Path& path);

/// Whether a reference is a URL, such as https://…. Those are never fetched.
bool isUrl(std::string_view reference);
Problem remoteReference(std::string_view reference);
/// The absolute path that a file in `folder` means by `reference`. Backslashes separate too.
Path resolveReference(const Path& folder, std::string_view reference);
/// How a file in `folder` names `target`: relative where the two share a root.
std::string makeReference(const Path& folder, const Path& target);

struct FoundFile {
    Path path;
    std::optional<Problem> caseWarning;
};

/// The file at `path`, or else the one file that differs from it in letter case alone.
tl::expected<FoundFile, Problem> findFile(const Path& path);

/// The whole file. One larger than `limitBytes` is refused before it is read.
tl::expected<std::string, Problem> readFile(const Path& path, std::uintmax_t limitBytes);

} // namespace playset
