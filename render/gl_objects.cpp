#include "render/gl_objects.h"

#include <bit>

namespace playset::gl {

GLint integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

void setEnabled(GLenum capability, bool enabled) {
    (enabled ? glEnable : glDisable)(capability);
}

void bindTexture(GLuint unit, GLuint texture, GLuint sampler) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glBindSampler(unit, sampler);
}

void drawQuad(const VertexArray& empty) {
    glBindVertexArray(empty);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

const void* fieldOffset(std::size_t bytes) {
    return std::bit_cast<const void*>(bytes);
}

void Table::assign(const std::vector<glm::vec4>& rows, GLenum usage) {
    fill(GL_TEXTURE_BUFFER, buffer_, rows, usage);
    glBindTexture(GL_TEXTURE_BUFFER, texture_);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer_);
}

void Table::bind(GLuint unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_BUFFER, texture_);
}

bool Canvas::begin(const glm::ivec2& pixels, int samples) {
    multisampling_ = samples > 1;
    allocate(plain_, pixels, 1);
    if (multisampling_)
        allocate(sampled_, pixels, samples);
    glBindFramebuffer(GL_FRAMEBUFFER, (multisampling_ ? sampled_ : plain_).framebuffer);
    glViewport(0, 0, pixels.x, pixels.y);
    const bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    // Memory may be free next time, so a failure is not remembered.
    if (!complete)
        plain_.pixels = sampled_.pixels = {};
    return complete;
}

void Canvas::resolve() const {
    if (multisampling_) {
        const glm::ivec2 size = plain_.pixels;
        glBindFramebuffer(GL_READ_FRAMEBUFFER, sampled_.framebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, plain_.framebuffer);
        glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, plain_.framebuffer);
}

void Canvas::allocate(Storage& storage, const glm::ivec2& pixels, int samples) {
    if (storage.pixels == pixels && storage.samples == samples)
        return;
    storage.pixels = pixels;
    storage.samples = samples;
    glBindFramebuffer(GL_FRAMEBUFFER, storage.framebuffer);
    const auto attach = [&](GLenum attachment, GLuint buffer, GLenum format) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0, format, pixels.x, pixels.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    if (samples > 1) {
        attach(GL_COLOR_ATTACHMENT0, sampledColour_, format_);
    } else {
        bindTexture(0, texture_);
        glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format_), pixels.x, pixels.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    }
    if (depth_ == Depth::With)
        attach(GL_DEPTH_ATTACHMENT, storage.depth, GL_DEPTH_COMPONENT24);
}

} // namespace playset::gl
