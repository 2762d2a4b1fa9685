#pragma once

#include "core/model/model.h"
#include "core/rig/rig_clip.h"

namespace playset {

/// One of a model's own clips as a rig clip that plays the same poses. Its rate is the usual one whose frames the
/// keys lie on.
RigClip toRigClip(const Model& model, const Clip& source, std::string modelAsset);

} // namespace playset
