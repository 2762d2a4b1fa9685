#pragma once

#include <QImage>

#include <string_view>

namespace playset {

/// PNG, JPEG or WebP. Null for anything else, and if it is damaged or beyond the limit.
QImage decodeRaster(std::string_view encoded);

} // namespace playset
