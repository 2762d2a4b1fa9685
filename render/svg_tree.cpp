#include "render/svg_tree.h"

#include "core/base/encoding.h"
#include "core/base/xml_text.h"

#include <QXmlStreamReader>

namespace playset {
namespace {

constexpr int deepestNesting = 200;

void addText(SvgNode& parent, QStringView text) {
    if (parent.children.empty() || !parent.children.back().name.isEmpty())
        parent.children.emplace_back();
    parent.children.back().text += text;
}

/// False if it is nested too deeply.
bool readElement(QXmlStreamReader& reader, SvgNode& element, int depth) {
    element.name = reader.qualifiedName().toString();
    for (const QXmlStreamAttribute& attribute : reader.attributes())
        element.attributes[attribute.qualifiedName().toString()] = attribute.value().toString();
    while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::EndElement) {
        if (reader.isCharacters())
            addText(element, reader.text());
        else if (reader.isStartElement() &&
                 (depth == deepestNesting || !readElement(reader, element.children.emplace_back(), depth + 1)))
            return false;
    }
    return true;
}

void write(const SvgNode& node, QString& out) {
    if (node.name.isEmpty()) {
        out += node.text.toHtmlEscaped();
        return;
    }
    out += '<' + node.name;
    for (const auto& [name, value] : node.attributes.asKeyValueRange())
        out += ' ' + name + "=\"" + value.toHtmlEscaped() + '"';
    out += '>';
    for (const SvgNode& child : node.children)
        write(child, out);
    out += "</" + node.name + '>';
}

} // namespace

std::string SvgNode::markup() const {
    QString out;
    write(*this, out);
    return out.toStdString();
}

void feedSvg(QXmlStreamReader& reader, std::string_view bytes) {
    reader.setNamespaceProcessing(false);
    const std::string text = withoutLateDeclaration(decodeText(bytes));
    // Qt heeds the declared encoding only for bytes. A file that was saved again in Unicode still names its old one.
    if (isUtf8(text))
        reader.addData(QString::fromStdString(text));
    else
        reader.addData(QByteArray::fromStdString(text));
}

tl::expected<SvgNode, Problem> parseSvg(std::string_view bytes) {
    QXmlStreamReader reader;
    feedSvg(reader, bytes);
    SvgNode root;
    if (reader.readNextStartElement() && !readElement(reader, root, 1))
        return tl::make_unexpected(
            Problem{Code::Limit, Core::tr("its elements are nested more than %1 deep").arg(deepestNesting)});
    if (reader.hasError())
        return tl::make_unexpected(
            Problem{Code::Syntax, Core::tr("its XML is broken at line %1, column %2 (%3)")
                                      .arg(reader.lineNumber(), std::max<qint64>(reader.columnNumber(), 1),
                                           reader.errorString().toStdString())});
    return root;
}

void pinSize(SvgNode& root, const glm::dvec2& size) {
    root.attributes.remove("x");
    root.attributes.remove("y");
    root.attributes["width"] = QString::number(size.x, 'g', 10);
    root.attributes["height"] = QString::number(size.y, 'g', 10);
}

std::string svgWindow(std::string_view content, const QRectF& window) {
    const std::string width = formatNumber(window.width());
    const std::string height = formatNumber(window.height());
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='" + width +
           "' height='" + height + "' viewBox='" + formatNumber(window.x()) + ' ' + formatNumber(window.y()) + ' ' +
           width + ' ' + height + "'>" + std::string(content) + "</svg>\n";
}

} // namespace playset
