#include "core/gltf/gltf.h"

#include "core/base/encoding.h"
#include "core/base/limits.h"
#include "core/gltf/container.h"
#include "core/gltf/fields.h"
#include "core/gltf/sections.h"

#include <charconv>
#include <cstring>

namespace playset {
namespace {

using gltf::Container;
using gltf::Entry;

std::size_t wordAt(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data() + offset, sizeof(word));
    return word;
}

/// 0 if it starts with no number.
std::uint64_t majorOf(const std::string& version) {
    std::uint64_t major = 0;
    std::from_chars(version.data(), version.data() + version.size(), major);
    return major;
}

Problem newerVersion(const std::string& version) {
    return {
        Code::NewerVersion,
        Core::tr("The file is glTF version %1, which is newer than version 2.0, the one that is read.").arg(version)};
}

Problem otherVersion(const std::string& version) {
    if (majorOf(version) > 2)
        return newerVersion(version);
    return {Code::Unsupported, Core::tr("The file is glTF version %1, but only version 2 is read.").arg(version)};
}

std::optional<Container> splitGlb(std::string_view bytes, const Reporter& reporter) {
    const auto cutShort = [&](std::size_t needed) {
        reporter.error(
            Code::DamagedModel,
            Core::tr("The file is cut short: it has %1 of its %2 bytes. Copy it again.").arg(bytes.size(), needed));
        return std::nullopt;
    };
    constexpr std::size_t headerBytes = 12;
    constexpr std::size_t chunkHeaderBytes = 8;
    if (bytes.size() < headerBytes + chunkHeaderBytes)
        return cutShort(headerBytes + chunkHeaderBytes);
    if (wordAt(bytes, 4) != 2) {
        reporter.report(otherVersion(std::to_string(wordAt(bytes, 4))));
        return std::nullopt;
    }
    const std::size_t length = wordAt(bytes, 8);
    if (length > bytes.size())
        return cutShort(length);
    Container container;
    for (std::size_t offset = headerBytes; offset + chunkHeaderBytes <= length;) {
        const std::size_t end = offset + chunkHeaderBytes + wordAt(bytes, offset);
        if (end > bytes.size())
            return cutShort(end);
        const std::string_view kind = bytes.substr(offset + 4, 4);
        const std::string_view content = bytes.substr(offset + chunkHeaderBytes, wordAt(bytes, offset));
        // Some exporters pad the JSON with zeros in place of spaces.
        if (kind == "JSON")
            container.json = content.substr(0, content.find_last_not_of('\0') + 1);
        else if (kind.starts_with("BIN") && !container.binary)
            container.binary = content;
        offset = end;
    }
    if (container.json.empty()) {
        reporter.error(Code::DamagedModel, Core::tr("The GLB file has no JSON chunk."));
        return std::nullopt;
    }
    return container;
}

void checkRequiredExtensions(const Entry& root) {
    constexpr std::array<std::string_view, 9> understood{
        "KHR_draco_mesh_compression", "EXT_meshopt_compression",         "KHR_meshopt_compression",
        "KHR_mesh_quantization",      "KHR_texture_transform",           "EXT_texture_webp",
        "KHR_materials_unlit",        "KHR_materials_emissive_strength", "KHR_materials_pbrSpecularGlossiness"};
    const Json* required = root.find("extensionsRequired");
    if (required == nullptr || required->array() == nullptr)
        return;
    for (std::size_t i = 0; i < required->array()->size(); ++i) {
        const std::string* name = (*required->array())[i].string();
        if (name == nullptr || std::ranges::find(understood, *name) != understood.end())
            continue;
        const auto mentions = [name](std::string_view word) { return name->find(word) != std::string::npos; };
        const Reporter place = root.reporter().at("extensionsRequired").at(i);
        if (mentions("_materials_") || mentions("_texture_") || mentions("_lights_"))
            place.warning(Code::Unsupported,
                          Core::tr("The extension “%1” is ignored, so the model may look different.").arg(*name));
        else
            place.error(Code::Unsupported,
                        Core::tr("The model needs the extension “%1”, which Playset does not read.").arg(*name));
    }
}

bool checkHeader(const Entry& root) {
    const Entry asset = root.child("asset");
    if (!asset.exists()) {
        root.reporter().error(Code::UnknownFormat, Core::tr("This is not a glTF file: it has no “asset”."));
        return false;
    }
    if (const std::string version = asset.get<std::string>("version").value_or("2"); majorOf(version) != 2) {
        asset.reporter().at("version").report(otherVersion(version));
        return false;
    }
    if (const std::string needed = asset.get<std::string>("minVersion").value_or("2.0"); needed > "2.0") {
        asset.reporter().at("minVersion").report(newerVersion(needed));
        return false;
    }
    const Json* nodes = root.find("nodes");
    if (nodes != nullptr && nodes->array() != nullptr && nodes->array()->size() > limits::modelNodes) {
        root.reporter().at("nodes").error(
            Code::Limit,
            Core::tr("The model has %1 nodes, but the limit is %2.").arg(nodes->array()->size(), limits::modelNodes));
        return false;
    }
    checkRequiredExtensions(root);
    return true;
}

bool mayBeJson(std::string_view bytes) {
    const std::string start = decodeText(bytes.substr(0, 64));
    const std::size_t first = start.find_first_not_of(" \t\r\n");
    return first == std::string::npos || start[first] == '{';
}

void readInto(Model& model, std::string_view bytes, const Reporter& reporter, const Cancellation& cancellation) {
    const bool isGlb = bytes.starts_with("glTF");
    if (!isGlb && extensionOf(reporter.file()) == ".glb" && !mayBeJson(bytes)) {
        reporter.error(Code::UnknownFormat, Core::tr("This is not a GLB file: it does not start with “glTF”."));
        return;
    }
    const auto container = gltf::splitChunks(bytes, reporter);
    const auto json = container ? parseJson(container->json, reporter) : std::nullopt;
    if (!container || !json)
        return;
    const Entry root(&*json, reporter);
    if (!checkHeader(root))
        return;
    warnOfUnknownFields(*json, gltf::knownFields(), reporter);
    gltf::Storage storage(root, container->binary);
    gltf::Accessors accessors(root, storage);
    gltf::readMaterials(root, storage, model);
    gltf::readMeshes(root, accessors, cancellation, model);
    gltf::readNodes(root, accessors, model);
    gltf::readAnimations(root, accessors, cancellation, model);
    model.companionFiles = storage.fetchedFiles();
}

} // namespace

