#pragma once

#include "core/cutout/cutout.h"

/// What the edits of a cutout share.
namespace playset {

/// The changed character, or why the change is refused.
using CutoutEdit = tl::expected<Cutout, Text>;

/// Elements that `change` leaves as they were stay shared with the history.
template <class Part, class Change>
void updateEach(SharedList<Part>& parts, const Change& change) {
    for (std::size_t i = 0; i < parts.size(); ++i) {
        Part part = parts[i];
        change(part);
        if (part != parts[i])
            parts.set(i, std::move(part));
    }
}

template <class Part, class Predicate>
void eraseWhere(SharedList<Part>& parts, const Predicate& matches) {
    for (std::size_t i = parts.size(); i-- > 0;)
        if (matches(parts[i]))
            parts.erase(i);
}

/// Changes the part of that name, which is appended if there is none.
template <class Part, class Change>
void updateNamed(SharedList<Part>& parts, const std::string& name, const Change& change) {
    if (!indexOfName(parts, name))
        parts.append(Part{name});
    parts.update(indexOfName(parts, name).value_or(0), change);
}

/// `wanted`, or if one of the lists has that, "wanted_2" and so on.
template <class... Lists>
std::string unusedName(const std::string& wanted, const Lists&... lists) {
    std::string name = wanted;
    for (int number = 2; (indexOfName(lists, name) || ...); ++number)
        name = wanted + "_" + std::to_string(number);
    return name;
}

} // namespace playset
