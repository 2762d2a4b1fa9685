#include "widgets/path_editor/svg_figures.h"

#include "core/base/field.h"
#include "core/path/contour.h"
#include "core/path/path_text.h"
#include "core/workspace/qt_text.h"
#include "render/svg_tree.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace playset {

namespace {

constexpr int decimals = 4;

std::vector<double> numbersIn(QStringView text) {
    static const QRegularExpression number(R"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)");
    std::vector<double> numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(text.toString()))
        numbers.push_back(match.captured().toDouble());
    return numbers;
}

glm::dmat3 affine(double a, double b, double c, double d, double e = 0, double f = 0) {
    return {a, b, 0, c, d, 0, e, f, 1};
}

glm::dmat3 transformStep(const QString& name, std::vector<double> n) {
    if (name == "scale" && n.size() == 1)
        n.push_back(n[0]);
    n.resize(6);
    const double angle = glm::radians(n[0]);
    if (name == "matrix")
        return affine(n[0], n[1], n[2], n[3], n[4], n[5]);
    if (name == "translate")
        return affine(1, 0, 0, 1, n[0], n[1]);
    if (name == "scale")
        return affine(n[0], 0, 0, n[1]);
    if (name == "rotate")
        return affine(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle), n[1], n[2]) *
               affine(1, 0, 0, 1, -n[1], -n[2]);
    return name == "skewX" ? affine(1, 0, std::tan(angle), 1) : affine(1, std::tan(angle), 0, 1);
}

glm::dmat3 transformOf(const QXmlStreamAttributes& attributes) {
    static const QRegularExpression step(R"((matrix|translate|scale|rotate|skewX|skewY)\s*\(([^)]*)\))");
    glm::dmat3 matrix(1);
    for (const QRegularExpressionMatch& match : step.globalMatch(attributes.value("transform").toString()))
        matrix *= transformStep(match.captured(1), numbersIn(match.captured(2)));
    return matrix;
}

/// From the view box to pixels, so that the figure is as large as the drawing is shown.
glm::dmat3 viewportOf(const QXmlStreamAttributes& attributes) {
    const std::vector<double> box = numbersIn(attributes.value("viewBox"));
    if (box.size() != 4 || box[2] <= 0)
        return affine(1, 0, 0, 1);
    const QStringView width = attributes.value("width").trimmed();
    double pixels = numbersIn(width).empty() || width.endsWith('%') ? box[2] : numbersIn(width).front();
    for (const auto& [unit, size] : {std::pair(u"mm", 96 / 25.4), std::pair(u"cm", 96 / 2.54), std::pair(u"in", 96.0),
                                     std::pair(u"pt", 96 / 72.0)})
        pixels *= width.endsWith(unit) ? size : 1;
    const double scale = pixels / box[2];
    return affine(scale, 0, 0, scale, -box[0] * scale, -box[1] * scale);
}

bool isUnseen(QStringView element, const QXmlStreamAttributes& attributes) {
    return QStringList{"defs", "clipPath", "mask", "marker", "pattern", "symbol"}.contains(element) ||
           attributes.value("display") == u"none" ||
           attributes.value("style").toString().remove(' ').contains("display:none");
}

/// Empty for an element that is no figure.
QString pathDataOf(QStringView element, const QXmlStreamAttributes& attributes) {
    const auto number = [&](const char* key, double fallback = 0) {
        const std::vector<double> numbers = numbersIn(attributes.value(key));
        return numbers.empty() ? fallback : numbers.front();
    };
    const auto data = [](QString pattern, std::initializer_list<double> numbers) {
        for (const double value : numbers)
            pattern = pattern.arg(value, 0, 'g', 15);
        return pattern;
    };
    const double rx = number("rx", number("ry", number("r")));
    const double ry = number("ry", rx);
    if (element == u"polyline" || element == u"polygon")
        return 'M' + attributes.value("points").toString() + (element == u"polygon" ? "Z" : "");
    if (element == u"line")
        return data("M%1,%2 L%3,%4", {number("x1"), number("y1"), number("x2"), number("y2")});
    if (element == u"circle" || element == u"ellipse")
        return data("M%1,%2 A%3,%4 0 0 1 %5,%2 A%3,%4 0 0 1 %1,%2 Z",
                    {number("cx") + rx, number("cy"), rx, ry, number("cx") - rx});
    if (element != u"rect")
        return element == u"path" ? attributes.value("d").toString() : QString();
    const glm::dvec2 size(number("width"), number("height"));
    const glm::dvec2 corner = glm::min(glm::dvec2(rx, ry), size / 2.0);
    const glm::dvec2 side = size - 2.0 * corner;
    return data(
        "M%1,%2 h%3 a%5,%6 0 0 1 %5,%6 v%4 a%5,%6 0 0 1 -%5,%6 h-%3 a%5,%6 0 0 1 -%5,-%6 v-%4 a%5,%6 0 0 1 %5,-%6 Z",
        {number("x") + corner.x, number("y"), side.x, side.y, corner.x, corner.y});
}

} // namespace

tl::expected<std::vector<Figure>, QString> SvgFigures::read(const QByteArray& text) {
    std::vector<Figure> figures;
    QString firstProblem;
    const auto add = [&](const QString& data, const glm::dmat3& matrix) {
        const auto found = readSvgPath(data.toStdString());
        if (!found && firstProblem.isEmpty())
            firstProblem = qt(found.error().problem.message);
        // Read again, since a transform can flatten a figure or throw it too far.
        for (const Figure& figure : found.value_or(std::vector<Figure>()))
            if (const auto placed = readPath(writePath(transformed(figure, matrix, decimals))))
                figures.push_back(*placed);
    };
    if (!text.contains('<'))
        add(QString::fromUtf8(text), glm::dmat3(1));
    QXmlStreamReader reader;
    feedSvg(reader, text.contains('<') ? text.toStdString() : "<svg/>");
    for (std::vector<glm::dmat3> matrices{glm::dmat3(1)}; !reader.atEnd();) {
        reader.readNext();
        const QStringView element = reader.name();
        if (reader.isEndElement()) {
            matrices.pop_back();
        } else if (reader.isStartElement() && isUnseen(element, reader.attributes())) {
            reader.skipCurrentElement();
        } else if (reader.isStartElement()) {
            const QXmlStreamAttributes attributes = reader.attributes();
            matrices.push_back(matrices.back() * transformOf(attributes) *
                               (element == u"svg" ? viewportOf(attributes) : glm::dmat3(1)));
            if (const QString data = pathDataOf(element, attributes); !data.isEmpty())
                add(data, matrices.back());
        }
    }
    if (!figures.empty())
        return figures;
    if (reader.hasError())
        return tl::unexpected(tr("The SVG cannot be read at line %1, column %2: %3")
                                  .arg(QString::number(reader.lineNumber()),
                                       QString::number(std::max<qint64>(reader.columnNumber(), 1)),
                                       reader.errorString()));
    return tl::unexpected(firstProblem.isEmpty() ? tr("The SVG holds no path that has a length.") : firstProblem);
}

} // namespace playset
