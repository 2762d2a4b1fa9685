#pragma once

#include "core/model/art.h"

#include <QImage>

namespace playset {

struct SealedSvg;

/// Art that has been decoded, and can be rasterised at any size. It needs no OpenGL.
class Drawing {
public:
    static tl::expected<Drawing, Problem> decode(const Art& art);
    /// `art` gives only its name and size.
    Drawing(const Art& art, const SealedSvg& svg);

    /// One part of the drawing as it is when stretched to `size`, in premultiplied ARGB.
    tl::expected<QImage, Problem> rasterise(const glm::ivec2& size, const QRect& part);
    /// All of it, in its own proportions, with a longer side of `pixels`.
    tl::expected<QImage, Problem> rasteriseWithin(int pixels);

    [[nodiscard]] const std::vector<Problem>& warnings() const { return warnings_; }
    [[nodiscard]] std::size_t bytesHeld() const;

private:
    Drawing(const Art& art, QImage pixels);

    Path file_;
    glm::dvec2 size_;
    std::vector<Problem> warnings_;
    std::string markup_;
    bool hasFilters_ = false;
    QImage pixels_;
    /// At the size last asked for, since its other parts will follow.
    QImage scaled_;
};

/// Decodes the art to find what is wrong with it. It can be shown unless one of these is an error.
std::vector<Problem> checkArt(const Art& art);

/// Around the pixels of an ARGB image whose alpha is above `faintest`.
QRect paintedBox(const QImage& image, int faintest = 0);

/// In the art's proportions, with a longer side of `pixels`. Null if it cannot be decoded.
QImage artThumbnail(const Art& art, int pixels);

} // namespace playset
