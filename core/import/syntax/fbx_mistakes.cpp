#include "core/import/plain_text.h"
#include "core/import/syntax/mistakes.h"
#include "core/import/syntax/token_reader.h"

namespace playset {
namespace {

/// Whether the token is a name with its colon.
bool atKey(const TokenReader& reader) {
    const std::string_view rest = reader.rest();
    return !reader.atEnd() && !reader.atMark() && !reader.atQuote() && rest[rest.find_first_not_of(" \t")] == ':';
}

/// Flags are single letters, an array's length follows a star, and Windows writes NaN as “1.#IND”.
bool isValue(std::string_view word, bool allowsFlags) {
    return word.starts_with('"') || (allowsFlags && word.size() == 1) ||
           numberIn(word.substr(word.starts_with('*') ? 1 : 0)) || word.find(".#") != std::string_view::npos;
}

void readValue(TokenReader& reader, bool allowsFlags) {
    if (reader.atMark() || atKey(reader) || !isValue(reader.peek(), allowsFlags))
        reader.refuse(Core::tr("a number or text in quotes"));
    reader.take();
}

bool atValuesEnd(const TokenReader& reader) {
    return reader.atEnd() || reader.peek() == "{" || reader.peek() == "}" || atKey(reader);
}

void readValues(TokenReader& reader, bool allowsFlags) {
    if (atValuesEnd(reader))
        return;
    // Some exporters leave out the comma between two lines.
    for (readValue(reader, allowsFlags); !atValuesEnd(reader); readValue(reader, allowsFlags))
        if (!reader.skip(",") && !reader.startsLine())
            reader.refuse(Core::tr("a comma"));
}

void readElement(TokenReader& reader) {
    if (!atKey(reader))
        reader.refuse(Core::tr("a name with a colon"));
    const std::string_view key = reader.take();
    reader.take();
    // An embedded picture has a comma before its text, and may have one after it.
    while (key == "Content" && (reader.peek() == "," || reader.atQuote()))
        reader.take();
    // Arrays, properties and connections have no flags.
    readValues(reader, key.size() > 1);
    if (reader.peek() == "{")
        reader.openBrace();
}

} // namespace

std::optional<Problem> findFbxMistake(std::string_view text) {
    TokenReader reader(text, {.format = "FBX", .marks = "{}:,", .comment = ";", .hasQuotes = true});
    while (!reader.atEnd())
        if (!reader.closeBrace())
            readElement(reader);
    return reader.finish();
}

} // namespace playset
