#include "widgets/panels/asset_thumbnails.h"

#include "render/drawing.h"
#include "render/offscreen.h"
#include "render/pictures/shoot.h"
#include "render/sprite_picker.h"
#include "render/stage_camera.h"

namespace playset {

namespace {

constexpr int side = 96;

QImage draw(const AssetThumbnails::Subject& subject, std::unique_ptr<OffscreenRenderer>& renderer) {
    if (subject.art)
        return artThumbnail(*subject.art, side);
    if (!renderer)
        renderer = OffscreenRenderer::create().value_or(nullptr);
    if (!renderer)
        return {};
    Shoot shoot({subject.preparation}, {.pixels = {side, side}, .transparent = true});
    shoot.makeRoomFor(0);
    Frame frame = shoot.take(0, 0, {side, side});
    // On the whole of its stage, a prefab's art would be a speck.
    if (frame.stage && frame.models.empty() && !frame.sprites.empty()) {
        StageCamera camera;
        camera.fit(spriteBounds(frame.sprites), {side, side});
        frame.view = camera.view({side, side});
        frame.stage.reset();
    }
    return renderer->render(frame).value_or(QImage());
}

} // namespace

std::shared_ptr<const void> AssetThumbnails::Subject::identity() const {
    if (art)
        return art;
    if (preparation.scene)
        return preparation.scene;
    return preparation.cutout ? std::shared_ptr<const void>(preparation.cutout) : preparation.model;
}

AssetThumbnails::AssetThumbnails() {
    pause_.setSingleShot(true);
    pause_.setInterval(700);
    connect(&pause_, &QTimer::timeout, this, &AssetThumbnails::drawWanted);
}

void AssetThumbnails::beginList() {
    wanted_.clear();
    std::erase_if(pictures_, [](const auto& entry) { return entry.first.expired(); });
}

QImage AssetThumbnails::pictureOf(const Subject& subject) {
    const auto identity = subject.identity();
    if (const auto found = pictures_.find(identity); found != pictures_.end() || !identity)
        return identity ? found->second : QImage();
    if (std::ranges::count(wanted_, identity, &Subject::identity) == 0)
        wanted_.push_back(subject);
    pause_.start();
    return {};
}

void AssetThumbnails::drawWanted() {
    if (wanted_.empty() || std::exchange(isDrawing_, true))
        return;
    // A few at a time, so that the first show soon and closing never waits long.
    constexpr std::size_t most = 6;
    wanted_.resize(std::min(wanted_.size(), most));
    worker_.start([this, subjects = std::exchange(wanted_, {})] {
        std::unique_ptr<OffscreenRenderer> renderer;
        std::vector<std::pair<Key, QImage>> drawn;
        drawn.reserve(subjects.size());
        for (const Subject& subject : subjects)
            drawn.emplace_back(subject.identity(), draw(subject, renderer));
        return [this, drawn] {
            pictures_.insert(drawn.begin(), drawn.end());
            isDrawing_ = false;
            Q_EMIT ready();
        };
    });
}

} // namespace playset
