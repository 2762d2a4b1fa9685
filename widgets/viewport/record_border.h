#pragma once

#include "render/frame.h"

namespace playset {

/// Frames the picture in red, to say that every change becomes a key. `inView` is any point that the view can see.
void addRecordBorder(Frame& frame, const glm::vec3& inView);

} // namespace playset
