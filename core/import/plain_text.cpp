#include "core/import/plain_text.h"

#include "core/base/encoding.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <charconv>

namespace playset {
namespace {

/// Text that went through a web page has no-break spaces. Between quotes, one is part of a name.
std::string withPlainSpaces(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    std::string plain;
    plain.reserve(text.size() + 1);
    bool isQuoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        isQuoted = text[i] != '\n' && isQuoted != (text[i] == '"');
        const bool isSpace = !isQuoted && text.substr(i).starts_with(noBreakSpace);
        plain += isSpace ? ' ' : text[i];
        i += isSpace ? 1 : 0;
    }
    return plain;
}

/// XML may name its encoding. One that was saved again in UTF-8 or UTF-16 still names the old one.
std::string inDeclaredEncoding(std::string text) {
    constexpr std::size_t longestDeclaration = 200;
    if (!text.starts_with("<?xml") || isUtf8(text))
        return text;
    const QRegularExpression declaration(R"(^[^>]*encoding\s*=\s*["']([\w.:-]+))");
    const QString start = QString::fromStdString(text.substr(0, longestDeclaration));
    const QByteArray name = declaration.match(start).captured(1).toLatin1();
    QStringDecoder decoder(name.constData());
    const bool isCodePage = !name.isEmpty() && !name.toLower().startsWith("utf") && decoder.isValid();
    return isCodePage ? QString(decoder.decode(text)).toStdString() : text;
}

} // namespace

std::string plainText(std::string_view bytes) {
    std::string text = inDeclaredEncoding(decodeText(bytes));
    text.resize(text.find_last_not_of(std::string_view("\x1A\0", 2)) + 1);
    for (std::size_t i = 0; i < text.size(); ++i)
        if (text[i] == '\r')
            text[i] = text[i + 1] == '\n' ? ' ' : '\n';
    return (text.find('\xA0') != std::string::npos ? withPlainSpaces(text) : text) + '\n';
}

std::optional<double> numberIn(std::string_view word) {
    std::string digits(word.substr(word.starts_with('+') ? 1 : 0));
    std::ranges::replace(digits, ',', '.');
    double value = 0;
    const char* end = digits.data() + digits.size();
    const bool isNumber = std::from_chars(digits.data(), end, value) == std::from_chars_result{end, {}};
    return isNumber ? std::optional(value) : std::nullopt;
}

} // namespace playset
