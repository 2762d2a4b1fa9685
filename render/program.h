#pragma once

#include "render/gl_objects.h"

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <span>
#include <string>
#include <unordered_map>

namespace playset::gl {

/// A pair of shaders from resources/shaders, where `#include "file"` works too.
class Program {
public:
    /// `defines` is GLSL that goes in front of both. If the driver refuses them, its reasons are logged.
    Program(const char* vertexFile, const char* fragmentFile, const std::string& defines = {});
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    [[nodiscard]] bool isLinked() const { return linked_; }
    void use() const;

    /// These need the program in use, and names that outlive it. A uniform that it lacks is passed over.
    void set(const char* name, int value);
    void set(const char* name, float value);
    void set(const char* name, const glm::vec2& value);
    void set(const char* name, const glm::vec3& value);
    void set(const char* name, const glm::vec4& value);
    void set(const char* name, const glm::mat3& value);
    void set(const char* name, const glm::mat4& value);
    void set(const char* name, std::span<const glm::vec4> values);

private:
    GLint locate(const char* name);

    GLuint name_;
    bool linked_ = false;
    std::unordered_map<std::string_view, GLint> locations_;
};

} // namespace playset::gl
