#include "render/textures.h"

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

QImage decode(const Image& image) {
    QByteArray bytes = QByteArray::fromRawData(image.bytes.data(), static_cast<qsizetype>(image.bytes.size()));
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

GLint wrapMode(Wrap wrap) {
    if (wrap == Wrap::Repeat)
        return GL_REPEAT;
    return wrap == Wrap::Clamp ? GL_CLAMP_TO_EDGE : GL_MIRRORED_REPEAT;
}

} // namespace

std::optional<gl::Texture> uploadImage(const Image& image) {
    QImage pixels = decode(image);
    const int side = gl::integer(GL_MAX_TEXTURE_SIZE);
    if (pixels.width() > side || pixels.height() > side)
        pixels = pixels.scaled(pixels.size().boundedTo({side, side}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    pixels.convertTo(QImage::Format_RGBA8888);
    if (pixels.isNull())
        return std::nullopt;

    // Shaders undo the sRGB encoding themselves: software renderers filter plain bytes far faster.
    gl::Texture texture;
    gl::bindTexture(0, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixels.width(), pixels.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels.constBits());
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

gl::Sampler makeSampler(const TextureUse& use) {
    gl::Sampler sampler;
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrapMode(use.wrapU));
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrapMode(use.wrapV));
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, use.nearest ? GL_NEAREST : GL_LINEAR);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER,
                        use.nearest ? GL_NEAREST_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_LINEAR);
    return sampler;
}

} // namespace playset
