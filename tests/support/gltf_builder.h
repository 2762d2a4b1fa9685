#pragma once

#include "core/gltf/gltf.h"

#include <map>

namespace playset::test {

template <class Number>
std::string bytesOf(const std::vector<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

/// The start of a PNG image, which is all that the reader looks at.
std::string pngHeader(std::uint32_t width, std::uint32_t height);
std::string dataUri(const std::string& bytes);

/// Puts a glTF file together. JSON is written as for `jsonOf`, and everything is numbered as it is added.
class GltfBuilder {
public:
    /// Adds an entry to a top-level list.
    void add(const std::string& list, const std::string& entry);
    /// Appends the bytes to buffer 0, and gives their offset.
    std::size_t store(const std::string& bytes);
    void addView(const std::string& bytes, const std::string& moreFields = "");
    /// With a view of its own.
    void addAccessor(const std::string& bytes, const std::string& fields);
    void addFloats(const std::string& type, const std::vector<float>& numbers);

    /// `members` are further top-level members, without braces.
    [[nodiscard]] std::string glb(const std::string& members = "") const;
    /// With buffer 0 at `uri`.
    [[nodiscard]] std::string gltf(const std::string& uri, const std::string& members = "") const;
    [[nodiscard]] Verdict<Model> read(const std::string& members = "") const;
    /// Throws if there is any diagnostic.
    [[nodiscard]] std::shared_ptr<const Model> model(const std::string& members = "") const;

    [[nodiscard]] const std::string& buffer() const { return buffer_; }

private:
    [[nodiscard]] std::string json(const std::string& bufferFields, const std::string& members) const;

    std::map<std::string, std::vector<std::string>> lists_;
    std::string buffer_;
};

/// Accessor 0 holds a triangle with corners at the origin, X and Y.
GltfBuilder withTriangle();
/// Members for one node that shows one primitive.
std::string showing(const std::string& primitive);

} // namespace playset::test
