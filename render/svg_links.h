#pragma once

#include "core/model/art.h"
#include "render/svg_tree.h"

namespace playset {

/// An SVG that needs no other file. librsvg is never told where it came from, and so can open none.
struct SealedSvg {
    SvgNode root;
    /// One for each link that was left out.
    std::vector<Problem> warnings;
    /// What was embedded.
    std::vector<Path> linkedFiles;
};

/// Embeds what the drawing links to within its folder, and measures every image without decoding it.
tl::expected<SealedSvg, Problem> sealSvg(const Art& art);

/// The error for a drawing that cannot be decoded. The cause is a clause.
Problem undecodable(const Path& file, const Text& cause, Code code = Code::UnreadableFile);

} // namespace playset
