#pragma once

#include "core/model/model.h"

namespace playset::test {

Path samplePath(std::string_view fileName = "pip.glb");
/// A file of the repository, such as a page of the manual.
Path sourcePath(std::string_view relativePath);
/// Pip, read once.
std::shared_ptr<const Model> sampleModel();

} // namespace playset::test
