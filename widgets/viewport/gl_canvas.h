#pragma once

#include "render/frame.h"

#include <QWidget>

namespace playset {

/// Call before the application is made.
void requestOpenGl();

struct CanvasHooks {
    /// Gives the frame to draw. It is told whether the processor does the drawing.
    std::function<Frame(bool isSoftware)> compose;
    std::function<void(const Text& reason)> failed;
};

/// A widget that draws frames with OpenGL and lets the mouse through; null where there is no OpenGL 3.3.
QWidget* createCanvas(CanvasHooks hooks);

} // namespace playset
