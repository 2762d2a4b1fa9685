#include "core/base/rgb.h"

#include <glm/gtc/color_space.hpp>

#include <charconv>

namespace playset {

std::optional<Rgb> Rgb::fromHex(std::string_view text) {
    unsigned value = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], end, value, 16).ptr != end)
        return std::nullopt;
    return Rgb{static_cast<std::uint8_t>(value >> 16), static_cast<std::uint8_t>(value >> 8),
               static_cast<std::uint8_t>(value)};
}

std::string Rgb::hex() const {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (const std::uint8_t channel : {red, green, blue})
        text += {digits[channel / 16U], digits[channel % 16U]};
    return text;
}

glm::vec3 Rgb::linear() const {
    return glm::convertSRGBToLinear(glm::vec3(red, green, blue) / 255.F);
}

} // namespace playset
