#pragma once

#include "core/model/model.h"

namespace playset::test {

Path samplePath(std::string_view fileName = "pip.glb");
/// Pip, read once.
std::shared_ptr<const Model> sampleModel();

} // namespace playset::test
