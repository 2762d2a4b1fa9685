#include "widgets/viewport/gl_canvas.h"

#include "render/renderer.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLWidget>

namespace playset {
namespace {

class GlCanvas : public QOpenGLWidget {
public:
    explicit GlCanvas(CanvasHooks hooks) : hooks_(std::move(hooks)) { setAttribute(Qt::WA_TransparentForMouseEvents); }

    ~GlCanvas() override {
        if (context() != nullptr)
            context()->disconnect(this);
        release();
    }

protected:
    void initializeGL() override {
        connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GlCanvas::release);
        auto renderer = Renderer::create([this](const char* name) { return context()->getProcAddress(name); });
        if (renderer)
            renderer_ = std::move(*renderer);
        else
            hooks_.failed(renderer.error().message);
    }

    void paintGL() override {
        if (renderer_)
            renderer_->draw(hooks_.compose(renderer_->isSoftware()), defaultFramebufferObject());
    }

    void hideEvent(QHideEvent* event) override {
        QOpenGLWidget::hideEvent(event);
        if (!renderer_)
            return;
        makeCurrent();
        renderer_->releaseArt();
        doneCurrent();
    }

private:
    void release() {
        makeCurrent();
        renderer_.reset();
        doneCurrent();
    }

    CanvasHooks hooks_;
    std::unique_ptr<Renderer> renderer_;
};

bool hasOpenGl33() {
    // These platforms give a context, and then crash in the widget.
    if (QGuiApplication::platformName() == "offscreen" || QGuiApplication::platformName() == "minimal")
        return false;
    QOpenGLContext context;
    QOffscreenSurface surface;
    surface.create();
    return context.create() && context.makeCurrent(&surface) && !context.isOpenGLES() &&
           context.format().version() >= std::pair(3, 3);
}

} // namespace

void requestOpenGl() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

QWidget* createCanvas(CanvasHooks hooks) {
    return hasOpenGl33() ? new GlCanvas(std::move(hooks)) : nullptr;
}

} // namespace playset
