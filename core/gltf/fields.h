#pragma once

#include "core/base/known_fields.h"

namespace playset::gltf {

/// Those of glTF 2, whether Playset reads them or not. What lies within `extensions` and `extras` is free.
const KnownFields& knownFields();

} // namespace playset::gltf
