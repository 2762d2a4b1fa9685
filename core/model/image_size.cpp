#include "core/model/image_size.h"

namespace playset {
namespace {

/// Bytes past the end read as 0.
unsigned readNumber(std::string_view bytes, std::size_t offset, std::size_t length, bool bigEndian) {
    unsigned value = 0;
    for (std::size_t i = 0; i < length; ++i) {
        const std::size_t position = offset + (bigEndian ? i : length - 1 - i);
        value = (value << 8) | (position < bytes.size() ? static_cast<unsigned char>(bytes[position]) : 0U);
    }
    return value;
}

std::optional<glm::uvec2> jpegSize(std::string_view bytes) {
    const auto number = [&](std::size_t offset, std::size_t length) { return readNumber(bytes, offset, length, true); };
    for (std::size_t position = 2; number(position, 1) == 0xFF;) {
        const unsigned marker = number(position + 1, 1);
        const bool startsFrame = marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (startsFrame)
            return glm::uvec2(number(position + 7, 2), number(position + 5, 2));
        position += marker == 0xFF ? 1 : 2 + number(position + 2, 2);
    }
    return std::nullopt;
}

std::optional<glm::uvec2> webpSize(std::string_view bytes) {
    const auto number = [&](std::size_t offset, std::size_t length) {
        return readNumber(bytes, offset, length, false);
    };
    const std::string_view kind = bytes.substr(8, 8);
    if (kind == "WEBPVP8X")
        return glm::uvec2(number(24, 3), number(27, 3)) + 1U;
    if (kind == "WEBPVP8L")
        return (glm::uvec2(number(21, 4), number(21, 4) >> 14) & 0x3FFFU) + 1U;
    if (kind == "WEBPVP8 ")
        return glm::uvec2(number(26, 2), number(28, 2)) & 0x3FFFU;
    return std::nullopt;
}

} // namespace

std::optional<glm::uvec2> imageSize(std::string_view bytes) {
    if (bytes.size() < 24)
        return std::nullopt;
    if (bytes.starts_with("\x89PNG"))
        return glm::uvec2(readNumber(bytes, 16, 4, true), readNumber(bytes, 20, 4, true));
    if (bytes.starts_with("\xFF\xD8"))
        return jpegSize(bytes);
    return bytes.starts_with("RIFF") ? webpSize(bytes) : std::nullopt;
}

} // namespace playset
