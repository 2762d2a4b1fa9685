#pragma once

#include "core/rig/layer_settings.h"
#include "core/rig/subject.h"
#include "core/workspace/scope_edits.h"

namespace playset {

/// Edits of a rig clip that reach beyond its own definition.

/// The alias of the model in a new clip's file.
inline constexpr const char* clipModelAlias = "character";

/// An untitled file `id` that holds the clip, whose model is `clipModelAlias`.
Documents newClipFile(ResourceId id, const Path& modelPath, RigClip clip);

/// Lists a model file among the assets, and has `change` use its alias in the clip.
Documents withClipModel(const Project& project, ResourceId clip, const Path& modelPath,
                        const std::function<RigClip(RigClip, const std::string& alias)>& change);

/// The open scenes that bind an object or part go by its new name.
Refusable renameClipSubject(const Project& project, ResourceId clip, const Subject& subject, const std::string& name);

/// Appends a `layer` action to a scene, and lists the clip among its assets if it did not.
Documents addLayerAction(const Project& project, ResourceId scene, const AssetEntry& clip, Action action,
                         Indices& added);

} // namespace playset
