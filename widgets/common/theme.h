#pragma once

#include <QColor>

#include <glm/vec4.hpp>

namespace playset {

/// The colours of everything, by role. resources/theme.qss uses the same names.
struct Theme {
    QColor window;
    QColor panel;
    QColor field;
    QColor raised;
    QColor line;
    QColor text;
    QColor dim;
    QColor faint;
    QColor accent;
    QColor selection;
    /// What is selected in the viewport and on the timeline.
    QColor highlight;
    QColor event;
    QColor bone;
    QColor error;
    QColor warning;
    /// Auto-key.
    QColor record;
    QColor backdropTop;
    QColor backdropBottom;
    QColor grid;
};

const Theme& theme();
/// Sets the application's style, font, palette and style sheet.
void applyTheme(bool light);

QColor withAlpha(QColor colour, double alpha);
glm::vec4 toColour(const QColor& colour);
/// Of X, Y or Z.
QColor axisColour(int axis);

} // namespace playset
