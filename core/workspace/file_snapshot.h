#pragma once

#include "core/assets/project.h"

namespace playset {

/// Everything that a file's text is made from. A file is dirty when this differs from what it was at the last save.
struct FileSnapshot {
    std::shared_ptr<const File> file;
    std::map<ResourceId, std::shared_ptr<const Resource>> resources;
    /// Where the other open files that it names by id lived.
    std::map<ResourceId, Path> links;
    /// A snapshot with the same text under other ids, which undoing may bring back.
    std::shared_ptr<const FileSnapshot> sameText;

    FileSnapshot() = default;
    FileSnapshot(const Project& project, ResourceId root);

    bool operator==(const FileSnapshot& other) const;
    /// Whether `other` equals this, or one with the same text.
    [[nodiscard]] bool covers(const FileSnapshot& other) const {
        return *this == other || (sameText && sameText->covers(other));
    }
};

} // namespace playset
