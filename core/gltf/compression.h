#pragma once

#include "core/gltf/accessors.h"

#include <map>

namespace playset::gltf {

/// The bytes that a meshopt-compressed buffer view stands for.
std::optional<std::string> decodeMeshopt(const Entry& extension, std::string_view compressed, Storage& storage);

/// A Draco-compressed primitive. Integer attributes are not normalised: their accessors say whether to.
struct DracoPrimitive {
    std::vector<std::uint32_t> indices;
    std::map<std::string, Numbers, std::less<>> attributes;
};

std::optional<DracoPrimitive> decodeDraco(const Entry& extension, Storage& storage);

} // namespace playset::gltf
