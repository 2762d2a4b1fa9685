#include "core/import/riganim_record.h"

#include "core/curves/curve.h"
#include "core/curves/euler.h"

#include <algorithm>
#include <charconv>

namespace playset::riganim {

namespace {

/// Forward, left and up are X, Y and Z there, and Z, X and Y here.
glm::dvec3 inOurAxes(double forward, double left, double up) {
    return {tidy(left), tidy(up), tidy(forward)};
}

/// Empty if any of them is no number.
std::vector<double> splitNumbers(std::string_view text) {
    std::vector<double> numbers;
    for (std::size_t comma = 0; comma != std::string_view::npos; text.remove_prefix(comma + 1)) {
        comma = text.find(',');
        std::string_view word = text.substr(0, comma);
        word.remove_prefix(std::min(word.find_first_not_of(' '), word.size()));
        word = word.substr(0, word.find_last_not_of(' ') + 1);
        const char* end = std::to_address(word.end());
        const auto read = std::from_chars(std::to_address(word.begin()), end, numbers.emplace_back());
        if (read.ec != std::errc() || read.ptr != end)
            return {};
    }
    return numbers;
}

} // namespace

Record::Record(Json json, Reporter place) : json_(std::move(json)), place_(std::move(place)) {
    if (json_.object() == nullptr && !json_.isNull())
        place_.error(Code::WrongType,
                     Core::tr("This must be an object in curly brackets, not %1.").arg(json_.excerpt()));
}

const Json* Record::find(const char* key) const {
    const Json* json = json_.find(key);
    return json != nullptr && !json->isNull() ? json : nullptr;
}

void Record::reject(const char* key, const Text& expected) const {
    place_.at(key).report(wrongType(key, expected, *find(key)));
}

Record Record::record(const char* key) const {
    return {has(key) ? *find(key) : Json(), place_.at(key)};
}

std::vector<Record> Record::list(const char* key) const {
    std::vector<Record> records;
    const Json* json = find(key);
    if (json != nullptr && json->array() == nullptr)
        reject(key, Core::tr("a list in square brackets"));
    else if (json != nullptr)
        for (std::size_t i = 0; i < json->array()->size(); ++i)
            if (const Json& element = (*json->array())[i]; !element.isNull())
                records.emplace_back(element, place_.at(key).at(i));
    return records;
}

double Record::number(const char* key, double fallback, double min, double max) const {
    const double read = value(key, fallback);
    return checkRange({.key = key, .min = min, .max = max}, read, place_) ? read : fallback;
}

std::size_t Record::choice(const char* key, const Names& spellings) const {
    const auto found = std::ranges::find(spellings, value(key, spellings.front()));
    if (found != spellings.end())
        return static_cast<std::size_t>(found - spellings.begin());
    reject(key, Core::tr("one of %1").arg(listNames(spellings)));
    return 0;
}

std::vector<double> Record::numbers(const char* key, std::pair<std::size_t, std::size_t> counts,
                                    const Text& expected) const {
    const Json* json = find(key);
    if (json == nullptr)
        return {};
    std::vector<double> read = json->string() != nullptr ? splitNumbers(*json->string()) : std::vector<double>();
    if (const auto alone = json->number())
        read.push_back(*alone);
    const auto fits = [](double number) { return std::abs(number) <= largestFloat; };
    if ((read.size() == counts.first || read.size() == counts.second) && std::ranges::all_of(read, fits))
        return read;
    reject(key, expected);
    return {};
}

glm::dvec3 Record::position(const char* key) const {
    const auto inches = numbers(key, {3, 3}, Core::tr("three finite numbers such as “1,0,2.5”"));
    if (inches.empty())
        return glm::dvec3(0);
    return inOurAxes(inches[0] * metresPerInch, inches[1] * metresPerInch, inches[2] * metresPerInch);
}

glm::dquat Record::rotation(const char* key) const {
    const auto read =
        numbers(key, {3, 4}, Core::tr("three angles such as “0,90,0”, or a quaternion such as “0,0,0,1”"));
    glm::dquat turn(1, 0, 0, 0);
    if (read.size() == 3)
        turn = fromEuler({read[2], read[0], read[1]}, EulerOrder::XYZ);
    else if (read.size() == 4)
        turn = quaternionOf(read);
    if (glm::length(turn) == 0)
        place_.at(key).error(Code::OutOfRange, Core::tr("A rotation cannot be all zeros. None is “0,0,0,1”."));
    turn = unit(turn);
    return {tidy(turn.w), inOurAxes(turn.x, turn.y, turn.z)};
}

glm::dvec3 Record::scale(const char* key) const {
    const auto read = numbers(key, {1, 3}, Core::tr("a finite number, or three such as “1,1,2”"));
    if (read.size() == 3)
        return inOurAxes(read[0], read[1], read[2]);
    return glm::dvec3(read.empty() ? 1 : read[0]);
}

Rgb Record::color(const char* key) const {
    if (const auto hex = has(key) ? Codec<Rgb>::read(*find(key)) : Rgb())
        return *hex;
    const auto read = numbers(key, {3, 4}, Core::tr("a colour such as “1,0.8,0.5,1”"));
    const auto channel = [&](std::size_t index) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(read[index], 0.0, 1.0) * 255));
    };
    return read.empty() ? Rgb() : Rgb{channel(0), channel(1), channel(2)};
}

} // namespace playset::riganim
