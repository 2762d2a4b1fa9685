#pragma once

#include "render/frame.h"

#include <QRect>

namespace playset {

/// A piece of a drawing at one zoom level, which every sprite that needs it shares.
struct Tile {
    /// Of the whole drawing, in texels.
    glm::ivec2 rasterSize{1};
    glm::ivec2 index{0};

    /// The texels that it shows.
    [[nodiscard]] QRect part() const;
    /// Those, and a rim of its neighbours', so that filtering leaves no seam.
    [[nodiscard]] QRect storedPart() const;
    [[nodiscard]] std::size_t bytes() const;

    [[nodiscard]] std::array<int, 4> key() const { return {rasterSize.x, rasterSize.y, index.x, index.y}; }
};

/// A sprite of which something is in the picture. Places in the drawing run from 0 to 1.
struct PlacedSprite {
    const FrameSprite* shown = nullptr;
    /// From the drawing to device pixels.
    glm::dmat3 toPixels{1};
    /// Pixels from one edge of the drawing to the opposite one.
    glm::dvec2 thickness{1};
    /// What can be seen, with a pixel to spare around the drawing for its edges to fade in.
    glm::dvec2 from{0};
    glm::dvec2 to{1};
    std::vector<Tile> tiles;
};

/// In the frame's order. Tiles are as fine as the screen or finer, unless together they would pass `budgetBytes`.
std::vector<PlacedSprite> placeSprites(const std::vector<FrameSprite>& sprites, const StageMapping& mapping,
                                       const glm::ivec2& pixels, std::size_t budgetBytes);

} // namespace playset
