#include "core/export/pack_layout.h"

#include "core/assets/companions.h"
#include "core/assets/envelope.h"
#include "core/base/encoding.h"
#include "core/base/limits.h"

namespace playset {
namespace {

constexpr const char* assetFolder = "assets";

/// An alias may hold anything, but a file name must do on every system.
std::string asFileName(std::string name) {
    const auto isForbidden = [](char letter) {
        return static_cast<unsigned char>(letter) < ' ' ||
               std::string_view(R"(/\:*?"<>|)").find(letter) != std::string::npos;
    };
    std::ranges::replace_if(name, isForbidden, '_');
    return name.empty() ? "_" : name;
}

std::string asUri(const Path& relative) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/";
    std::string uri;
    for (const char letter : utf8(relative)) {
        const auto byte = static_cast<unsigned char>(letter);
        if (plain.find(letter) != std::string::npos)
            uri += letter;
        else
            uri += {'%', digits[byte / 16], digits[byte % 16]};
    }
    return uri;
}

} // namespace

PackLayout::PackLayout(const Project& project, Path folder, Diagnostics& diagnostics)
    : project_(project), folder_(std::move(folder)), diagnostics_(diagnostics), moved_(project) {}

Path PackLayout::claim(const Path& wanted) {
    Path name = wanted;
    for (int number = 2; !taken_.insert(foldCase(utf8(name))).second; ++number)
        name.replace_filename(
            pathFromUtf8(utf8(wanted.stem()) + "-" + std::to_string(number) + utf8(wanted.extension())));
    return name;
}

Path PackLayout::claimFor(const Path& fileName) {
    return claim(files_.empty() ? fileName : assetFolder / fileName);
}

Path PackLayout::addDocument(ResourceId root, const std::string& nameIfUntitled) {
    if (const auto known = documents_.find(root); known != documents_.end())
        return known->second;
    const Path source = project_.pathOf(root);
    const std::string untitled = asFileName(nameIfUntitled) + kindOf(*project_.resource(root)).extension;
    Path name = documents_[root] = claimFor(source.empty() ? pathFromUtf8(untitled) : source.filename());
    sources_.insert(source);
    const std::size_t place = files_.size();
    files_.push_back({name, {}});

    File file = project_.fileOf(root);
    for (AssetEntry& entry : file.assets) {
        const ResourceId id = project_.resourceOf(entry);
        if (project_.files.contains(id))
            entry.location = folder_ / addDocument(id, entry.alias);
        else if (const Loaded* loaded = project_.loadedFor(entry))
            entry.location = folder_ / addModel(*loaded);
    }
    moved_.put(root, std::move(file));
    files_[place].content = writeDocument(moved_, root, (folder_ / name).parent_path());
    return name;
}

Path PackLayout::addModel(const Loaded& loaded) {
    const Path& source = loaded.actual;
    if (const auto known = models_.find(source); known != models_.end())
        return known->second;
    sources_.insert(source);
    const bool hasCompanions = !loaded.model->companionFiles.empty();
    // In a folder of its own, most companions keep their names, and a missing texture is never another model's.
    Path name = models_[source] = hasCompanions && !files_.empty() ? claim(claimFor(source.stem()) / source.filename())
                                                                   : claimFor(source.filename());
    const std::size_t place = files_.size();
    files_.push_back({name, source});
    if (!hasCompanions)
        return name;
    if (auto bytes = readFile(source, limits::modelBytes)) {
        std::string packed = addCompanions(loaded, std::move(*bytes), name.parent_path());
        files_[place].content = std::move(packed);
    } else {
        Reporter(diagnostics_, source).report(bytes.error());
    }
    return name;
}

std::string PackLayout::addCompanions(const Loaded& loaded, std::string bytes, const Path& modelFolder) {
    std::map<Path, Path> placed;
    std::map<std::string, std::string> newUris;
    for (const auto& [uri, companion] : listCompanions(bytes, loaded.actual)) {
        // A texture that could not be read was warned of, and stays missing.
        if (std::ranges::count(loaded.model->companionFiles, companion.path) == 0)
            continue;
        const auto [place, isNew] = placed.try_emplace(companion.path);
        if (isNew) {
            const Path relative = companion.path.lexically_relative(loaded.actual.parent_path());
            const bool isBeneath = !relative.empty() && *relative.begin() != "..";
            place->second = claim(modelFolder / (isBeneath ? relative : companion.path.filename()));
            files_.push_back({place->second, companion.path});
            sources_.insert(companion.path);
        }
        const Path relative = (folder_ / place->second).lexically_relative(folder_ / modelFolder);
        if (decodePercents(uri) != utf8(relative))
            newUris[uri] = asUri(relative);
    }
    return newUris.empty() ? std::move(bytes) : withUrisReplaced(bytes, newUris);
}

} // namespace playset
