#pragma once

#include "render/art_report.h"
#include "render/frame.h"

#include <functional>

namespace playset {

/// Draws frames with OpenGL 3.3 core. Its context must be current for every call, its destruction included.
/// This header includes no OpenGL header, so it mixes freely with Qt's.
class Renderer {
public:
    using GlFunction = void (*)();
    using GlLoader = std::function<GlFunction(const char* name)>;

    /// Fails, saying why, without OpenGL 3.3.
    static tl::expected<std::unique_ptr<Renderer>, Problem> create(const GlLoader& loader);
    ~Renderer();

    /// Fills `framebuffer`, which has the view's size, with premultiplied sRGB. It may lack depth and samples.
    /// A model is uploaded when first drawn, and dropped once nobody else holds it.
    void draw(const Frame& frame, unsigned framebuffer);

    /// A drawing that cannot be decoded is left out of the picture, and listed here.
    [[nodiscard]] ArtReport artReport() const;

    /// For a view that is put away: frees what was made of drawings, which the next frame makes again.
    void releaseArt();

    /// Whether the CPU does the drawing, in which case multisampling is too slow for motion.
    [[nodiscard]] bool isSoftware() const;

private:
    struct State;
    explicit Renderer(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace playset
