#pragma once

#include "core/curves/curve.h"

#include <QPixmap>

namespace playset {

/// A key's mark, whose shape tells its interpolation. A hollow diamond stands for several that differ.
const QPixmap& keyShape(std::optional<Ease> ease, const QColor& colour, double pixelRatio);

inline constexpr int keyShapePixels = 14;

} // namespace playset
