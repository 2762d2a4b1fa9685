#pragma once

#include "core/assets/envelope.h"

/// Edits of files and their asset lists. Each gives the changes to make, or the reason why it cannot.
namespace playset {

using Refusable = tl::expected<Documents, Text>;
using AssetLocation = decltype(AssetEntry::location);

/// Points the entries that stand for the resource `from` elsewhere.
void relocate(File& file, ResourceId from, const AssetLocation& to);

/// The alias under which the file lists this asset, which it adds as `wanted` if it does not yet.
std::string ensureAsset(const Project& project, File& file, AssetEntry wanted);
/// The entry by which any file could list a model, an image, or an open file.
AssetEntry modelEntry(const Path& path);
AssetEntry imageEntry(const Path& path);
AssetEntry resourceEntry(const Project& project, ResourceId root, const std::string& nameIfUntitled);

/// Copies these assets of `source` into `target`, with the embedded resources that they need, and gives the alias
/// that each has there. Copies of embedded resources are added to `changes`.
std::map<std::string, std::string> copyAssets(const Project& project, const File& source, const Names& aliases,
                                              File& target, Documents& changes);

/// Makes the file `root` an embedded resource of the file `owner`. Its file on disk is left alone.
Refusable embedResource(const Project& project, ResourceId root, ResourceId owner, const std::string& nameIfUntitled);
/// Makes an embedded resource an untitled file, which its former owner goes on using.
Documents extractResource(const Project& project, ResourceId id);

/// Removes the file with its resources. Files that name it by id keep a copy of it, embedded.
Documents removeFile(const Project& project, ResourceId root);

/// Gives the file `root` the content of a document that was read anew. Ids stay where aliases do.
Refusable replaceContent(const Project& project, ResourceId root, const Document& document);

/// Renames the alias with all its uses in that file.
Refusable renameAsset(const Project& project, ResourceId root, const std::string& alias, const std::string& newAlias);
/// Uses move to another alias of the same asset if there is one; otherwise an alias in use is refused, saying where.
Refusable removeAsset(const Project& project, ResourceId root, const std::string& alias);

} // namespace playset