std::optional<Container> gltf::splitChunks(std::string_view bytes, const Reporter& reporter) {
    return bytes.starts_with("glTF") ? splitGlb(bytes, reporter) : Container{bytes, std::nullopt};
}

bool isGltfPath(const Path& path) {
    return extensionOf(path) == ".glb" || extensionOf(path) == ".gltf";
}

Verdict<Model> readGltf(const Path& path, const Cancellation& cancellation) {
    const auto bytes = readFile(path, limits::modelBytes);
    if (!bytes)
        return {nullptr, {{bytes.error(), path, ""}}};
    return readGltf(*bytes, path, cancellation);
}

Verdict<Model> readGltf(std::string_view bytes, const Path& path, const Cancellation& cancellation) {
    Verdict<Model> verdict;
    const Reporter reporter(verdict.diagnostics, path);
    auto model = std::make_shared<Model>();
    try {
        readInto(*model, bytes, reporter, cancellation);
    } catch (const std::bad_alloc&) {
        reporter.error(Code::Limit, Core::tr("There is not enough memory for what the model claims to hold."));
    } catch (const std::exception& error) {
        // Draco throws on some damaged streams.
        reporter.error(Code::DamagedModel, Core::tr("The model is damaged: %1").arg(error.what()));
    }
    if (cancellation.requested())
        verdict.diagnostics = {{{Code::Cancelled, Core::tr("Loading was cancelled.")}, path, ""}};
    removeRepeats(verdict.diagnostics);
    if (!hasErrors(verdict.diagnostics))
        verdict.value = std::move(model);
    return verdict;
}

} // namespace playset
