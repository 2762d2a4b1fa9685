#include "core/base/kept.h"

#include <algorithm>

namespace playset {

bool Kept::holds(std::string_view key) const {
    return whole || std::ranges::any_of(fields, [&](const KeptField& field) { return field.key == key; });
}

void Kept::release(std::string_view key) {
    whole.reset();
    std::erase_if(fields, [&](const KeptField& field) { return field.key == key; });
}

void Kept::report(const Reporter& reporter) const {
    if (whole)
        reporter.error(Code::WrongType, Core::tr("An object, in braces, belongs here, not %1.").arg(whole->excerpt()));
    for (const KeptField& field : fields)
        if (field.problem)
            reporter.at(field.key).report(*field.problem);
}

} // namespace playset
