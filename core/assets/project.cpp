#include "core/assets/project.h"

namespace playset {
namespace {

const AssetEntry* findEntry(const File& file, ResourceId id) {
    const decltype(AssetEntry::location) location = id;
    const auto found = std::ranges::find(file.assets, location, &AssetEntry::location);
    return found != file.assets.end() ? &*found : nullptr;
}

} // namespace

const Resource* Project::resource(ResourceId id) const {
    const auto found = resources.find(id);
    return found != resources.end() ? found->second.get() : nullptr;
}

ResourceId Project::ownerOf(ResourceId id) const {
    if (files.contains(id))
        return id;
    for (const auto& [root, file] : files)
        if (findEntry(*file, id) != nullptr && resources.contains(id))
            return root;
    return ResourceId::None;
}

Path Project::pathOf(ResourceId id) const {
    const auto found = origins.find(ownerOf(id));
    return found != origins.end() ? found->second.path : Path();
}

std::vector<ResourceId> Project::resourcesIn(ResourceId root) const {
    std::vector<ResourceId> ids{root};
    for (const AssetEntry& entry : files.at(root)->assets)
        if (const auto* id = std::get_if<ResourceId>(&entry.location); id != nullptr && isEmbedded(*id))
            ids.push_back(*id);
    return ids;
}

std::string Project::embeddedAlias(ResourceId id) const {
    const AssetEntry* entry = isEmbedded(id) ? findEntry(fileOf(id), id) : nullptr;
    return entry != nullptr ? entry->alias : std::string();
}

std::string Project::definitionPointer(ResourceId id) const {
    if (get<Cutout>(id) != nullptr)
        return {};
    return (isEmbedded(id) ? "/assets" + pointerStep(embeddedAlias(id)) : std::string()) + "/definition";
}

ResourceId Project::findFile(const Path& actual) const {
    for (const auto& [root, origin] : origins)
        if (origin.path == actual && !actual.empty() && files.contains(root))
            return root;
    return ResourceId::None;
}

ResourceId Project::resourceOf(const AssetEntry& entry) const {
    if (const auto* id = std::get_if<ResourceId>(&entry.location))
        return resources.contains(*id) ? *id : ResourceId::None;
    const auto* path = std::get_if<Path>(&entry.location);
    if (path == nullptr)
        return ResourceId::None;
    const Loaded* found = loadedFor(entry);
    return findFile(found != nullptr && !found->actual.empty() ? found->actual : *path);
}

ResourceId Project::resourceOf(ResourceId user, std::string_view alias) const {
    const AssetEntry* entry = fileOf(user).findAsset(alias);
    return entry != nullptr ? resourceOf(*entry) : ResourceId::None;
}

const Loaded* Project::loadedFor(const AssetEntry& entry) const {
    const auto* path = std::get_if<Path>(&entry.location);
    const auto found = path != nullptr ? loaded.find(*path) : loaded.end();
    return found != loaded.end() ? &found->second : nullptr;
}

} // namespace playset
