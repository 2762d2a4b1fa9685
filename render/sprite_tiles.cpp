#include "render/sprite_tiles.h"

namespace playset {
namespace {

constexpr int greatestWholeSide = 2048;
constexpr int tileSide = 1024;
/// Cairo's coordinates end at twice this.
constexpr double greatestRasterSide = 1 << 22;
constexpr double levelsPerDoubling = 2;
/// Keeps rounding errors from tipping a sprite that lies exactly on a level into the next.
constexpr double levelTolerance = 1e-3;
constexpr int greatestCoarsening = 48;
constexpr std::size_t textureOverheadBytes = 1024;

int tileSideFor(const glm::ivec2& rasterSize) {
    return std::max(rasterSize.x, rasterSize.y) <= greatestWholeSide ? greatestWholeSide : tileSide;
}

std::optional<PlacedSprite> place(const FrameSprite& shown, const glm::dmat3& stageToPixels, const glm::ivec2& pixels) {
    PlacedSprite placed{&shown, stageToPixels * shown.sprite.toStage};
    const glm::dmat2 axes(placed.toPixels);
    const double area = std::abs(glm::determinant(axes));
    if (!shown.sprite.art || !(area > 1e-6) || !std::isfinite(area + placed.toPixels[2].x + placed.toPixels[2].y))
        return std::nullopt;
    placed.thickness = area / glm::dvec2(glm::length(axes[1]), glm::length(axes[0]));

    const glm::dmat2 toDrawing = glm::inverse(axes);
    const glm::dvec2 half = glm::dvec2(pixels) / 2.0;
    const glm::dvec2 middle = toDrawing * (half - glm::dvec2(placed.toPixels[2]));
    const glm::dvec2 reach = glm::abs(toDrawing[0]) * (half.x + 1) + glm::abs(toDrawing[1]) * (half.y + 1);
    placed.from = glm::max(middle - reach, -1.0 / placed.thickness);
    placed.to = glm::min(middle + reach, 1.0 + 1.0 / placed.thickness);
    return glm::all(glm::lessThan(placed.from, placed.to)) ? std::optional(placed) : std::nullopt;
}

/// Each axis has its own level, so that a squashed drawing neither blurs nor sparkles.
glm::ivec2 rasterSizeFor(const PlacedSprite& placed, int coarsening) {
    const Art& art = *placed.shown->sprite.art;
    const glm::dvec2 onScreen(glm::length(placed.toPixels[0]), glm::length(placed.toPixels[1]));
    const glm::dvec2 level = glm::log2(onScreen / art.size) * levelsPerDoubling - static_cast<double>(coarsening);
    const glm::dvec2 greatest = art.isSvg ? glm::dvec2(greatestRasterSide) : glm::max(art.size, 1.0);
    const auto sizeAt = [&](const glm::dvec2& wholeLevel) {
        return glm::ivec2(
            glm::clamp(glm::ceil(art.size * glm::exp2(wholeLevel / levelsPerDoubling)), {1, 1}, greatest));
    };
    // Up to two texels to a pixel stay crisp wherever they fall. A large drawing makes do with one or a little more.
    const glm::ivec2 fine = sizeAt(glm::floor(level + levelTolerance) + levelsPerDoubling);
    return tileSideFor(fine) == greatestWholeSide ? fine : sizeAt(glm::ceil(level - levelTolerance));
}

/// False as soon as they pass the budget.
bool chooseTiles(std::vector<PlacedSprite>& sprites, int coarsening, std::size_t budgetBytes) {
    std::set<std::pair<const Art*, std::array<int, 4>>> counted;
    std::size_t bytes = 0;
    for (PlacedSprite& placed : sprites) {
        const glm::ivec2 size = rasterSizeFor(placed, coarsening);
        const auto indexAt = [&](const glm::dvec2& place) {
            return glm::ivec2(glm::clamp(place * glm::dvec2(size), {0, 0}, glm::dvec2(size - 1))) / tileSideFor(size);
        };
        const glm::ivec2 first = indexAt(placed.from);
        const glm::ivec2 last = indexAt(placed.to);
        placed.tiles.clear();
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const Tile& tile = placed.tiles.emplace_back(Tile{size, {x, y}});
                if (counted.emplace(placed.shown->sprite.art.get(), tile.key()).second)
                    bytes += tile.bytes();
                if (bytes > budgetBytes)
                    return false;
            }
        }
    }
    return true;
}

} // namespace

QRect Tile::part() const {
    const int side = tileSideFor(rasterSize);
    return QRect(index.x * side, index.y * side, side, side) & QRect(0, 0, rasterSize.x, rasterSize.y);
}

QRect Tile::storedPart() const {
    return part().adjusted(-1, -1, 1, 1) & QRect(0, 0, rasterSize.x, rasterSize.y);
}

std::size_t Tile::bytes() const {
    const QRect stored = storedPart();
    return (std::size_t{4} * stored.width() * stored.height()) + textureOverheadBytes;
}

std::vector<PlacedSprite> placeSprites(const std::vector<FrameSprite>& sprites, const StageMapping& mapping,
                                       const glm::ivec2& pixels, std::size_t budgetBytes) {
    const glm::dmat3 stageToPixels({mapping.scale, 0, 0}, {0, mapping.scale, 0}, {mapping.origin, 1});
    std::vector<PlacedSprite> visible;
    for (const FrameSprite& shown : sprites)
        if (auto placed = place(shown, stageToPixels, pixels))
            visible.push_back(std::move(*placed));
    int coarsening = 0;
    while (!chooseTiles(visible, coarsening, budgetBytes) && coarsening < greatestCoarsening)
        ++coarsening;
    return visible;
}

} // namespace playset
