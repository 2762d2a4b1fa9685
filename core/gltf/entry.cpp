#include "core/gltf/entry.h"

#include <utility>

namespace playset::gltf {
namespace {

std::optional<std::size_t> asIndex(const Json& json, std::size_t count) {
    const auto value = json.integer();
    if (!value || *value < 0 || std::cmp_greater_equal(*value, count))
        return std::nullopt;
    return static_cast<std::size_t>(*value);
}

Problem badIndex(const char* key, const Json& json, std::size_t count) {
    return {Code::DamagedModel,
            Core::tr("“%1” refers to entry %2 of a list that has %3, counted from 0.").arg(key, json.excerpt(), count)};
}

} // namespace

Entry::Entry(const Json* json, Reporter reporter) : json_(json), reporter_(std::move(reporter)) {
    if (json != nullptr && json->object() == nullptr) {
        reporter_.error(Code::WrongType, Core::tr("An object, in braces, belongs here, not %1.").arg(json->excerpt()));
        json_ = nullptr;
    }
}

const Json::Array& Entry::elements(const char* key) const {
    static const Json::Array none;
    const Json* json = find(key);
    if (json != nullptr && json->array() == nullptr)
        reject(key, Core::tr("a list in square brackets"));
    return json != nullptr && json->array() != nullptr ? *json->array() : none;
}

std::vector<Entry> Entry::list(const char* key) const {
    const Json::Array& array = elements(key);
    const Reporter place = reporter_.at(key);
    std::vector<Entry> entries;
    entries.reserve(array.size());
    for (std::size_t i = 0; i < array.size(); ++i)
        entries.emplace_back(&array[i], place.at(i));
    return entries;
}

float Entry::number(const char* key, float fallback) const {
    return static_cast<float>(glm::clamp(get<double>(key).value_or(fallback), -1e30, 1e30));
}

std::vector<float> Entry::numbers(const char* key) const {
    std::vector<float> values;
    for (const Json& element : elements(key)) {
        const auto value = element.number();
        if (!value || std::abs(*value) > std::numeric_limits<float>::max()) {
            reject(key, Core::tr("a list of numbers that each fit 32 bits"));
            return {};
        }
        values.push_back(static_cast<float>(*value));
    }
    return values;
}

std::optional<std::size_t> Entry::size(const char* key, bool required) const {
    const Json* json = find(key);
    const auto value = json != nullptr ? asIndex(*json, std::numeric_limits<std::size_t>::max()) : std::nullopt;
    if (!value && (json != nullptr || required))
        reject(key, Core::tr("a whole number, 0 or more"));
    return value;
}

std::optional<std::size_t> Entry::index(const char* key, std::size_t count, bool required) const {
    const auto value = size(key, required);
    if (!value || *value < count)
        return value;
    reporter_.at(key).report(badIndex(key, *find(key), count));
    return std::nullopt;
}

std::vector<std::size_t> Entry::indices(const char* key, std::size_t count) const {
    const Json::Array& array = elements(key);
    std::vector<std::size_t> values;
    for (std::size_t i = 0; i < array.size(); ++i) {
        if (const auto value = asIndex(array[i], count))
            values.push_back(*value);
        else
            reporter_.at(key).at(i).report(badIndex(key, array[i], count));
    }
    return values;
}

void Entry::reject(const char* key, const Text& expected) const {
    const Json* found = find(key);
    reporter_.at(key).report(found != nullptr ? wrongType(key, expected, *found) : missingField(key, expected));
}

void Entry::damaged(const char* key, Text message) const {
    reporter_.at(key).error(Code::DamagedModel, std::move(message));
}

} // namespace playset::gltf
