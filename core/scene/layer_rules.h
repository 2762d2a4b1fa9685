#pragma once

#include "core/scene/prepared_scene.h"

namespace playset {

/// The rig clip that `alias` names, or null, with the reason reported.
std::shared_ptr<const PreparedRig> findRig(const ResolvedAssets& assets, const std::string& alias,
                                           const Reporter& place);

/// Checks a `layer` action's settings, and warns of the names in it and in its clip that will have no effect.
/// `character` is null where its model is unknown.
void checkLayer(const Action& action, const PreparedRig* rig, const PreparedEntity* character, const Reporter& place);

} // namespace playset
