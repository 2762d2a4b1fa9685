#include "render/cutout_frame.h"

#include "core/cutout/posing.h"
#include "render/sprite_picker.h"
#include "render/stage_camera.h"

namespace playset {

Frame cutoutFrame(const PreparedCutout& cutout, const CutoutPose& pose, const glm::ivec2& pixels) {
    Frame frame;
    for (const Sprite& sprite : spritesOf(cutout, pose).sprites)
        frame.sprites.push_back({sprite});
    Bounds bounds = spriteBounds(frame.sprites);
    for (const Sprite& sprite : spritesOf(cutout, cutout.rest).sprites)
        bounds.include(spriteBounds(sprite));
    StageCamera camera;
    camera.fit(bounds, pixels);
    frame.view = camera.view(pixels);
    return frame;
}

} // namespace playset
