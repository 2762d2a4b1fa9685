#pragma once

#include "core/model/mesh.h"
#include "render/gl_objects.h"

namespace playset {

/// With mipmaps, and scaled down if OpenGL needs that. Nothing if the image is damaged, or beyond the limit.
std::optional<gl::Texture> uploadImage(const Image& image);

gl::Sampler makeSampler(const TextureUse& use);

} // namespace playset
