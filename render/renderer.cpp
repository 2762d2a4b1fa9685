#include "render/renderer.h"

#include "render/grid_pass.h"
#include "render/model_pass.h"
#include "render/outline_pass.h"
#include "render/overlay_pass.h"
#include "render/shadow_pass.h"
#include "render/sprite_pass.h"

#include <algorithm>

namespace playset {
namespace {

constexpr float pointPixels = 3;
/// Four for each pixel of an 8K picture, which take a gigabyte.
constexpr std::int64_t greatestSampleCount = std::int64_t{1} << 27;

std::string driverText(GLenum name) {
    const GLubyte* text = glGetString(name);
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

bool driverIsSoftware() {
    const std::string driver = driverText(GL_RENDERER);
    constexpr std::array names{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    return std::ranges::any_of(names, [&](const char* name) { return driver.find(name) != std::string::npos; });
}

int affordableSamples(const Frame& frame) {
    const std::int64_t room = greatestSampleCount / frame.view.pixels.x / frame.view.pixels.y;
    return std::max(std::min({frame.samples, gl::integer(GL_MAX_SAMPLES), static_cast<int>(room)}), 1);
}

/// What every pass starts from and returns to, apart from the depth test, which each sets for itself.
void setCommonState(float pixelRatio) {
    for (const GLenum capability :
         {GL_CLIP_DISTANCE0, GL_COLOR_LOGIC_OP, GL_CULL_FACE, GL_DEPTH_CLAMP, GL_DITHER, GL_FRAMEBUFFER_SRGB,
          GL_POLYGON_OFFSET_FILL, GL_PRIMITIVE_RESTART, GL_PROGRAM_POINT_SIZE, GL_RASTERIZER_DISCARD,
          GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_COVERAGE, GL_SCISSOR_TEST, GL_STENCIL_TEST})
        glDisable(capability);
    glEnable(GL_MULTISAMPLE);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glClearColor(0, 0, 0, 0);
    glClearDepth(1);
    glDepthFunc(GL_LEQUAL);
    glDepthRange(0, 1);
    glFrontFace(GL_CCW);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glPointSize(pointPixels * pixelRatio);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    for (const GLenum name : {GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS})
        glPixelStorei(name, 0);
}

/// QPainter may draw next, and expects OpenGL's defaults.
void handBack(GLuint framebuffer) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
    glUseProgram(0);
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    for (GLuint unit = textureSlotCount; unit-- > 0;)
        gl::bindTexture(unit, 0);
}

} // namespace

struct Renderer::State {
    bool software = driverIsSoftware();
    ModelCache cache;
    MeshPainter painter;
    gl::Canvas canvas{GL_RGBA8, gl::Canvas::Depth::With};
    gl::Program backdrop{"screen.vert", "backdrop.frag"};
    gl::VertexArray noVertices;
    GridPass grid;
    ShadowPass shadows;
    OutlinePass outline;
    OverlayPass overlays;
    ArtCache art;
    /// Made when the first sprite is drawn.
    std::optional<SpritePass> sprites;

    void drawBackdrop(const Frame& frame);
    /// Into the canvas. False if there is no room for that.
    bool compose(const Frame& frame);
};

void Renderer::State::drawBackdrop(const Frame& frame) {
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    backdrop.use();
    backdrop.set("top", frame.backdropTop);
    backdrop.set("bottom", frame.backdropBottom);
    // A plain backdrop must come out exact, so that it can be keyed out.
    backdrop.set("dither", frame.backdropTop == frame.backdropBottom ? 0.F : 1.F / 255);
    gl::drawQuad(noVertices);
    glEnable(GL_BLEND);
}

bool Renderer::State::compose(const Frame& frame) {
    const Viewpoint viewpoint(frame.view);
    const int samples = affordableSamples(frame);
    const DrawList list(frame, viewpoint, cache);
    const ModelPass models(list, viewpoint, frame.lights);
    const float shadowStrength = frame.ground ? frame.ground->shadowStrength : 0;

    painter.load(list);
    if (shadowStrength > 0)
        shadows.prepare(list, viewpoint, painter);
    outline.prepare(list, viewpoint, samples, painter);
    if (!sprites && !frame.sprites.empty())
        sprites.emplace();
    if (sprites)
        sprites->prepare(frame, art);

    if (!canvas.begin(viewpoint.pixels, samples))
        return false;
    drawBackdrop(frame);
    models.drawSolid(painter);
    if (frame.ground)
        grid.draw(*frame.ground, viewpoint);
    if (shadowStrength > 0)
        shadows.draw(viewpoint, shadowStrength);
    models.drawBlended(painter);
    glEnable(GL_DEPTH_TEST);
    overlays.draw(frame.inScene, viewpoint);
    models.drawGhosts(painter);
    outline.draw(viewpoint, frame.outline);
    glDisable(GL_DEPTH_TEST);
    if (sprites)
        sprites->draw(viewpoint, frame.outline);
    overlays.draw(frame.onTop, viewpoint);
    return true;
}

tl::expected<std::unique_ptr<Renderer>, Problem> Renderer::create(const GlLoader& loader) {
    GlLoader lookUp = loader;
    const int version = gladLoadGLUserPtr(
        [](void* function, const char* name) { return (*static_cast<GlLoader*>(function))(name); }, &lookUp);
    if (version == 0)
        return tl::unexpected(Problem{Code::NoOpenGl, Core::tr("OpenGL could not be started.")});
    if (version < GLAD_MAKE_VERSION(3, 3))
        return tl::unexpected(Problem{
            Code::NoOpenGl,
            Core::tr("OpenGL 3.3 is needed, but the graphics driver offers only %1.").arg(driverText(GL_VERSION))});
    auto state = std::make_unique<State>();
    if (!state->backdrop.isLinked())
        return tl::unexpected(
            Problem{Code::NoOpenGl,
                    Core::tr("The graphics driver (%1) cannot run OpenGL 3.3 shaders.").arg(driverText(GL_RENDERER))});
    return std::unique_ptr<Renderer>(new Renderer(std::move(state)));
}

Renderer::Renderer(std::unique_ptr<State> state) : state_(std::move(state)) {}

Renderer::~Renderer() = default;

void Renderer::draw(const Frame& frame, unsigned framebuffer) {
    state_->cache.dropUnused();
    state_->art.beginFrame();
    const glm::ivec2 size = frame.view.pixels;
    if (size.x < 1 || size.y < 1)
        return;
    setCommonState(frame.view.pixelRatio);
    if (state_->compose(frame)) {
        state_->canvas.resolve();
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
        glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    state_->art.trim();
    handBack(framebuffer);
}

ArtReport Renderer::artReport() const {
    return state_->art.report();
}

void Renderer::releaseArt() {
    state_->art.clear();
}

bool Renderer::isSoftware() const {
    return state_->software;
}

} // namespace playset
