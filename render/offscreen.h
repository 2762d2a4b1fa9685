#pragma once

#include "render/art_report.h"
#include "render/frame.h"

#include <QImage>

namespace playset {

/// Renders with no display, no window and no QGuiApplication.
class OffscreenRenderer {
public:
    static tl::expected<std::unique_ptr<OffscreenRenderer>, Problem> create();
    ~OffscreenRenderer();

    /// In straight-alpha RGBA. Fails if the picture is larger than OpenGL or memory allows, or if a drawing in
    /// it cannot be decoded.
    tl::expected<QImage, Problem> render(const Frame& frame);
    /// Holds the warnings too.
    [[nodiscard]] ArtReport artReport() const;

private:
    struct State;
    explicit OffscreenRenderer(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace playset
