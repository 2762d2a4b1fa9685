#pragma once

#include "core/base/files.h"

#include <glm/glm.hpp>
#include <memory>
#include <string>

namespace playset {

/// A drawing, still encoded: only the renderer decodes. A file that has changed is another `Art`.
struct Art {
    Path file;
    /// An SVG loads nothing from outside this folder.
    Path folder;
    bool isSvg = false;
    std::string bytes;
    /// In its own pixels.
    glm::dvec2 size{1};
};

/// A drawing on the 2D stage.
struct Sprite {
    std::shared_ptr<const Art> art;
    /// From the drawing, whose corners are (0, 0) at the top left and (1, 1), to stage pixels.
    glm::dmat3 toStage{1};
    double opacity = 1;
};

/// SVG, PNG, JPEG or WebP, by its content. One that is unreadable or oversized is refused without being decoded,
/// with a message that names the file.
tl::expected<std::shared_ptr<const Art>, Problem> readArt(const Path& file, const Path& folder);

} // namespace playset
