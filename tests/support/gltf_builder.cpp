#include "tests/support/gltf_builder.h"

#include "tests/support/checks.h"

#include <QtEndian>

namespace playset::test {
namespace {

std::string word(std::size_t value) {
    return bytesOf<std::uint32_t>({static_cast<std::uint32_t>(value)});
}

void padToWords(std::string& bytes, char filler) {
    bytes.resize((bytes.size() + 3) / 4 * 4, filler);
}

std::string afterComma(const std::string& fields) {
    return fields.empty() ? "" : ", " + fields;
}

} // namespace

std::string pngHeader(std::uint32_t width, std::uint32_t height) {
    return "\x89PNG\r\n\x1a\n" + word(qToBigEndian(13U)) + "IHDR" + word(qToBigEndian(width)) +
           word(qToBigEndian(height));
}

std::string dataUri(const std::string& bytes) {
    return "data:application/octet-stream;base64," + QByteArray::fromStdString(bytes).toBase64().toStdString();
}

void GltfBuilder::add(const std::string& list, const std::string& entry) {
    lists_[list].push_back(entry);
}

std::size_t GltfBuilder::store(const std::string& bytes) {
    const std::size_t offset = buffer_.size();
    buffer_ += bytes;
    padToWords(buffer_, '\0');
    return offset;
}

void GltfBuilder::addView(const std::string& bytes, const std::string& moreFields) {
    add("bufferViews", "{'buffer': 0, 'byteOffset': " + std::to_string(store(bytes)) +
                           ", 'byteLength': " + std::to_string(bytes.size()) + afterComma(moreFields) + "}");
}

void GltfBuilder::addAccessor(const std::string& bytes, const std::string& fields) {
    add("accessors", "{'bufferView': " + std::to_string(lists_["bufferViews"].size()) + ", " + fields + "}");
    addView(bytes);
}

void GltfBuilder::addFloats(const std::string& type, const std::vector<float>& numbers) {
    const std::map<std::string, std::size_t> widths{{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    addAccessor(bytesOf(numbers), "'componentType': 5126, 'type': '" + type +
                                      "', 'count': " + std::to_string(numbers.size() / widths.at(type)));
}

std::string GltfBuilder::json(const std::string& bufferFields, const std::string& members) const {
    auto lists = lists_;
    lists["buffers"].insert(lists["buffers"].begin(),
                            "{'byteLength': " + std::to_string(buffer_.size()) + afterComma(bufferFields) + "}");
    std::string text = "{'asset': {'version': '2.0'}";
    for (const auto& [name, entries] : lists) {
        text += ", '" + name + "': [";
        for (const std::string& entry : entries)
            text += entry + ",";
        text.back() = ']';
    }
    return jsonText(text + afterComma(members) + "}");
}

std::string GltfBuilder::glb(const std::string& members) const {
    std::string text = json("", members);
    padToWords(text, ' ');
    const std::string chunks = word(text.size()) + "JSON" + text + word(buffer_.size()) + "BIN" + '\0' + buffer_;
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

std::string GltfBuilder::gltf(const std::string& uri, const std::string& members) const {
    return json("'uri': '" + uri + "'", members);
}

Verdict<Model> GltfBuilder::read(const std::string& members) const {
    return readGltf(glb(members), "built/model.glb");
}

std::shared_ptr<const Model> GltfBuilder::model(const std::string& members) const {
    const Verdict<Model> verdict = read(members);
    if (!verdict.diagnostics.empty())
        throw std::invalid_argument(describe(verdict.diagnostics.front()));
    return verdict.value;
}

GltfBuilder withTriangle() {
    GltfBuilder file;
    file.addFloats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0});
    return file;
}

std::string showing(const std::string& primitive) {
    return "'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [" + primitive + "]}]";
}

} // namespace playset::test
