#pragma once

#include "core/base/enum_names.h"

#include <array>
#include <cstdint>

namespace playset {

enum class BlinkMode : std::uint8_t { Fixed, Random, Off };

constexpr auto enumNames(BlinkMode /*tag*/) {
    return std::array<EnumName<BlinkMode>, 3>{{{BlinkMode::Fixed, "fixed", Core::tr("Every 4 seconds")},
                                               {BlinkMode::Random, "random", Core::tr("At random")},
                                               {BlinkMode::Off, "off", Core::tr("Off")}}};
}

inline constexpr double automaticBlinkSeconds = 0.14;

/// When a character blinks by itself. It depends on the name alone, so that a crowd does not blink in unison.
class BlinkSchedule {
public:
    BlinkSchedule(BlinkMode mode, std::string_view entityName);

    /// How far a blink has come at that time, from 0 to 1; nothing between blinks.
    [[nodiscard]] std::optional<double> progressAt(double seconds) const;

private:
    BlinkMode mode_;
    std::int32_t hash_;
};

} // namespace playset
