#include "render/offscreen.h"

#include "render/gl_objects.h"
#include "render/headless_context.h"

namespace playset {
namespace {

Problem lostContext() {
    return {Code::NoOpenGl, Core::tr("The graphics driver stopped responding.")};
}

/// Empties OpenGL's list of errors.
bool ranOutOfMemory() {
    bool found = false;
    // A lost context reports errors for ever, hence the limit.
    for (int i = 0; i < 8; ++i)
        found = glGetError() == GL_OUT_OF_MEMORY || found;
    return found;
}

} // namespace

struct OffscreenRenderer::State {
    /// What must be made and destroyed while the context is current.
    struct Resources {
        std::unique_ptr<Renderer> renderer;
        gl::Canvas picture{GL_RGBA8};
    };

    std::unique_ptr<HeadlessContext> context;
    std::unique_ptr<Resources> resources;
};

tl::expected<std::unique_ptr<OffscreenRenderer>, Problem> OffscreenRenderer::create() {
    auto context = HeadlessContext::create();
    if (!context)
        return tl::unexpected(context.error());
    const HeadlessContext::Scope scope(**context);
    if (!scope.isCurrent())
        return tl::unexpected(lostContext());
    auto renderer = Renderer::create(HeadlessContext::findFunction);
    if (!renderer)
        return tl::unexpected(renderer.error());
    auto state = std::make_unique<State>();
    state->context = std::move(*context);
    state->resources = std::make_unique<State::Resources>();
    state->resources->renderer = std::move(*renderer);
    return std::unique_ptr<OffscreenRenderer>(new OffscreenRenderer(std::move(state)));
}

OffscreenRenderer::OffscreenRenderer(std::unique_ptr<State> state) : state_(std::move(state)) {}

OffscreenRenderer::~OffscreenRenderer() {
    const HeadlessContext::Scope scope(*state_->context);
    state_->resources.reset();
}

tl::expected<QImage, Problem> OffscreenRenderer::render(const Frame& frame) {
    const HeadlessContext::Scope scope(*state_->context);
    if (!scope.isCurrent())
        return tl::unexpected(lostContext());
    const glm::ivec2 size = frame.view.pixels;
    const int side = std::min(gl::integer(GL_MAX_TEXTURE_SIZE), gl::integer(GL_MAX_RENDERBUFFER_SIZE));
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > side)
        return tl::unexpected(Problem{
            Code::Limit, Core::tr("A picture of %1 × %2 pixels cannot be rendered: each side must be from 1 to %3.")
                             .arg(size.x, size.y, side)});

    const Problem noMemory{
        Code::Limit, Core::tr("There is not enough memory to render a picture of %1 × %2 pixels.").arg(size.x, size.y)};
    auto& [renderer, picture] = *state_->resources;
    QImage image(size.x, size.y, QImage::Format_RGBA8888_Premultiplied);
    if (image.isNull() || !picture.begin(size))
        return tl::unexpected(noMemory);
    renderer->draw(frame, static_cast<unsigned>(gl::integer(GL_DRAW_FRAMEBUFFER_BINDING)));
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    if (ranOutOfMemory())
        return tl::unexpected(noMemory);
    for (const Problem& problem : artReport().problems)
        if (problem.severity == Severity::Error)
            return tl::unexpected(problem);
    image.mirror();
    image.convertTo(QImage::Format_RGBA8888);
    return image;
}

ArtReport OffscreenRenderer::artReport() const {
    return state_->resources->renderer->artReport();
}

} // namespace playset
