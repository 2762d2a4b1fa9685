#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace playset {

/// A text file's bytes as UTF-8 without a byte-order mark. UTF-16 is recognised with or without its mark.
std::string decodeText(std::string_view bytes);

/// The text with every byte that is not part of valid UTF-8 replaced by U+FFFD.
std::string validUtf8(std::string_view text);

bool isUtf8(std::string_view text);

/// For names in formats that give no encoding: one that is not UTF-8 is taken as Windows-1252.
/// One in another code page comes out wrong, but different names stay different.
std::string legacyToUtf8(std::string_view text);

/// Whether a byte of UTF-8 is the first of its letter.
constexpr bool startsLetter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

/// Lower case for Latin, Greek and Cyrillic letters, the same in every locale.
std::string foldCase(std::string_view text);

/// Nothing if the text holds anything but base64 digits, padding and white space.
std::optional<std::string> decodeBase64(std::string_view text);

/// Undoes a URI's %20 escapes. A percent sign that starts no escape stays.
std::string decodePercents(std::string_view text);

} // namespace playset
