#include "render/art_cache.h"

namespace playset {
namespace {

gl::Texture upload(const QImage& image) {
    gl::Texture texture;
    gl::bindTexture(0, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width(), image.height(), 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 image.constBits());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

/// Takes the bytes last used in each frame, and gives the oldest frame whose things can stay.
std::uint64_t oldestKept(const std::map<std::uint64_t, std::size_t, std::greater<>>& bytesByFrame, std::uint64_t now) {
    std::size_t total = 0;
    std::size_t idle = 0;
    for (const auto& [frame, bytes] : bytesByFrame) {
        total += bytes;
        idle += now - frame >= ArtCache::idleAfterFrames ? bytes : 0;
        if (total > ArtCache::budgetBytes || idle > ArtCache::idleBudgetBytes)
            return std::min(frame + 1, now);
    }
    return 0;
}

} // namespace

void ArtCache::beginFrame() {
    ++frame_;
    std::erase_if(entries_, [](const auto& entry) { return entry.first.expired(); });
}

tl::expected<QImage, Problem> ArtCache::rasterise(Entry& entry, const Art& art, const Tile& tile) {
    if (!entry.drawing) {
        auto decoded = Drawing::decode(art);
        if (!decoded)
            return tl::make_unexpected(decoded.error());
        entry.warnings = decoded->warnings();
        entry.drawing = std::move(*decoded);
    }
    return entry.drawing->rasterise(tile.rasterSize, tile.storedPart());
}

GLuint ArtCache::texture(const std::shared_ptr<const Art>& art, const Tile& tile) {
    Entry& entry = entries_[art];
    entry.lastFrame = frame_;
    if (entry.error)
        return 0;
    auto found = entry.tiles.find(tile.key());
    if (found == entry.tiles.end()) {
        const auto image = rasterise(entry, *art, tile);
        if (!image) {
            entry.error = image.error();
            return 0;
        }
        ++rasterCount_;
        hasGrown_ = true;
        found = entry.tiles.emplace(tile.key(), StoredTile{upload(*image), tile.bytes()}).first;
        trimDrawings(entry);
    }
    found->second.lastFrame = frame_;
    return found->second.texture;
}

void ArtCache::trim() {
    if (!std::exchange(hasGrown_, false) && frame_ % idleAfterFrames != 0)
        return;
    std::map<std::uint64_t, std::size_t, std::greater<>> bytesByFrame;
    for (const auto& [art, entry] : entries_)
        for (const auto& [key, tile] : entry.tiles)
            bytesByFrame[tile.lastFrame] += tile.bytes;
    const std::uint64_t oldest = oldestKept(bytesByFrame, frame_);
    for (auto& [art, entry] : entries_)
        std::erase_if(entry.tiles, [&](const auto& tile) { return tile.second.lastFrame < oldest; });
}

void ArtCache::trimDrawings(const Entry& inUse) {
    std::size_t bytes = 0;
    for (const auto& [art, entry] : entries_)
        bytes += entry.drawing ? entry.drawing->bytesHeld() : 0;
    if (bytes <= budgetBytes)
        return;
    for (auto& [art, entry] : entries_)
        if (&entry != &inUse)
            entry.drawing.reset();
}

ArtReport ArtCache::report() const {
    ArtReport report{.rasterCount = rasterCount_};
    for (const auto& [art, entry] : entries_) {
        for (const auto& [key, tile] : entry.tiles)
            report.textureBytes += tile.bytes;
        if (entry.lastFrame != frame_)
            continue;
        report.problems.insert(report.problems.end(), entry.warnings.begin(), entry.warnings.end());
        if (entry.error)
            report.problems.push_back(*entry.error);
    }
    return report;
}

} // namespace playset
