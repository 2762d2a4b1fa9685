#pragma once

#include "core/assets/document.h"
#include "core/assets/file_stamp.h"
#include "core/cutout/lip_sync.h"
#include "core/model/model.h"

namespace playset {

/// Where an open file lives. It is outside the history, so that undoing never moves a file.
struct Origin {
    Path path; ///< Empty for a draft.
    /// What was said of its text when it was read.
    Diagnostics diagnostics;
    /// Of the text that was last read from there or written there.
    std::size_t fingerprint = 0;
    /// What a draft is called until it is saved, without an extension.
    std::string draftName;
};

/// A file that is neither a model nor a document. What it is read as depends on what names it.
enum class MediaKind : std::uint8_t { Art, Cues, Sound };

/// What was found at a path that some file names.
struct Loaded {
    Path actual;
    /// That it is missing, or in another letter case. It is reported where the path is named.
    std::optional<Problem> finding;
    std::shared_ptr<const Model> model;
    /// Of a model, or of a document that could not be read at all.
    Diagnostics diagnostics;
    /// The files that it was read from or looked for in, as they were then.
    FileStamps sources;
    /// Whether this is the last good value of a file that has changed since, and was not read again.
    bool isOutdated = false;
    /// What it was read as, if not as a model or a document. A sound is only looked for.
    std::optional<MediaKind> media;
    std::shared_ptr<const Art> art;
    std::shared_ptr<const LipSync> cues;

    [[nodiscard]] bool failed() const { return actual.empty() || hasErrors(diagnostics); }
};

/// Documents together with everything that they depend on. Copying it copies pointers.
struct Project : Documents {
    std::map<ResourceId, Origin> origins;
    /// By the path as it is named.
    std::map<Path, Loaded> loaded;

    [[nodiscard]] const Resource* resource(ResourceId id) const;
    template <class Definition>
    [[nodiscard]] const Definition* get(ResourceId id) const {
        return std::get_if<Definition>(resource(id));
    }

    [[nodiscard]] bool isEmbedded(ResourceId id) const { return resources.contains(id) && !files.contains(id); }
    /// The root of the file that holds the resource, which may be itself; None if there is no such resource.
    [[nodiscard]] ResourceId ownerOf(ResourceId id) const;
    /// The file that holds the resource, which must exist.
    [[nodiscard]] const File& fileOf(ResourceId id) const { return *files.at(ownerOf(id)); }
    /// Of the file that holds the resource; empty for a draft.
    [[nodiscard]] Path pathOf(ResourceId id) const;
    /// The file's root, then the resources embedded in it.
    [[nodiscard]] std::vector<ResourceId> resourcesIn(ResourceId root) const;
    /// The alias of an embedded resource.
    [[nodiscard]] std::string embeddedAlias(ResourceId id) const;
    /// The JSON pointer of the resource's definition within its file.
    [[nodiscard]] std::string definitionPointer(ResourceId id) const;

    /// The root of the open file at that canonical path, or None.
    [[nodiscard]] ResourceId findFile(const Path& actual) const;
    /// The resource that the entry stands for, or None.
    [[nodiscard]] ResourceId resourceOf(const AssetEntry& entry) const;
    /// The resource that `alias` means within the file that holds `user`, or None.
    [[nodiscard]] ResourceId resourceOf(ResourceId user, std::string_view alias) const;
    /// Null if the entry names no path, or that has not been loaded.
    [[nodiscard]] const Loaded* loadedFor(const AssetEntry& entry) const;
};

} // namespace playset
