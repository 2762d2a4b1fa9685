#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <map>
#include <optional>
#include <string>

namespace playset {

/// The attributes of an SVG's root element, as written.
struct SvgRoot {
    std::map<std::string, std::string, std::less<>> attributes;
    /// Where the tag is broken, as an offset into the text. The attributes from there on are missing.
    std::optional<std::size_t> mistake;

    /// Left, top, width and height; nothing unless it is there and has an area.
    [[nodiscard]] std::optional<glm::dvec4> viewBox() const;
    /// In pixels, at 96 to the inch. The view box stands in for a side that is missing or a percentage.
    [[nodiscard]] std::optional<glm::dvec2> size() const;
};

/// Nothing unless the first element of the UTF-8 text is `svg`. The rest is not looked at.
std::optional<SvgRoot> readSvgRoot(std::string_view text);

} // namespace playset
