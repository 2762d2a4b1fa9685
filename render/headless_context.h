#pragma once

#include "render/renderer.h"

class QOpenGLContext;
class QSurface;

namespace playset {

/// An OpenGL 3.3 core context that needs no display. Every call to EGL is behind this class.
class HeadlessContext {
public:
    static tl::expected<std::unique_ptr<HeadlessContext>, Problem> create();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    static Renderer::GlFunction findFunction(const char* name);

    /// Makes the context current on this thread while it lasts, and then puts back Qt's, if one was current.
    class Scope {
    public:
        explicit Scope(const HeadlessContext& context);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

        [[nodiscard]] bool isCurrent() const { return current_; }

    private:
        void* display_;
        QOpenGLContext* displaced_;
        QSurface* displacedSurface_ = nullptr;
        bool current_ = false;
    };

private:
    HeadlessContext(void* display, void* context) : display_(display), context_(context) {}

    void* display_;
    void* context_;
};

} // namespace playset
