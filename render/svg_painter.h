#pragma once

#include <glm/vec2.hpp>

#include <optional>
#include <string>

namespace playset {

/// Paints a document over `pixels`, which are premultiplied 32-bit ARGB in unpadded rows. Gives librsvg's complaint
/// if it fails. This is the only use of librsvg, whose headers do not mix with Qt's.
std::optional<std::string> paintSvg(const std::string& document, unsigned char* pixels, const glm::ivec2& size);

} // namespace playset
