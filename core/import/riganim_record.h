#pragma once

#include "core/base/codec.h"
#include "core/base/field.h"

namespace playset::riganim {

inline constexpr double metresPerInch = 0.0254;

/// One object of a .riganim, read into glTF's units and axes. A field that is absent or null has its default.
/// A faulty one has it too, and is an error at its pointer.
class Record {
public:
    Record(Json json, Reporter place);

    [[nodiscard]] const Reporter& place() const { return place_; }
    [[nodiscard]] bool has(const char* key) const { return find(key) != nullptr; }
    [[nodiscard]] Record record(const char* key) const;
    [[nodiscard]] std::vector<Record> list(const char* key) const;

    template <class Value>
    [[nodiscard]] Value value(const char* key, Value fallback) const {
        const Json* json = find(key);
        const auto read = json != nullptr ? Codec<Value>::read(*json) : fallback;
        if (!read)
            reject(key, Codec<Value>::expected());
        return read.value_or(fallback);
    }

    [[nodiscard]] std::string text(const char* key) const { return value<std::string>(key, {}); }
    [[nodiscard]] double number(const char* key, double fallback, double min = -largestFloat,
                                double max = largestFloat) const;
    /// The place of the field's text among `spellings`, of which the first is the default.
    [[nodiscard]] std::size_t choice(const char* key, const Names& spellings) const;

    [[nodiscard]] glm::dvec3 position(const char* key) const;
    /// From a quaternion, or from pitch, yaw and roll.
    [[nodiscard]] glm::dquat rotation(const char* key) const;
    /// From one number or three.
    [[nodiscard]] glm::dvec3 scale(const char* key) const;
    [[nodiscard]] Rgb color(const char* key) const;

private:
    [[nodiscard]] const Json* find(const char* key) const;
    void reject(const char* key, const Text& expected) const;
    /// Empty unless the field holds one of those counts of numbers.
    [[nodiscard]] std::vector<double> numbers(const char* key, std::pair<std::size_t, std::size_t> counts,
                                              const Text& expected) const;

    Json json_;
    Reporter place_;
};

} // namespace playset::riganim
