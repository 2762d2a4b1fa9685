#pragma once

#include <optional>
#include <string>

namespace playset {

inline constexpr std::string_view blanks = " \t\r\n";

/// With line feeds, and without the end-of-file mark of old editors. Every letter keeps its line and column.
/// It is UTF-8, unless the file is in a code page that it does not name.
std::string plainText(std::string_view bytes);

/// The number that the whole word is, with a decimal point or comma. It may be infinite, or NaN.
std::optional<double> numberIn(std::string_view word);

} // namespace playset
