#include "core/path/path_scanner.h"

#include "core/base/encoding.h"
#include "core/base/field.h"

#include <charconv>

namespace playset {
namespace {

constexpr std::string_view svgLetters = "ZHVMLTQSCAzhvmltqsca";

std::size_t numberCount(char letter) {
    constexpr std::array<std::size_t, 10> counts{0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
    return counts.at(svgLetters.find(letter) % counts.size());
}

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

} // namespace

void PathScanner::fail(std::size_t offset, const Text& cause, Code code) {
    if (!error_)
        error_ = {offset, {code, Core::tr("The path has a mistake at offset %1. %2").arg(offset, cause)}};
}

bool PathScanner::atNumber() const {
    return isDigit(peek()) || peek() == '.' || peek() == '-' || peek() == '+';
}

Text PathScanner::found() const {
    if (offset_ >= text_.size())
        return Core::tr("the end");
    std::size_t end = offset_ + 1;
    while (end < text_.size() && !startsLetter(text_[end]))
        ++end;
    return Core::tr("“%1”").arg(validUtf8(text_.substr(offset_, end - offset_)));
}

void PathScanner::skipSpace() {
    offset_ = std::min(text_.find_first_not_of(" \t\r\n\f", offset_), text_.size());
}

bool PathScanner::skipSeparator() {
    skipSpace();
    if (peek() != ',')
        return false;
    ++offset_;
    skipSpace();
    return true;
}

void PathScanner::readLetter(Command& command) {
    command.letter = peek();
    if (svgLetters.find(peek()) == std::string_view::npos)
        fail(offset_, Core::tr("A command belongs there, not %1.").arg(found()));
    else if (letters_.find(peek()) == std::string_view::npos)
        fail(offset_,
             Core::tr("%1 is not allowed. A path has only the absolute commands M, L, H, V, Q, C and Z.").arg(found()));
    else if (!previous_ && command.absolute() != 'M')
        fail(offset_, Core::tr("A path starts with M, not with %1.").arg(found()));
    ++offset_;
    skipSpace();
}

double PathScanner::readNumber(char letter) {
    const std::size_t start = offset_;
    const std::size_t digits = start + (peek() == '+' || peek() == '-' ? 1 : 0);
    const char* end = text_.data() + text_.size();
    double number = 0;
    // from_chars would also take "inf", "nan" and a second sign.
    const bool hasDigits = digits < text_.size() && (isDigit(text_[digits]) || text_[digits] == '.');
    const auto read = hasDigits ? std::from_chars(&text_[digits], end, number)
                                : std::from_chars_result{end, std::errc::invalid_argument};
    if (read.ec == std::errc::invalid_argument) {
        fail(start, Core::tr("“%1” needs another number, not %2.").arg(std::string(1, letter), found()));
        return 0;
    }
    offset_ = static_cast<std::size_t>(read.ptr - text_.data());
    const std::string_view written = text_.substr(digits, offset_ - digits);
    const bool isTiny = written.find("e-") != std::string_view::npos || written.find("E-") != std::string_view::npos;
    if ((read.ec == std::errc::result_out_of_range && !isTiny) || number > largestFloat)
        fail(start, Core::tr("The number is too large. It must fit 32 bits."), Code::OutOfRange);
    return text_[start] == '-' ? -number : number;
}

double PathScanner::readFlag() {
    if (peek() == '0' || peek() == '1')
        return text_[offset_++] == '1' ? 1 : 0;
    fail(offset_, Core::tr("An arc's flag is 0 or 1, not %1.").arg(found()));
    return 0;
}

std::optional<PathScanner::Command> PathScanner::next() {
    skipSpace();
    const char previous = previous_.value_or('Z');
    const bool canRepeat = numberCount(previous) > 0;
    const bool repeats = canRepeat && (skipSeparator() || atNumber());
    if (error_ || (!repeats && offset_ >= text_.size()))
        return std::nullopt;
    Command command{previous, offset_};
    if (!repeats)
        readLetter(command);
    else if (command.absolute() == 'M')
        command.letter = command.isRelative() ? 'l' : 'L';
    for (std::size_t i = 0; !error_ && i < numberCount(command.letter); ++i) {
        if (i > 0)
            skipSeparator();
        const bool isFlag = command.absolute() == 'A' && (i == 3 || i == 4);
        command.numbers.at(i) = isFlag ? readFlag() : readNumber(command.letter);
    }
    previous_ = command.letter;
    return error_ ? std::nullopt : std::optional(command);
}

} // namespace playset
