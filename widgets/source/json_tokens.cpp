#include "widgets/source/json_tokens.h"

#include "core/base/json.h"

namespace playset {
namespace {

qsizetype endOfString(QStringView text, qsizetype start) {
    qsizetype end = start + 1;
    while (end < text.size() && text[end] != '"' && text[end] != '\n')
        end += text[end] == '\\' ? 2 : 1;
    return std::min(end + 1, text.size());
}

qsizetype endOfComment(QStringView text, qsizetype start) {
    const QStringView closing = text[start + 1] == '/' ? QStringView(u"\n") : QStringView(u"*/");
    const qsizetype end = text.indexOf(closing, start + 2);
    return end < 0 ? text.size() : end + closing.size();
}

std::string unquoted(QStringView token) {
    if (!token.contains('\\'))
        return token.mid(1, token.size() - 2).toString().toStdString();
    Diagnostics ignored;
    const auto json = parseJson(token.toString().toStdString(), Reporter(ignored, {}));
    return json && json->string() != nullptr ? *json->string() : std::string();
}

} // namespace

std::vector<JsonToken> tokenizeJson(QStringView text) {
    using enum JsonToken::Kind;
    const auto isWordLetter = [](QChar letter) {
        return letter.isLetterOrNumber() || QStringView(u"+-.").contains(letter);
    };
    std::vector<JsonToken> tokens;
    for (qsizetype start = 0, end = 0; start < text.size(); start = end) {
        end = start + 1;
        JsonToken::Kind kind = Mark;
        if (text[start] == '"') {
            kind = String;
            end = endOfString(text, start);
        } else if (text.mid(start).startsWith(u"//") || text.mid(start).startsWith(u"/*")) {
            kind = Comment;
            end = endOfComment(text, start);
        } else if (isWordLetter(text[start])) {
            kind = Literal;
            end = std::find_if_not(text.begin() + start, text.end(), isWordLetter) - text.begin();
        } else if (text[start] == ':' && !tokens.empty() && tokens.back().kind == String) {
            tokens.back().kind = Key;
        }
        if (!text[start].isSpace())
            tokens.push_back({kind, start, end - start});
    }
    return tokens;
}

PointerPositions::PointerPositions(const QString& text) {
    struct Open {
        std::string pointer;
        bool isList = false;
        std::size_t count = 0;
    };
    std::vector<Open> open;
    std::string current;
    for (const JsonToken& token : tokenizeJson(text)) {
        const QChar first = text[token.start];
        const bool opens = first == '{' || first == '[';
        const bool isValue = opens || token.kind == JsonToken::Kind::String || token.kind == JsonToken::Kind::Literal;
        if (!open.empty() && token.kind == JsonToken::Kind::Key)
            current = open.back().pointer + pointerStep(unquoted(QStringView(text).mid(token.start, token.length)));
        else if (!open.empty() && isValue && open.back().isList)
            current = open.back().pointer + pointerStep(std::to_string(open.back().count++));
        positions_.try_emplace(current, token.start);
        if (opens && open.size() < 200)
            open.push_back({current, first == '['});
        else if ((first == '}' || first == ']') && !open.empty())
            open.pop_back();
    }
}

qsizetype PointerPositions::find(std::string pointer) const {
    while (!positions_.contains(pointer) && pointer.find('/') != std::string::npos)
        pointer.resize(pointer.rfind('/'));
    return positions_.contains(pointer) ? positions_.at(pointer) : 0;
}

} // namespace playset
