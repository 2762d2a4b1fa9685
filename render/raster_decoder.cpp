#include "render/raster_decoder.h"

#include "core/base/limits.h"

#include <QBuffer>
#include <QImageReader>

namespace playset {
namespace {

/// Qt's own ceiling on an image's memory is lower than the limit that Playset promises.
void allowLargestImage() {
    constexpr auto mebibytes = static_cast<int>((limits::imageSide * limits::imageSide * 4) >> 20);
    if (const int limit = QImageReader::allocationLimit(); limit != 0 && limit < mebibytes)
        QImageReader::setAllocationLimit(mebibytes);
}

} // namespace

QImage decodeRaster(std::string_view encoded) {
    QByteArray bytes = QByteArray::fromRawData(encoded.data(), static_cast<qsizetype>(encoded.size()));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    // Qt would read SVG too, which can name any file on the computer.
    if (const QByteArray format = reader.format(); format != "png" && format != "jpeg" && format != "webp")
        return {};
    const QSize size = reader.size();
    if (size.isEmpty() || std::cmp_greater(std::max(size.width(), size.height()), limits::imageSide))
        return {};
    allowLargestImage();
    return reader.read();
}

} // namespace playset
