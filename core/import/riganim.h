#pragma once

#include "core/model/model.h"
#include "core/rig/rig_clip.h"

namespace playset {

struct ImportedRig {
    RigClip clip;
    /// As the file spells them. Their tracks are in the clip, ready to be relinked.
    Names unmatchedBones;
};

/// Marionette's .riganim as a rig clip on `model`, whose alias is `modelAsset`. docs/riganim.md has the rules.
/// What cannot be carried over is a warning. With an error there is no clip.
std::optional<ImportedRig> importRiganim(std::string_view bytes, const Model& model, const std::string& modelAsset,
                                         const Reporter& reporter);

} // namespace playset
