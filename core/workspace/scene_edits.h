#pragma once

#include "core/scene/edits.h"
#include "core/workspace/scope_edits.h"

/// Edits of a scene that reach into its file's assets, or into other documents.
/// An `Indices&` is the selection, which then holds what the edit made.
namespace playset {

/// The model file that an alias stands for within the file that holds `user`, directly or through a set.
std::optional<Path> modelPathOf(const Project& project, ResourceId user, const std::string& alias);

/// Adds an entity that shows a model, an image or a cutout, constructs a set, or places a prefab. The file lists the
/// asset if it did not.
Documents addInstance(const Project& project, ResourceId scene, const AssetEntry& asset, const glm::dvec3& position,
                      Indices& added);

/// Has the set play the models of these entities, which keep their own model. No set unbinds.
Documents bindInstances(const Project& project, ResourceId scene, const Indices& entities,
                        const std::optional<AssetEntry>& set);

/// Parents and targets follow, also in the open scenes that use this one as a prefab.
Refusable renameEntity(const Project& project, ResourceId scene, std::size_t entity, const std::string& name);

/// Moves the entities, with their descendants, into a new embedded scene, and places that where they were.
Documents capturePrefab(const Project& project, ResourceId scene, Indices& entities, const std::string& name,
                        const AuthoredLayout& layout);

/// Turns a prefab's entity into a group that holds copies of what the prefab holds.
Refusable expandPrefab(const Project& project, ResourceId scene, std::size_t entity);

} // namespace playset
