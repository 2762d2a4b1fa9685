#include "core/base/syntax_error.h"

#include "core/base/encoding.h"

#include <algorithm>

namespace playset {

TextPlace placeIn(std::string_view text, std::size_t offset) {
    TextPlace place;
    for (std::size_t i = 0; i < std::min(offset, text.size()); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && !text.substr(i + 1).starts_with('\n')))
            place = {place.line + 1, 1};
        else if (startsLetter(text[i]))
            ++place.column;
    }
    return place;
}

Problem syntaxError(std::string_view format, const TextPlace& place, const Text& cause) {
    return {
        .code = Code::Syntax,
        .message =
            Core::tr("This is not valid %1 at line %2, column %3: %4.").arg(format, place.line, place.column, cause),
        .line = place.line};
}

} // namespace playset
