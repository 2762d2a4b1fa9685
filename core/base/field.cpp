#include "core/base/field.h"

namespace playset {

bool checkRange(const FieldInfo& field, double value, const Reporter& record) {
    if (value >= field.min && value <= field.max)
        return true;
    const bool isOpenEnded = field.max == largestFloat && value < field.min && field.min != -largestFloat;
    record.at(field.key).error(
        Code::OutOfRange,
        isOpenEnded ? Core::tr("“%1” is %2, but must be at least %3.").arg(field.key, value, field.min)
                    : Core::tr("“%1” is %2, but must be from %3 to %4.").arg(field.key, value, field.min, field.max));
    return false;
}

} // namespace playset
