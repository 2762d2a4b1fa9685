#pragma once

#include "core/base/diagnostic.h"

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace playset {

/// An immutable JSON value that keeps its members' order and is cheap to copy.
/// It lives at the edges: in readers and writers, and in the fields that a record keeps verbatim.
class Json {
public:
    using Array = std::vector<Json>;
    using Member = std::pair<std::string, Json>;
    using Object = std::vector<Member>;

    Json() = default;
    Json(bool value) : value_(value) {}
    Json(double value) : value_(value) {}
    Json(float value) : value_(value) {}
    template <std::signed_integral Integer>
    Json(Integer value) : value_(std::int64_t{value}) {}
    template <std::unsigned_integral Integer>
    Json(Integer value) : value_(std::uint64_t{value}) {}
    Json(const char* value) : Json(std::string(value)) {}
    Json(std::string value);
    Json(Array value);
    Json(Object value);

    [[nodiscard]] bool isNull() const { return std::holds_alternative<std::monostate>(value_); }
    [[nodiscard]] std::optional<bool> boolean() const;
    [[nodiscard]] std::optional<double> number() const;
    /// A whole number, however it is written: 1.0 counts, 1.9 does not.
    [[nodiscard]] std::optional<std::int64_t> integer() const;
    [[nodiscard]] const std::string* string() const { return shared<std::string>(); }
    [[nodiscard]] const Array* array() const { return shared<Array>(); }
    [[nodiscard]] const Object* object() const { return shared<Object>(); }
    /// Null if this is no object, or lacks the key.
    [[nodiscard]] const Json* find(std::string_view key) const;

    /// On one line.
    [[nodiscard]] std::string compact() const;
    /// Indented, with short lists and records on one line, and a final line break.
    [[nodiscard]] std::string pretty() const;
    /// The value as a message shows it, cut short if it is long.
    [[nodiscard]] Text excerpt() const;

    bool operator==(const Json& other) const { return compact() == other.compact(); }

private:
    template <class Value>
    [[nodiscard]] const Value* shared() const {
        const auto* pointer = std::get_if<std::shared_ptr<const Value>>(&value_);
        return pointer != nullptr ? pointer->get() : nullptr;
    }
    void write(std::string& text, std::optional<std::size_t> indent) const;
    void writeScalar(std::string& text) const;

    std::variant<std::monostate, bool, double, float, std::int64_t, std::uint64_t, std::shared_ptr<const std::string>,
                 std::shared_ptr<const Array>, std::shared_ptr<const Object>>
        value_;
};

/// Reads a file's bytes in any encoding that `decodeText` knows. Comments are read with a warning.
/// Syntax errors, duplicate keys, deep nesting and an empty file are errors, and give nothing.
std::optional<Json> parseJson(std::string_view bytes, const Reporter& reporter);

} // namespace playset
