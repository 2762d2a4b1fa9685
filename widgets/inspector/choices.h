#pragma once

#include "core/workspace/qt_text.h"
#include "widgets/inspector/form.h"

namespace playset {

/// Each name as itself. With `none`, an empty name of that label comes first.
inline std::vector<Choice> choicesOf(const Names& names, const QString& none = {}) {
    std::vector<Choice> choices;
    if (!none.isEmpty())
        choices.push_back({"", none});
    for (const std::string& name : names)
        choices.push_back({name, qt(name)});
    return choices;
}

} // namespace playset
