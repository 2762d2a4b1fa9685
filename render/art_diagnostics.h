#pragma once

#include "core/assets/project.h"

namespace playset {

using ArtCheck = std::function<std::vector<Problem>(const std::shared_ptr<const Art>&)>;

/// What only decoding shows to be wrong with a cutout's drawings, or with the images that a file lists. They are
/// warnings, since the rest still plays.
Diagnostics artDiagnostics(const Project& project, ResourceId id, const ArtCheck& check);

/// The same for the recordings that a scene plays.
Diagnostics soundDiagnostics(const Project& project, ResourceId id);

} // namespace playset
