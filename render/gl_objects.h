#pragma once

#include <glad/gl.h>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <utility>
#include <vector>

/// Owners of OpenGL's objects. Only the renderer's own files include this header.
namespace playset::gl {

/// `generate` and `release` are the loader's function pointers, which are filled in at run time.
template <auto& generate, auto& release>
class Object {
public:
    Object() { generate(1, &name_); }
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object() { release(1, &name_); }

    operator GLuint() const { return name_; }

private:
    GLuint name_ = 0;
};

using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Object<glGenRenderbuffers, glDeleteRenderbuffers>;
using Sampler = Object<glGenSamplers, glDeleteSamplers>;
using Texture = Object<glGenTextures, glDeleteTextures>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;

GLint integer(GLenum name);
void setEnabled(GLenum capability, bool enabled);
void bindTexture(GLuint unit, GLuint texture, GLuint sampler = 0);
/// Four vertices with no attributes: the vertex shader places them by their index.
void drawQuad(const VertexArray& empty);
/// Where a field lies in the vertices of the bound buffer, in the form that OpenGL wants.
const void* fieldOffset(std::size_t bytes);

/// Leaves the buffer bound.
template <class Element>
void fill(GLenum target, const Buffer& buffer, const std::vector<Element>& elements, GLenum usage) {
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(elements.size() * sizeof(Element)), elements.data(), usage);
}

/// A list of any length that shaders read by index.
class Table {
public:
    void assign(const std::vector<glm::vec4>& rows, GLenum usage);
    void bind(GLuint unit) const;

private:
    Buffer buffer_;
    Texture texture_;
};

/// A texture to draw into, with multisampling on request. Storage is kept while the size stays the same.
class Canvas {
public:
    enum class Depth : std::uint8_t { Without, With };

    explicit Canvas(GLenum format, Depth depth = Depth::Without) : format_(format), depth_(depth) {}

    /// Directs drawing here, and sets the viewport. False if there is no room for it.
    bool begin(const glm::ivec2& pixels, int samples = 1);
    /// Merges the samples into the texture, which it leaves bound for reading.
    void resolve() const;
    [[nodiscard]] GLuint texture() const { return texture_; }

private:
    struct Storage {
        Framebuffer framebuffer;
        Renderbuffer depth;
        glm::ivec2 pixels{0};
        int samples = 0;
    };

    void allocate(Storage& storage, const glm::ivec2& pixels, int samples);

    GLenum format_;
    Depth depth_;
    Texture texture_;
    Renderbuffer sampledColour_;
    Storage plain_;
    Storage sampled_;
    bool multisampling_ = false;
};

} // namespace playset::gl
