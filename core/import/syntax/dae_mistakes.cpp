#include "core/base/codec.h"
#include "core/base/syntax_error.h"
#include "core/base/xml_text.h"
#include "core/import/plain_text.h"
#include "core/import/syntax/mistakes.h"
#include "core/import/syntax/token_reader.h"

#include <QXmlStreamReader>

#include <algorithm>
#include <array>
#include <cmath>

namespace playset {
namespace {

/// How many numbers the open element needs at least, if it is one that holds numbers.
std::optional<std::size_t> leastNumbers(const QXmlStreamReader& reader) {
    constexpr auto elements = std::to_array<std::pair<const char*, std::size_t>>({{"float_array", 0},
                                                                                  {"int_array", 0},
                                                                                  {"p", 0},
                                                                                  {"v", 0},
                                                                                  {"vcount", 0},
                                                                                  {"float", 0},
                                                                                  {"color", 3},
                                                                                  {"translate", 3},
                                                                                  {"scale", 3},
                                                                                  {"rotate", 4},
                                                                                  {"lookat", 9},
                                                                                  {"matrix", 16},
                                                                                  {"bind_shape_matrix", 16}});
    for (const auto& [name, count] : elements)
        if (reader.qualifiedName() == QLatin1String(name))
            return count > 0 ? count : reader.attributes().value(QLatin1String("count")).toULongLong();
    return std::nullopt;
}

/// Of the last letter that was read.
TextPlace placeOf(const QXmlStreamReader& reader) {
    return {static_cast<std::size_t>(reader.lineNumber()),
            static_cast<std::size_t>(std::max<qint64>(reader.columnNumber(), 1))};
}

/// Reads the element that has just been opened.
std::optional<Problem> readNumbers(QXmlStreamReader& reader, std::size_t least) {
    const TextPlace tagEnd = placeOf(reader);
    const std::string text = reader.readElementText().toStdString();
    if (reader.hasError())
        return std::nullopt;
    std::size_t count = 0;
    for (std::size_t start = 0; (start = text.find_first_not_of(blanks, start)) != std::string::npos; ++count) {
        const std::string_view word = std::string_view(text).substr(start, text.find_first_of(blanks, start) - start);
        if (!numberIn(word)) {
            const TextPlace within = placeIn(text, start);
            return syntaxError("DAE",
                               {tagEnd.line + within.line - 1, within.column + (within.line == 1 ? tagEnd.column : 0)},
                               misplaced(Core::tr("a number"), word));
        }
        start += word.size();
    }
    if (count >= least)
        return std::nullopt;
    return syntaxError("DAE", tagEnd,
                       Core::tr("this element has too few numbers: %1 in place of %2").arg(count, least));
}

Problem wrongValue(Code code, const TextPlace& place, const char* name, const Text& allowed, const QString& found) {
    const Text fault = wrongType(name, allowed, found.toStdString()).message;
    return {code, Core::tr("Line %1: %2").arg(place.line, fault)};
}

/// assimp takes any other axis for Y, and any other unit as it comes, which would turn or scale the model unnoticed.
std::optional<Problem> readElement(QXmlStreamReader& reader) {
    const TextPlace place = placeOf(reader);
    const QStringView name = reader.qualifiedName();
    if (name == u"extra") {
        // There each exporter has its own elements.
        reader.skipCurrentElement();
    } else if (name == u"up_axis") {
        const QString axis = reader.readElementText().trimmed();
        if (!reader.hasError() && !QStringList{"", "X_UP", "Y_UP", "Z_UP"}.contains(axis))
            return wrongValue(Code::WrongType, place, "up_axis", Core::tr("X_UP, Y_UP or Z_UP"), axis);
    } else if (name == u"unit" && reader.attributes().hasAttribute("meter")) {
        const QString written = reader.attributes().value("meter").trimmed().toString();
        if (const auto metres = numberIn(written.toStdString()); !metres || !std::isnormal(*metres) || *metres < 0)
            return wrongValue(metres ? Code::OutOfRange : Code::WrongType, place, "meter", Core::tr("a number above 0"),
                              written);
    } else if (const auto least = leastNumbers(reader)) {
        return readNumbers(reader, *least);
    }
    return std::nullopt;
}

Text causeOf(const QXmlStreamReader& reader) {
    if (reader.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        return Core::tr("the file ends before all its elements are closed, and may be cut short");
    QString account = reader.errorString();
    account.chop(account.endsWith('.') ? 1 : 0);
    return Core::tr("the XML is broken (%1)").arg(account.toStdString());
}

} // namespace

std::optional<Problem> findDaeMistake(std::string_view text) {
    const std::string_view trimmed = text.substr(0, text.find_last_not_of(blanks) + 1);
    QXmlStreamReader reader(QString::fromStdString(withoutLateDeclaration(withoutXmlComments(trimmed))));
    reader.setNamespaceProcessing(false);
    // COLLADA has no document type, and the entities of one could take long to expand.
    while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::DTD) {
        auto mistake = reader.isStartElement() ? readElement(reader) : std::nullopt;
        if (mistake)
            return mistake;
    }
    return reader.hasError() ? std::optional(syntaxError("DAE", placeOf(reader), causeOf(reader))) : std::nullopt;
}

} // namespace playset
