#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace playset {

/// An sRGB colour, written "#rrggbb".
struct Rgb {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;

    static std::optional<Rgb> fromHex(std::string_view text);
    [[nodiscard]] std::string hex() const;
    [[nodiscard]] glm::vec3 linear() const;

    bool operator==(const Rgb&) const = default;
};

} // namespace playset
