#pragma once

#include "render/art_report.h"
#include "render/drawing.h"
#include "render/gl_objects.h"
#include "render/sprite_tiles.h"

namespace playset {

/// The textures of drawings' tiles, each made when it is first needed.
class ArtCache {
public:
    /// For textures, and as much again for decoded drawings.
    static constexpr std::size_t budgetBytes = std::size_t{256} << 20;
    /// For textures that have not been drawn lately, such as those of earlier zoom levels.
    static constexpr std::size_t idleBudgetBytes = std::size_t{16} << 20;
    static constexpr std::uint64_t idleAfterFrames = 120;

    /// Also lets go of art that nobody holds any more.
    void beginFrame();
    /// 0 if the art cannot be decoded. The texture lasts until the next frame begins.
    GLuint texture(const std::shared_ptr<const Art>& art, const Tile& tile);
    /// Drops the textures that have gone unused for longest, never this frame's, until the rest are within the budgets.
    void trim();
    void clear() { entries_.clear(); }

    [[nodiscard]] ArtReport report() const;

private:
    struct StoredTile {
        gl::Texture texture;
        std::size_t bytes = 0;
        std::uint64_t lastFrame = 0;
    };
    struct Entry {
        std::optional<Drawing> drawing;
        std::vector<Problem> warnings;
        std::optional<Problem> error;
        std::map<std::array<int, 4>, StoredTile> tiles;
        std::uint64_t lastFrame = 0;
    };

    static tl::expected<QImage, Problem> rasterise(Entry& entry, const Art& art, const Tile& tile);
    /// A drawing that is dropped keeps its textures, and is decoded again for the next new tile.
    void trimDrawings(const Entry& inUse);

    std::map<std::weak_ptr<const Art>, Entry, std::owner_less<>> entries_;
    std::uint64_t frame_ = 0;
    std::size_t rasterCount_ = 0;
    bool hasGrown_ = false;
};

} // namespace playset
