#pragma once

#include "core/cutout/prepared_cutout.h"
#include "render/frame.h"

namespace playset {

/// A picture of one character. It is framed with its rest pose too, so that pictures of different times mostly line up.
Frame cutoutFrame(const PreparedCutout& cutout, const CutoutPose& pose, const glm::ivec2& pixels);

} // namespace playset
