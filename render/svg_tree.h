#pragma once

#include "core/base/diagnostic.h"

#include <QMap>
#include <QRectF>
#include <QString>
#include <glm/vec2.hpp>
#include <tl/expected.hpp>

class QXmlStreamReader;

namespace playset {

/// An element of an SVG, or a run of text. Names keep their prefixes.
struct SvgNode {
    /// Empty for text.
    QString name;
    QMap<QString, QString> attributes;
    std::vector<SvgNode> children;
    QString text;

    [[nodiscard]] QString localName() const { return name.section(':', -1); }
    /// In UTF-8.
    [[nodiscard]] std::string markup() const;
};

/// Gives a new reader the file, however it was saved. Names keep their prefixes.
void feedSvg(QXmlStreamReader& reader, std::string_view bytes);

/// Entities are expanded; comments, the doctype and processing instructions are dropped. Opens no file.
/// A problem's message is a clause.
tl::expected<SvgNode, Problem> parseSvg(std::string_view bytes);

/// Makes a root fit to be placed within another document, where it takes up `size`.
void pinSize(SvgNode& root, const glm::dvec2& size);
/// A document that shows only `window` of some markup.
std::string svgWindow(std::string_view content, const QRectF& window);

} // namespace playset
