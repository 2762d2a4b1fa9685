#include "core/base/names.h"

#include "core/base/encoding.h"

#include <algorithm>
#include <numeric>

namespace playset {
namespace {

// Bounds the work spent on a suggestion, which is a courtesy.
constexpr std::size_t comparedLetters = 64;
constexpr std::size_t comparedNames = 500;
constexpr std::size_t listedNames = 12;

std::size_t editDistance(std::string_view first, std::string_view second) {
    thread_local std::vector<std::size_t> row;
    row.resize(second.size() + 1);
    std::iota(row.begin(), row.end(), 0U);
    for (const char letter : first) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == second[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

double nameLikeness(std::string_view first, std::string_view second) {
    const std::string a = foldCase(first.substr(0, comparedLetters));
    const std::string b = foldCase(second.substr(0, comparedLetters));
    const std::size_t longer = std::max({a.size(), b.size(), std::size_t{1}});
    return 1 - (static_cast<double>(editDistance(a, b)) / static_cast<double>(longer));
}

std::optional<std::string> nearestName(std::string_view typed, const Names& known) {
    std::optional<std::string> nearest;
    double best = 0.49;
    for (std::size_t i = 0; i < std::min(known.size(), comparedNames); ++i) {
        if (const double likeness = nameLikeness(typed, known[i]); likeness > best) {
            best = likeness;
            nearest = known[i];
        }
    }
    return nearest;
}

Text listNames(const Names& names) {
    Text list;
    for (std::size_t i = 0; i < std::min(names.size(), listedNames); ++i)
        list = i == 0 ? Core::tr("“%1”").arg(names[i]) : Core::tr("%1, “%2”").arg(list, names[i]);
    if (names.size() <= listedNames)
        return list;
    return Core::tr("%1 and %2 more").arg(list, names.size() - listedNames);
}

Text suggestName(std::string_view typed, const Names& known) {
    const auto isEmpty = [](const std::string& name) { return name.empty(); };
    Names named;
    const bool hasEmpty = std::ranges::any_of(known, isEmpty);
    if (hasEmpty)
        std::ranges::remove_copy_if(known, std::back_inserter(named), isEmpty);
    const Names& usable = hasEmpty ? named : known;
    if (usable.empty())
        return Core::tr("There are none.");
    if (const auto nearest = nearestName(typed, usable))
        return Core::tr("Did you mean “%1”? Known names: %2.").arg(*nearest, listNames(usable));
    return Core::tr("Known names: %1.").arg(listNames(usable));
}

std::string freeName(const std::string& wanted, const std::function<bool(const std::string&)>& isTaken) {
    if (!isTaken(wanted))
        return wanted;
    const std::size_t beforeDigits = wanted.find_last_not_of("0123456789");
    const bool isNumbered =
        beforeDigits != std::string::npos && beforeDigits + 1 < wanted.size() && wanted[beforeDigits] == ' ';
    const std::string stem = isNumbered ? wanted.substr(0, beforeDigits) : wanted;
    for (std::size_t number = 2;; ++number)
        if (std::string name = stem + " " + std::to_string(number); !isTaken(name))
            return name;
}

} // namespace playset
