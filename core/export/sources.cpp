#include "core/export/sources.h"

#include "core/assets/media.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/export/staging.h"

#include <set>

namespace playset {
namespace {

/// A sidecar or an atlas is named after its export, so its name can fall on JSON that nobody meant to replace.
std::optional<Problem> checkNotWork(const Path& output) {
    if (extensionOf(output) != ".json")
        return std::nullopt;
    Diagnostics ignored;
    const auto json = parseJson(readFile(output, limits::documentBytes).value_or(""), Reporter(ignored, output));
    if (!json)
        return std::nullopt;
    if (const Json* version = json->find("version"); version != nullptr && version->number() > 1)
        return Problem{
            Code::NewerVersion,
            Core::tr("“%1” comes from a newer Playset, and is not replaced. Choose another name.").arg(utf8(output))};
    const auto has = [&](const char* key) { return json->find(key) != nullptr; };
    if (std::ranges::any_of(std::array{"schema_version", "bones", "slots", "mouthCues", "definition"}, has))
        return Problem{Code::UnwritableFile,
                       Core::tr("“%1” holds a character, cues or other work, and is not replaced. Choose another name.")
                           .arg(utf8(output))};
    return std::nullopt;
}

} // namespace

std::optional<Problem> checkNotSource(const Project& project, const Path& output) {
    std::error_code error;
    if (!std::filesystem::exists(output, error))
        return std::nullopt;
    std::set<Path> sources;
    for (const auto& [root, origin] : project.origins)
        sources.insert(origin.path);
    for (const auto& [path, loaded] : project.loaded) {
        sources.insert(loaded.actual);
        if (loaded.model)
            sources.insert(loaded.model->companionFiles.begin(), loaded.model->companionFiles.end());
    }
    if (std::ranges::none_of(sources,
                             [&](const Path& path) { return std::filesystem::equivalent(path, output, error); }))
        return std::nullopt;
    return Problem{Code::UnwritableFile,
                   Core::tr("“%1” is one of the export's own sources. Choose another name.").arg(utf8(output))};
}

std::optional<Problem> checkReplaceable(const Project& project, const Path& output) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::file_status status = fs::status(output, error);
    if (!fs::exists(status))
        return std::nullopt;
    if (auto refusal = checkNotSource(project, output))
        return refusal;
    if (fs::is_directory(status))
        return unwritable(output, std::make_error_code(std::errc::is_a_directory));
    // A file is replaced by moving another over it, which its own permissions would not stop.
    if (!fs::is_regular_file(status) || (status.permissions() & fs::perms::owner_write) == fs::perms::none)
        return unwritable(output, std::make_error_code(std::errc::permission_denied));
    return checkNotWork(output);
}

Project dependenciesOf(const Project& project, ResourceId id) {
    Project part;
    std::vector<ResourceId> pending{project.ownerOf(id)};
    while (!pending.empty()) {
        const ResourceId root = pending.back();
        pending.pop_back();
        if (!project.files.contains(root) || !part.files.emplace(root, project.files.at(root)).second)
            continue;
        if (project.origins.contains(root))
            part.origins[root] = project.origins.at(root);
        for (const ResourceId resource : project.resourcesIn(root))
            part.resources[resource] = project.resources.at(resource);
        for (const AssetEntry& entry : project.fileOf(root).assets) {
            pending.push_back(project.ownerOf(project.resourceOf(entry)));
            if (const Loaded* loaded = project.loadedFor(entry))
                part.loaded[std::get<Path>(entry.location)] = *loaded;
        }
    }
    for (const auto& [path, use] : mediaUses(part))
        if (project.loaded.contains(path))
            part.loaded[path] = project.loaded.at(path);
    return part;
}

void forgetStaleLoads(Project& project) {
    std::erase_if(project.loaded, [](const auto& entry) {
        const Loaded& loaded = entry.second;
        return loaded.failed() || loaded.isOutdated || !areCurrent(loaded.sources);
    });
}

std::string asFileName(std::string name) {
    const auto isForbidden = [](char letter) {
        return static_cast<unsigned char>(letter) < ' ' ||
               std::string_view(R"(/\:*?"<>|)").find(letter) != std::string::npos;
    };
    std::ranges::replace_if(name, isForbidden, '_');
    return name.empty() ? "_" : name;
}

} // namespace playset
