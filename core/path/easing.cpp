#include "core/path/easing.h"

#include "core/base/field.h"
#include "core/path/bisect.h"
#include "core/path/figure.h"

#include <charconv>

namespace playset {
namespace {

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

} // namespace

double Easing::progressAt(double share) const {
    if (!(share > 0))
        return 0;
    if (share >= 1 || (first.x == first.y && second.x == second.y))
        return std::min(share, 1.0);
    const Cubic curve{{glm::dvec2(0), first, second, glm::dvec2(1)}};
    return curve.at(bisect(0, 1, [&](double t) { return curve.at(t).x < share; })).y;
}

std::optional<Easing> readEasing(std::string_view text) {
    text = trimmed(text);
    for (const auto& named : namedEasings)
        if (text == named.spelling)
            return named.value;
    if (constexpr std::string_view call = "cubic-bezier("; text.starts_with(call) && text.ends_with(')'))
        text = text.substr(call.size(), text.size() - call.size() - 1);
    if (std::ranges::count(text, ',') != 3)
        return std::nullopt;
    std::array<double, 4> numbers{};
    for (double& number : numbers) {
        const std::string_view word = trimmed(text.substr(0, text.find(',')));
        const char* end = std::to_address(word.end());
        if (std::from_chars(std::to_address(word.begin()), end, number) != std::from_chars_result{end, {}} ||
            !(std::abs(number) <= largestFloat))
            return std::nullopt;
        text.remove_prefix(text.find(',') + 1);
    }
    const auto [x1, y1, x2, y2] = numbers;
    if (std::min(x1, x2) < 0 || std::max(x1, x2) > 1)
        return std::nullopt;
    return Easing{{x1, y1}, {x2, y2}};
}

std::string writeEasing(const Easing& easing) {
    for (const auto& named : namedEasings)
        if (easing == named.value)
            return named.spelling;
    return formatNumber(easing.first.x) + ',' + formatNumber(easing.first.y) + ',' + formatNumber(easing.second.x) +
           ',' + formatNumber(easing.second.y);
}

} // namespace playset
