#pragma once

#include "core/base/diagnostic.h"

#include <bitset>
#include <optional>

namespace playset {

/// The cause of a syntax error: what belongs at a place, and the word that is there.
Text misplaced(const Text& wanted, std::string_view found);

/// How a format's text falls into tokens, beyond white space.
struct Lexicon {
    std::string_view format;
    /// Each is a token of its own.
    std::string_view marks;
    /// Outside quotes, it hides the rest of its line.
    std::string_view comment;
    /// So does “#”, but not within a word.
    bool hasHashComments = false;
    bool hasQuotes = false;
};

/// Goes through a text up to its first mistake. From then on it is at the end, so that a grammar need not look back.
class TokenReader {
public:
    /// The text ends with a line feed, and outlives the reader.
    TokenReader(std::string_view text, const Lexicon& lexicon);

    /// Empty at the end. Text in quotes is one token, with its quotes.
    [[nodiscard]] std::string_view peek() const { return token_; }
    [[nodiscard]] bool atEnd() const { return token_.empty(); }
    [[nodiscard]] bool atMark() const;
    [[nodiscard]] bool atQuote() const { return token_.starts_with('"'); }
    [[nodiscard]] bool startsLine() const { return startsLine_; }
    /// The text after the token.
    [[nodiscard]] std::string_view rest() const { return text_.substr(offsetOf(token_) + token_.size()); }

    std::string_view take();
    /// Takes the token if it is this one, in any letter case.
    bool skip(std::string_view word);
    void expect(std::string_view word);
    /// A whole number that is not negative.
    std::size_t takeCount();

    void openBrace();
    /// Takes the token if it is a closing brace.
    bool closeBrace();
    [[nodiscard]] std::size_t depth() const { return openBraces_.size(); }

    /// Fails at the token, in whose place `wanted` belongs.
    void refuse(const Text& wanted);
    /// Fails at a token of the text.
    void fail(std::string_view token, const Text& cause);
    /// The first mistake, which may be a brace that is still open.
    std::optional<Problem> finish();

private:
    [[nodiscard]] std::size_t offsetOf(std::string_view token) const;
    [[nodiscard]] bool partsWords(char letter) const { return partsWords_[static_cast<unsigned char>(letter)]; }
    void scanFrom(std::size_t offset);

    std::string_view text_;
    Lexicon lexicon_;
    std::bitset<256> partsWords_;
    std::string_view token_;
    bool startsLine_ = true;
    std::vector<std::size_t> openBraces_;
    std::optional<Problem> mistake_;
};

} // namespace playset
