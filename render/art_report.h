#pragma once

#include "core/base/diagnostic.h"

namespace playset {

/// How a renderer has fared with drawings.
struct ArtReport {
    /// Of those in the last picture.
    std::vector<Problem> problems;
    /// Tiles rasterised since the start. A drawing is one tile, unless it is shown very large.
    std::size_t rasterCount = 0;
    /// Held now.
    std::size_t textureBytes = 0;
};

} // namespace playset
