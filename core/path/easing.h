#pragma once

#include "core/base/enum_names.h"

#include <glm/glm.hpp>

namespace playset {

/// CSS's cubic Bézier from (0, 0) to (1, 1). Each handle's X lies from 0 to 1, and its Y may overshoot.
struct Easing {
    glm::dvec2 first{0};
    glm::dvec2 second{1};

    /// At a share of the duration, which is clamped.
    [[nodiscard]] double progressAt(double share) const;
    bool operator==(const Easing&) const = default;
};

inline constexpr std::array<EnumName<Easing>, 5> namedEasings{
    {{{{0, 0}, {1, 1}}, "linear", Core::tr("Linear")},
     {{{0.25, 0.1}, {0.25, 1}}, "ease", Core::tr("Ease")},
     {{{0.42, 0}, {1, 1}}, "ease-in", Core::tr("Ease In")},
     {{{0, 0}, {0.58, 1}}, "ease-out", Core::tr("Ease Out")},
     {{{0.42, 0}, {0.58, 1}}, "ease-in-out", Core::tr("Ease In and Out")}}};

/// A CSS name, "x1,y1,x2,y2", or those numbers in "cubic-bezier(…)".
std::optional<Easing> readEasing(std::string_view text);
/// By its name, if it has one.
std::string writeEasing(const Easing& easing);

} // namespace playset
