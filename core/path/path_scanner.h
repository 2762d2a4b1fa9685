#pragma once

#include "core/path/path_text.h"

#include <span>

namespace playset {

/// Cuts SVG path data into commands. After an error it gives no more.
class PathScanner {
public:
    struct Command {
        /// As written. Where numbers follow on without one it is the letter before, or after a move that of a line.
        char letter = 'M';
        std::size_t offset = 0;
        std::array<double, 7> numbers{};

        [[nodiscard]] bool isRelative() const { return letter >= 'a'; }
        [[nodiscard]] char absolute() const { return isRelative() ? static_cast<char>(letter - 'a' + 'A') : letter; }
    };

    /// A command of SVG that is not among `letters` is an error.
    PathScanner(std::string_view text, std::string_view letters) : text_(text), letters_(letters) {}

    std::optional<Command> next();
    /// Only the first failure counts.
    void fail(std::size_t offset, const Text& cause, Code code = Code::Syntax);
    [[nodiscard]] const std::optional<PathError>& error() const { return error_; }

private:
    [[nodiscard]] char peek() const { return offset_ < text_.size() ? text_[offset_] : '\0'; }
    [[nodiscard]] bool atNumber() const;
    [[nodiscard]] Text found() const;
    void skipSpace();
    /// Returns whether it held a comma.
    bool skipSeparator();
    void readLetter(Command& command);
    double readNumber(char letter);
    double readFlag();

    std::string_view text_;
    std::string_view letters_;
    std::size_t offset_ = 0;
    std::optional<char> previous_;
    std::optional<PathError> error_;
};

} // namespace playset
