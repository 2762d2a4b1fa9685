#pragma once

#include <string>
#include <utility>
#include <vector>

namespace playset {

/// The character that New Cutout gives: each file's path within its folder, and its bytes. One is `character.json`.
/// They are the files of resources/cutout, compiled in by cmake/StarterFiles.cmake.
std::vector<std::pair<std::string, std::string>> starterFiles();

} // namespace playset
