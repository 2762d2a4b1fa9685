#pragma once

#include "core/base/codec.h"

namespace playset::gltf {

/// An object in a glTF file, with its place. Whatever is wrong with a field is reported there as it is read.
class Entry {
public:
    /// An absent object, given as null, has no fields.
    Entry(const Json* json, Reporter reporter);

    [[nodiscard]] bool exists() const { return json_ != nullptr; }
    [[nodiscard]] const Json* find(std::string_view key) const { return exists() ? json_->find(key) : nullptr; }
    [[nodiscard]] const Reporter& reporter() const { return reporter_; }

    [[nodiscard]] Entry child(const char* key) const { return {find(key), reporter_.at(key)}; }
    [[nodiscard]] Entry extension(const char* name) const { return child("extensions").child(name); }
    [[nodiscard]] std::vector<Entry> list(const char* key) const;

    template <class Value>
    [[nodiscard]] std::optional<Value> get(const char* key, bool required = false) const {
        const Json* json = find(key);
        auto value = json != nullptr ? Codec<Value>::read(*json) : std::nullopt;
        if (!value && (json != nullptr || required))
            reject(key, Codec<Value>::expected());
        return value;
    }

    [[nodiscard]] float number(const char* key, float fallback) const;
    [[nodiscard]] std::vector<float> numbers(const char* key) const;
    /// A whole number that is not negative.
    [[nodiscard]] std::optional<std::size_t> size(const char* key, bool required = false) const;
    /// An index into a list of `count` things.
    [[nodiscard]] std::optional<std::size_t> index(const char* key, std::size_t count, bool required = false) const;
    /// Those that are out of range are reported and left out.
    [[nodiscard]] std::vector<std::size_t> indices(const char* key, std::size_t count) const;

    void reject(const char* key, const Text& expected) const;
    void damaged(const char* key, Text message) const;

private:
    [[nodiscard]] const Json::Array& elements(const char* key) const;

    const Json* json_;
    Reporter reporter_;
};

} // namespace playset::gltf
