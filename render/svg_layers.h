#pragma once

#include "core/model/art.h"

namespace playset {

struct SvgLayer {
    /// Its label, or else its id.
    std::string name;
    /// A document that holds only this layer, cropped to it, and needs no other file.
    std::string svg;
    /// The top left corner and the size of that document, in the pixels of the original.
    glm::dvec2 corner{0};
    glm::dvec2 size{0};
};

/// The named layers, groups and shapes at the top of an SVG, or within a group that wraps them all, from back to
/// front. A group within one comes apart from it if it is named as another part of the body, or is one of a part's
/// alternatives. Hidden ones are made visible. Those that paint nothing on the page are left out, and a raster has
/// none.
tl::expected<std::vector<SvgLayer>, Problem> splitSvgLayers(const Art& art);

} // namespace playset
