#pragma once

#include "core/base/diagnostic.h"

#include <optional>

/// The first syntax error in the result of `plainText`. assimp seldom says where one is, and reads past some.
/// In a DAE, it may also be a unit or an axis that is not allowed.

namespace playset {

std::optional<Problem> findBvhMistake(std::string_view text);
std::optional<Problem> findDaeMistake(std::string_view text);
std::optional<Problem> findFbxMistake(std::string_view text);
std::optional<Problem> findXMistake(std::string_view text);

} // namespace playset
