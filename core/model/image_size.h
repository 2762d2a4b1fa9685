#pragma once

#include <glm/vec2.hpp>

#include <optional>
#include <string_view>

namespace playset {

/// The width and height in the header of a PNG, JPEG or WebP image; nothing for anything else.
/// Limits can so be checked without decoding, and without a library that games would have to link.
std::optional<glm::uvec2> imageSize(std::string_view bytes);

} // namespace playset
