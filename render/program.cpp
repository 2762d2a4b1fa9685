#include "render/program.h"

#include <QFile>

#include <array>

namespace playset::gl {
namespace {

QByteArray readSource(const QByteArray& fileName) {
    QFile file(":/shaders/" + QString::fromLatin1(fileName));
    if (!file.open(QIODevice::ReadOnly))
        return "#error missing " + fileName + '\n';
    QByteArray source;
    while (!file.atEnd()) {
        const QByteArray line = file.readLine();
        source += line.startsWith("#include") ? readSource(line.split('"').value(1)) : line;
    }
    return source;
}

void logRefusal(const char* fileName, GLuint object, PFNGLGETSHADERINFOLOGPROC readLog) {
    std::array<char, 2048> log{};
    readLog(object, static_cast<GLsizei>(log.size()), nullptr, log.data());
    qWarning("OpenGL refused the shader %s: %s", fileName, log.data());
}

void attachShader(GLuint program, GLenum stage, const char* fileName, const std::string& defines) {
    const QByteArray source = readSource(fileName);
    const std::array parts{"#version 330 core\n", defines.c_str(), source.constData()};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, static_cast<GLsizei>(parts.size()), parts.data(), nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE)
        logRefusal(fileName, shader, glGetShaderInfoLog);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

} // namespace

Program::Program(const char* vertexFile, const char* fragmentFile, const std::string& defines)
    : name_(glCreateProgram()) {
    attachShader(name_, GL_VERTEX_SHADER, vertexFile, defines);
    attachShader(name_, GL_FRAGMENT_SHADER, fragmentFile, defines);
    glLinkProgram(name_);
    GLint status = GL_FALSE;
    glGetProgramiv(name_, GL_LINK_STATUS, &status);
    linked_ = status != GL_FALSE;
    if (!linked_)
        logRefusal(fragmentFile, name_, glGetProgramInfoLog);
}

Program::~Program() {
    glDeleteProgram(name_);
}

void Program::use() const {
    glUseProgram(linked_ ? name_ : 0);
}

void Program::set(const char* name, int value) {
    glUniform1i(locate(name), value);
}

void Program::set(const char* name, float value) {
    glUniform1f(locate(name), value);
}

void Program::set(const char* name, const glm::vec2& value) {
    glUniform2fv(locate(name), 1, &value.x);
}

void Program::set(const char* name, const glm::vec3& value) {
    glUniform3fv(locate(name), 1, &value.x);
}

void Program::set(const char* name, const glm::vec4& value) {
    glUniform4fv(locate(name), 1, &value.x);
}

void Program::set(const char* name, const glm::mat3& value) {
    glUniformMatrix3fv(locate(name), 1, GL_FALSE, &value[0].x);
}

void Program::set(const char* name, const glm::mat4& value) {
    glUniformMatrix4fv(locate(name), 1, GL_FALSE, &value[0].x);
}

void Program::set(const char* name, std::span<const glm::vec4> values) {
    if (!values.empty())
        glUniform4fv(locate(name), static_cast<GLsizei>(values.size()), &values.front().x);
}

GLint Program::locate(const char* name) {
    const auto [entry, isNew] = locations_.try_emplace(name);
    if (isNew)
        entry->second = glGetUniformLocation(name_, name);
    return entry->second;
}

} // namespace playset::gl
