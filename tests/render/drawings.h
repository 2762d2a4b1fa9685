#pragma once

#include "render/stage_camera.h"
#include "tests/render/pictures.h"
#include "tests/support/scratch_folder.h"

#include <QBuffer>

/// Drawings built in code.
namespace playset::test {

/// 100 pixels square.
inline std::string svgOf(const std::string& content) {
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
           "xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape' viewBox='0 0 100 100'>" +
           content + "</svg>";
}

inline std::string filledSvg(const std::string& colour) {
    return svgOf("<rect width='100' height='100' fill='" + colour + "'/>");
}

inline QImage filledImage(const QColor& colour, const QSize& size = {16, 16}) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(colour);
    return image;
}

inline std::string encoded(const QImage& image, const char* format = "png") {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, format, 100);
    return buffer.data().toStdString();
}

/// Written as kit/parts/NAME, where kit is the character's folder.
inline std::shared_ptr<const Art> artIn(const ScratchFolder& folder, const std::string& bytes,
                                        const std::string& name = "part.svg") {
    folder.write("kit/parts/" + name, bytes);
    return readArt(folder / ("kit/parts/" + name), folder / "kit").value();
}

/// A square that turns about its centre.
inline FrameSprite spriteAt(std::shared_ptr<const Art> art, const glm::dvec2& centre, double side, double radians = 0) {
    const glm::dvec2 across = glm::dvec2(std::cos(radians), std::sin(radians)) * side;
    const glm::dvec2 down(-across.y, across.x);
    return {{std::move(art), glm::dmat3({across, 0}, {down, 0}, {centre - (across + down) / 2.0, 1})}};
}

/// By default, stage pixels are the picture's. The backdrop is transparent.
inline Frame stageFrame(std::vector<FrameSprite> sprites, const StageCamera& camera = {{100, 100}}) {
    return {.view = camera.view(pictureSize), .samples = 1, .sprites = std::move(sprites)};
}

} // namespace playset::test
