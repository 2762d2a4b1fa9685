#include "core/workspace/missing_files.h"

namespace playset {

std::vector<MissingFile> missingFiles(const Project& project) {
    std::vector<MissingFile> missing;
    for (const auto& [root, file] : project.files) {
        for (const AssetEntry& entry : file->assets) {
            const Loaded* loaded = project.loadedFor(entry);
            if (loaded == nullptr || !loaded->finding || loaded->finding->code != Code::MissingFile ||
                project.resourceOf(entry) != ResourceId::None)
                continue;
            const Path& path = std::get<Path>(entry.location);
            auto place = std::ranges::lower_bound(missing, path, {}, &MissingFile::path);
            if (place == missing.end() || place->path != path)
                place = missing.insert(place, {path, entry.kind, {}});
            if (place->users.empty() || place->users.back() != root)
                place->users.push_back(root);
        }
    }
    return missing;
}

Documents locateFile(const Project& project, const Path& missing, const Path& found) {
    Documents changes;
    for (const auto& [root, shared] : project.files) {
        File file = *shared;
        for (AssetEntry& entry : file.assets)
            if (auto* path = std::get_if<Path>(&entry.location); path != nullptr && *path == missing)
                *path = found.lexically_normal();
        if (file != *shared)
            changes.put(root, std::move(file));
    }
    return changes;
}

} // namespace playset
