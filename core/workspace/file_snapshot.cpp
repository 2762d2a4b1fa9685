#include "core/workspace/file_snapshot.h"

namespace playset {
namespace {

template <class Value>
bool sameValue(const std::shared_ptr<const Value>& first, const std::shared_ptr<const Value>& second) {
    return first == second || (first && second && *first == *second);
}

} // namespace

FileSnapshot::FileSnapshot(const Project& project, ResourceId root) : file(project.files.at(root)) {
    for (const ResourceId id : project.resourcesIn(root))
        resources[id] = project.resources.at(id);
    for (const AssetEntry& entry : file->assets)
        if (const auto* id = std::get_if<ResourceId>(&entry.location); id != nullptr && project.files.contains(*id))
            links[*id] = project.pathOf(*id);
}

bool FileSnapshot::operator==(const FileSnapshot& other) const {
    return sameValue(file, other.file) && links == other.links &&
           std::ranges::equal(resources, other.resources, [](const auto& first, const auto& second) {
               return first.first == second.first && sameValue(first.second, second.second);
           });
}

} // namespace playset
