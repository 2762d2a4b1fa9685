#pragma once

#include "core/base/files.h"

namespace playset {

/// A model format that people edit and re-save as text. Both functions take the result of `plainText`.
struct TextFormat {
    /// The text in the one spelling that assimp reads. What it would misread silently is refused.
    tl::expected<std::string, Problem> (*tidy)(std::string_view text, const Reporter& reporter);
    /// The first syntax error.
    std::optional<Problem> (*findMistake)(std::string_view text);
};

/// Null for a binary file.
const TextFormat* findTextFormat(std::string_view extension, std::string_view bytes);

/// In a tidied BVH, it stands for a space in a name.
inline constexpr char bvhNameSpace = '\x1F';

bool hasDecimalCommas(std::string_view xText);

} // namespace playset
