#pragma once

#include "core/gltf/storage.h"

namespace playset::gltf {

/// Elements of `width` numbers each, end to end.
template <class Number>
struct Elements {
    std::vector<Number> values;
    std::size_t width = 1;

    [[nodiscard]] std::size_t count() const { return values.size() / width; }
};

using Numbers = Elements<float>;

/// Reads typed data out of buffer views: strided, normalised and sparse.
/// A function that gives nothing has reported why.
class Accessors {
public:
    Accessors(const Entry& root, Storage& storage);

    /// The index of the accessor that `user`'s field `key` names.
    [[nodiscard]] std::optional<std::size_t> indexIn(const Entry& user, const char* key) const;
    /// How many elements the accessor claims, to check before reading them.
    [[nodiscard]] std::optional<std::size_t> claimedCount(std::size_t accessor) const;

    std::optional<Numbers> numbers(std::size_t accessor);
    std::optional<std::vector<std::uint32_t>> indices(std::size_t accessor);
    /// Scales integers that were read elsewhere to 0…1 or −1…1, if the accessor asks for that.
    void normalise(std::size_t accessor, Numbers& numbers) const;

    [[nodiscard]] Storage& storage() const { return *storage_; }

private:
    template <class Number>
    std::optional<Elements<Number>> read(const Entry& accessor);

    std::vector<Entry> entries_;
    Storage* storage_;
};

/// Each reports at the field `key` of `user` if its condition fails.
bool checkShape(const Numbers& numbers, std::size_t width, const Entry& user, const char* key);
bool checkFinite(const Numbers& numbers, const Entry& user, const char* key);

} // namespace playset::gltf
