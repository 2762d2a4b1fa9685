#pragma once

#include "core/base/shared_list.h"

#include <ranges>
#include <set>

namespace playset {

/// Places in a list, such as the selected ones.
using Indices = std::set<std::size_t>;

/// From `first` up to, but not including, `end`.
inline Indices indexRange(std::size_t first, std::size_t end) {
    Indices indices;
    for (std::size_t i = first; i < end; ++i)
        indices.insert(indices.end(), i);
    return indices;
}

template <class Value>
void eraseAll(SharedList<Value>& list, const Indices& indices) {
    for (const std::size_t index : std::views::reverse(indices))
        list.erase(index);
}

template <class Value, class Change>
void updateAll(SharedList<Value>& list, const Indices& indices, const Change& change) {
    for (const std::size_t index : indices)
        list.update(index, change);
}

} // namespace playset
