#pragma once

#include "render/frame.h"

#include <QImage>

namespace playset {

/// Renders with no display, no window and no QGuiApplication.
class OffscreenRenderer {
public:
    static tl::expected<std::unique_ptr<OffscreenRenderer>, Problem> create();
    ~OffscreenRenderer();

    /// In straight-alpha RGBA. Fails if the picture is larger than OpenGL or memory allows.
    tl::expected<QImage, Problem> render(const Frame& frame);

private:
    struct State;
    explicit OffscreenRenderer(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace playset
