#pragma once

#include "core/base/text.h"

#include <optional>
#include <string_view>

namespace playset {

/// How files spell an enumerator, and what the editor calls it.
template <class Enum>
struct EnumName {
    Enum value;
    const char* spelling = "";
    Phrase label;
};

/// An enum takes part by declaring `constexpr auto enumNames(Enum)` beside itself.
template <class Enum>
concept NamedEnum = requires(Enum value) {
    enumNames(value);
};

template <NamedEnum Enum>
constexpr EnumName<Enum> nameOf(Enum value) {
    for (const auto& name : enumNames(value))
        if (name.value == value)
            return name;
    return {value, "", {}};
}

template <NamedEnum Enum>
constexpr std::optional<Enum> enumSpelled(std::string_view spelling) {
    for (const auto& name : enumNames(Enum{}))
        if (spelling == name.spelling)
            return name.value;
    return std::nullopt;
}

} // namespace playset
