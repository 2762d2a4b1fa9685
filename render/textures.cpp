#include "render/textures.h"

#include "render/raster_decoder.h"

namespace playset {
namespace {

GLint wrapMode(Wrap wrap) {
    if (wrap == Wrap::Repeat)
        return GL_REPEAT;
    return wrap == Wrap::Clamp ? GL_CLAMP_TO_EDGE : GL_MIRRORED_REPEAT;
}

} // namespace

std::optional<gl::Texture> uploadImage(const Image& image) {
    QImage pixels = decodeRaster(image.bytes);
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
