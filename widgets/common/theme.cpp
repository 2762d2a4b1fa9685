#include "widgets/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QStyleFactory>

namespace playset {
namespace {

const Theme darkTheme{.window = 0x191b1f,
                      .panel = 0x24272d,
                      .field = 0x1b1d22,
                      .raised = 0x31353d,
                      .line = 0x393e47,
                      .text = 0xdfe2e7,
                      .dim = 0x9aa2af,
                      .faint = 0x646c79,
                      .accent = 0x3b7ce8,
                      .selection = 0x2b4670,
                      .highlight = 0xffa53d,
                      .event = 0x5fd0b0,
                      .bone = 0x7cc4ff,
                      .error = 0xff7b72,
                      .warning = 0xe9c15a,
                      .record = 0xd23b36,
                      .backdropTop = 0x3d434e,
                      .backdropBottom = 0x272a31,
                      .grid = QColor(255, 255, 255, 28)};

const Theme lightTheme{.window = 0xdfe2e7,
                       .panel = 0xf3f4f6,
                       .field = 0xffffff,
                       .raised = 0xe4e7ec,
                       .line = 0xc9ced6,
                       .text = 0x1f242c,
                       .dim = 0x59616e,
                       .faint = 0x959ca8,
                       .accent = 0x2468d8,
                       .selection = 0xc5dafb,
                       .highlight = 0xe07800,
                       .event = 0x0c8f6e,
                       .bone = 0x4a9df0,
                       .error = 0xc62f28,
                       .warning = 0x946200,
                       .record = 0xd23b36,
                       .backdropTop = 0xe3e7ee,
                       .backdropBottom = 0xb9c0cb,
                       .grid = QColor(0, 0, 0, 38)};

const Theme* current = &darkTheme;

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.raised, colours.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    palette.setColor(QPalette::Base, colours.field);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::ToolTipBase, colours.raised);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::PlaceholderText, colours.faint);
    palette.setColor(QPalette::Link, &colours == &darkTheme ? colours.accent.lighter(135) : colours.accent);
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] :
         {std::pair("@window", colours.window), std::pair("@panel", colours.panel), std::pair("@field", colours.field),
          std::pair("@raised", colours.raised), std::pair("@line", colours.line), std::pair("@text", colours.text),
          std::pair("@dim", colours.dim), std::pair("@faint", colours.faint), std::pair("@accent", colours.accent),
          std::pair("@selection", colours.selection), std::pair("@error", colours.error),
          std::pair("@warning", colours.warning), std::pair("@record", colours.record)})
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

const Theme& theme() {
    return *current;
}

void applyTheme(bool light) {
    current = light ? &lightTheme : &darkTheme;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(QStyleFactory::create("Fusion"));
        if (QFontDatabase::hasFamily("Inter"))
            QApplication::setFont(QFont("Inter", 9));
    }
    QApplication::setPalette(paletteOf(*current));
    qApp->setStyleSheet(styleSheetOf(*current));
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

glm::vec4 toColour(const QColor& colour) {
    return {colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF()};
}

QColor axisColour(int axis) {
    constexpr std::array<QRgb, 3> colours{0xf0564f, 0x74c648, 0x4a8ff5};
    return colours.at(static_cast<std::size_t>(axis));
}

} // namespace playset
