#include "core/assets/companions.h"

#include "core/base/encoding.h"
#include "core/gltf/storage.h"

#include <cstring>

namespace playset {
namespace {

/// A GLB starts with its signature, version and length, and the length and type of its JSON chunk.
constexpr std::size_t glbLengthAt = 8;
constexpr std::size_t jsonLengthAt = 12;
constexpr std::size_t jsonAt = 20;

bool isGlb(std::string_view bytes) {
    return bytes.starts_with("glTF") && bytes.size() >= jsonAt;
}

std::string_view jsonPart(std::string_view bytes) {
    if (!isGlb(bytes))
        return bytes;
    std::uint32_t length = 0;
    std::memcpy(&length, bytes.data() + jsonLengthAt, sizeof(length));
    return bytes.substr(jsonAt, length);
}

Json::Object parseModel(std::string_view bytes) {
    std::string_view text = jsonPart(bytes);
    if (isGlb(bytes))
        text = text.substr(0, text.find_last_not_of('\0') + 1);
    Diagnostics ignored;
    const auto json = parseJson(text, Reporter(ignored, {}));
    return json && json->object() != nullptr ? *json->object() : Json::Object();
}

/// Replaces the URI of every buffer and image with what `change` makes of it.
template <class Change>
void changeUris(Json::Object& root, const Change& change) {
    for (auto& [key, list] : root) {
        if ((key != "buffers" && key != "images") || list.array() == nullptr)
            continue;
        Json::Array entries = *list.array();
        for (Json& entry : entries) {
            if (entry.object() == nullptr)
                continue;
            Json::Object fields = *entry.object();
            for (auto& [name, value] : fields)
                if (const std::string* uri = value.string(); name == "uri" && uri && !uri->starts_with("data:"))
                    value = change(*uri);
            entry = std::move(fields);
        }
        list = std::move(entries);
    }
}

void putLength(std::string& bytes, std::size_t offset, std::size_t length) {
    const auto word = static_cast<std::uint32_t>(length);
    std::memcpy(bytes.data() + offset, &word, sizeof(word));
}

} // namespace

std::map<std::string, Companion> listCompanions(std::string_view modelBytes, const Path& path) {
    std::map<std::string, Companion> companions;
    Json::Object root = parseModel(modelBytes);
    changeUris(root, [&](const std::string& uri) {
        if (!isUrl(uri)) {
            const auto found = gltf::findCompanion(path.parent_path(), uri);
            companions[uri] = {found ? found->path : resolveReference(path.parent_path(), decodePercents(uri)),
                               found.has_value()};
        }
        return uri;
    });
    return companions;
}

std::string withUrisReplaced(std::string_view modelBytes, const std::map<std::string, std::string>& newUris) {
    Json::Object root = parseModel(modelBytes);
    changeUris(root, [&](const std::string& uri) { return newUris.contains(uri) ? newUris.at(uri) : uri; });
    if (!isGlb(modelBytes))
        return Json(std::move(root)).pretty();
    std::string text = Json(std::move(root)).compact();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    std::string bytes(modelBytes.substr(0, jsonAt));
    bytes.append(text).append(modelBytes.substr(jsonAt + jsonPart(modelBytes).size()));
    putLength(bytes, jsonLengthAt, text.size());
    putLength(bytes, glbLengthAt, bytes.size());
    return bytes;
}

} // namespace playset
