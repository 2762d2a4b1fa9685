#pragma once

#include "core/assets/project.h"

namespace playset {

inline constexpr std::int64_t formatVersion = 1;

/// One file's values, under fresh ids.
struct Document {
    ResourceId root = ResourceId::None;
    Documents values;
};

/// Reads the text of a file whose path is the reporter's. Mistakes in the content are kept for `prepare` to report;
/// only text that is no JSON, of an unknown format, or of a newer version gives nothing.
std::optional<Document> readDocument(std::string_view bytes, const Reporter& reporter);

/// The stable text of the file whose root is `root`, with paths relative to `folder`, or absolute if that is empty.
std::string writeDocument(const Project& project, ResourceId root, const Path& folder);

/// The problem, if the file at `path` is a document of a newer version, which must never be overwritten.
std::optional<Problem> checkNotNewer(const Path& path);

} // namespace playset
