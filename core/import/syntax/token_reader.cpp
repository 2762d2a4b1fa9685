#include "core/import/syntax/token_reader.h"

#include "core/base/encoding.h"
#include "core/base/syntax_error.h"
#include "core/import/plain_text.h"

#include <cmath>

namespace playset {

Text misplaced(const Text& wanted, std::string_view found) {
    constexpr std::size_t longestQuote = 40;
    return Core::tr("%1 belongs here, not “%2”").arg(wanted, validUtf8(found.substr(0, longestQuote)));
}

TokenReader::TokenReader(std::string_view text, const Lexicon& lexicon) : text_(text), lexicon_(lexicon) {
    for (const std::string_view letters : {blanks, lexicon_.marks})
        for (const char letter : letters)
            partsWords_.set(static_cast<unsigned char>(letter));
    scanFrom(0);
}

bool TokenReader::atMark() const {
    return token_.size() == 1 && partsWords(token_.front());
}

std::size_t TokenReader::offsetOf(std::string_view token) const {
    return static_cast<std::size_t>(std::to_address(token.begin()) - std::to_address(text_.begin()));
}

void TokenReader::scanFrom(std::size_t offset) {
    std::size_t start = text_.find_first_not_of(blanks, offset);
    const auto isComment = [this](std::size_t at) {
        return text_[at] == lexicon_.comment[0] && text_.substr(at).starts_with(lexicon_.comment);
    };
    while (start != std::string_view::npos && (isComment(start) || (lexicon_.hasHashComments && text_[start] == '#')))
        start = text_.find_first_not_of(blanks, text_.find('\n', start));
    startsLine_ = offset == 0 || text_.substr(offset, start - offset).find('\n') != std::string_view::npos;
    if (start == std::string_view::npos) {
        token_ = text_.substr(text_.find_last_not_of(blanks) + 1, 0);
        return;
    }
    std::size_t end = start + 1;
    const bool isQuoted = lexicon_.hasQuotes && text_[start] == '"';
    if (isQuoted)
        end = text_.find_first_of("\"\n", end) + 1;
    else if (!partsWords(text_[start]))
        while (!partsWords(text_[end]) && !isComment(end))
            ++end;
    token_ = text_.substr(start, end - start);
    if (isQuoted && token_.back() != '"')
        fail(token_, Core::tr("a closing quote is missing"));
}

std::string_view TokenReader::take() {
    const std::string_view taken = token_;
    if (!atEnd())
        scanFrom(offsetOf(taken) + taken.size());
    return taken;
}

bool TokenReader::skip(std::string_view word) {
    const bool isThere = token_ == word || (token_.size() == word.size() && foldCase(token_) == foldCase(word));
    if (isThere)
        take();
    return isThere;
}

void TokenReader::expect(std::string_view word) {
    if (!skip(word))
        refuse(Core::tr("“%1”").arg(word));
}

std::size_t TokenReader::takeCount() {
    const double number = numberIn(token_).value_or(-1);
    const bool isCount = number >= 0 && number < 1e15 && number == std::trunc(number);
    if (!isCount)
        refuse(Core::tr("a whole number"));
    take();
    return isCount ? static_cast<std::size_t>(number) : 0;
}

void TokenReader::openBrace() {
    openBraces_.push_back(offsetOf(token_));
    expect("{");
}

bool TokenReader::closeBrace() {
    if (token_ != "}")
        return false;
    if (openBraces_.empty())
        fail(token_, Core::tr("this brace closes none that is open"));
    else
        openBraces_.pop_back();
    take();
    return true;
}

void TokenReader::refuse(const Text& wanted) {
    fail(token_, atEnd() ? Core::tr("the file ends where %1 belongs, and may be cut short").arg(wanted)
                         : misplaced(wanted, token_));
}

void TokenReader::fail(std::string_view token, const Text& cause) {
    if (!mistake_)
        mistake_ = syntaxError(lexicon_.format, placeIn(text_, offsetOf(token)), cause);
    token_ = token_.substr(0, 0);
}

std::optional<Problem> TokenReader::finish() {
    if (!openBraces_.empty())
        fail(token_, Core::tr("the file ends before the brace of line %1 is closed, and may be cut short")
                         .arg(placeIn(text_, openBraces_.back()).line));
    return mistake_;
}

} // namespace playset
