#pragma once

#include "core/base/json.h"
#include "core/model/pose.h"

namespace playset::cli {

/// Every node's parent-space transform and world matrix, as `pose` and `trace` print them.
Json nodesJson(const Model& model, const Pose& pose, const glm::dmat4& placement = glm::dmat4(1));

} // namespace playset::cli
