#pragma once

#include "core/base/text.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace playset {

using Names = std::vector<std::string>;

/// From 0 (nothing in common) to 1 (equal but for letter case), by edit distance.
double nameLikeness(std::string_view first, std::string_view second);

/// The known name that `typed` is most likely a slip for, if any is close.
std::optional<std::string> nearestName(std::string_view typed, const Names& known);

/// The names, quoted; a long list is cut short.
Text listNames(const Names& names);

/// A sentence that helps after an unknown name: the nearest known one, and those there are.
Text suggestName(std::string_view typed, const Names& known);

/// `wanted` if it is free, else it with the lowest number that makes it so: "walk 2".
std::string freeName(const std::string& wanted, const std::function<bool(const std::string&)>& isTaken);

} // namespace playset
