#pragma once

#include "core/base/diagnostic.h"

namespace playset {

/// Counted from 1, in letters.
struct TextPlace {
    std::size_t line = 1;
    std::size_t column = 1;
};

/// Of a byte in UTF-8 text.
TextPlace placeIn(std::string_view text, std::size_t offset);

/// The one wording for every text format. The cause is a clause.
Problem syntaxError(std::string_view format, const TextPlace& place, const Text& cause);

} // namespace playset
