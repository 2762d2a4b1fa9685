#pragma once

#include "core/base/files.h"

#include <map>

/// The buffers and textures that a .gltf or .glb file keeps outside itself. These work on a model with errors too.
namespace playset {

struct Companion {
    Path path; ///< Where it is, or where it should be.
    bool exists = false;
};

/// By the URI that names each. `path` locates them. Data URIs and URLs name no file, and are left out.
std::map<std::string, Companion> listCompanions(std::string_view modelBytes, const Path& path);

/// The same model with these URIs replaced.
std::string withUrisReplaced(std::string_view modelBytes, const std::map<std::string, std::string>& newUris);

} // namespace playset
