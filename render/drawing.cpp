#include "render/drawing.h"

#include "render/raster_decoder.h"
#include "render/svg_links.h"
#include "render/svg_painter.h"

namespace playset {
namespace {

/// A blur or a shadow takes colour from beyond the part that is wanted.
constexpr int filterReachPixels = 256;

} // namespace

tl::expected<Drawing, Problem> Drawing::decode(const Art& art) {
    if (art.isSvg)
        return sealSvg(art).map([&](const SealedSvg& svg) { return Drawing(art, svg); });
    QImage pixels = decodeRaster(art.bytes);
    // Before any filtering, or the colour of clear pixels would bleed into the edges.
    pixels.convertTo(QImage::Format_ARGB32_Premultiplied);
    if (pixels.isNull())
        return tl::make_unexpected(undecodable(art.file, Core::tr("its pixels are damaged or cut short")));
    return Drawing(art, std::move(pixels));
}

Drawing::Drawing(const Art& art, const SealedSvg& svg)
    : file_(art.file), size_(art.size), warnings_(svg.warnings), markup_(svg.root.markup()),
      hasFilters_(markup_.find("filter") != std::string::npos) {}

Drawing::Drawing(const Art& art, QImage pixels) : file_(art.file), size_(art.size), pixels_(std::move(pixels)) {}

tl::expected<QImage, Problem> Drawing::rasterise(const glm::ivec2& size, const QRect& part) {
    const auto failure = [&](const Text& cause) { return tl::make_unexpected(undecodable(file_, cause)); };
    const Phrase noMemory = Core::tr("there is not enough memory");
    const QRect whole(0, 0, size.x, size.y);
    if (!pixels_.isNull()) {
        if (scaled_.size() != whole.size())
            scaled_ = pixels_.scaled(whole.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QImage image = part == whole ? scaled_ : scaled_.copy(part);
        if (image.isNull())
            return failure(noMemory);
        return image;
    }

    const int reach = hasFilters_ ? filterReachPixels : 0;
    const QRect window = part.adjusted(-reach, -reach, reach, reach) & whole;
    QImage image(window.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return failure(noMemory);
    image.fill(0);
    // librsvg gives each translucent group a surface as large as the document, so that must be no more than the part.
    const glm::dvec2 scale = glm::dvec2(size) / size_;
    const std::string stretched =
        "<g transform='scale(" + formatNumber(scale.x) + ' ' + formatNumber(scale.y) + ")'>" + markup_ + "</g>";
    if (const auto complaint = paintSvg(svgWindow(stretched, window), image.bits(), {window.width(), window.height()}))
        return failure(*complaint);
    return window == part ? image : image.copy(part.translated(-window.topLeft()));
}

tl::expected<QImage, Problem> Drawing::rasteriseWithin(int pixels) {
    const glm::ivec2 size(glm::max(glm::round(size_ * (pixels / std::max(size_.x, size_.y))), 1.0));
    return rasterise(size, {0, 0, size.x, size.y});
}

std::size_t Drawing::bytesHeld() const {
    const qsizetype scaledBytes = scaled_.size() == pixels_.size() ? 0 : scaled_.sizeInBytes();
    return markup_.size() + static_cast<std::size_t>(pixels_.sizeInBytes() + scaledBytes);
}

std::vector<Problem> checkArt(const Art& art) {
    auto drawing = Drawing::decode(art);
    if (!drawing)
        return {drawing.error()};
    std::vector<Problem> problems = drawing->warnings();
    if (const auto trial = drawing->rasteriseWithin(16); !trial)
        problems.push_back(trial.error());
    return problems;
}

QRect paintedBox(const QImage& image, int faintest) {
    QRect painted;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        int left = 0;
        int right = image.width();
        while (left < right && qAlpha(row[left]) <= faintest)
            ++left;
        while (left < right && qAlpha(row[right - 1]) <= faintest)
            --right;
        if (left < right)
            painted |= QRect(left, y, right - left, 1);
    }
    return painted;
}

QImage artThumbnail(const Art& art, int pixels) {
    auto drawing = Drawing::decode(art);
    return drawing ? drawing->rasteriseWithin(pixels).value_or(QImage()) : QImage();
}

} // namespace playset
