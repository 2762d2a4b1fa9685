#pragma once

#include "core/assets/project.h"

/// Edits of a set that reach beyond its own definition.
namespace playset {

/// An untitled file `id` with a set that maps every clip of the model. What it leaves out is reported.
Documents newSetFile(ResourceId id, const Path& modelPath, const Model& model, const Reporter& reporter);

/// Has the set play another model file.
Documents changeSetModel(const Project& project, ResourceId set, const Path& modelPath);

/// A `play` of one of a set's aliases.
struct AliasUse {
    ResourceId scene = ResourceId::None;
    std::size_t action = 0;
};

/// In every open scene, through prefabs too.
std::vector<AliasUse> findAliasUses(const Project& project, ResourceId set, const std::string& alias);

/// The open scenes, with their plays of an alias, or of a cutout's animation, under its new name.
Documents renameAliasUses(const Project& project, ResourceId played, const std::string& oldAlias,
                          const std::string& newAlias);

/// Renames the clip's alias together with its uses.
Documents renameAlias(const Project& project, ResourceId set, std::size_t clip, const std::string& newAlias);

} // namespace playset
