#include "core/base/syntax_error.h"

#include <algorithm>

namespace playset {

TextPlace placeIn(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsLetter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    return {static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
            static_cast<std::size_t>(std::ranges::count_if(line, startsLetter)) + 1};
}

Problem syntaxError(std::string_view format, const TextPlace& place, const Text& cause) {
    return {
        .code = Code::Syntax,
        .message =
            Core::tr("This is not valid %1 at line %2, column %3: %4.").arg(format, place.line, place.column, cause),
        .line = place.line};
}

} // namespace playset
