#pragma once

#include "core/base/code.h"
#include "core/base/resource_id.h"
#include "core/base/text.h"

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace playset {

enum class Severity : std::uint8_t { Warning, Error };

/// Something wrong, before it is known where.
struct Problem {
    Code code = Code::Syntax;
    Text message;
    Severity severity = Severity::Error;
    /// Counted from 1, in a syntax error. Other problems have 0, and a pointer.
    std::size_t line = 0;

    bool operator==(const Problem&) const = default;
};

struct Diagnostic : Problem {
    std::filesystem::path file; ///< Empty in a draft that was never saved.
    std::string pointer;        ///< A JSON pointer into `file`.
    ResourceId resource = ResourceId::None;

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

bool hasErrors(const Diagnostics& diagnostics);
void append(Diagnostics& to, const Diagnostics& more);
/// Keeps the first of equal diagnostics, which arise when two resources share a dependency.
void removeRepeats(Diagnostics& diagnostics);
/// One line: "moves.animset: /definition/model: error: … [unknown-asset]".
std::string describe(const Diagnostic& diagnostic, const Text::Translator& translate = {});

/// Everything there is to say about an input, and its result unless an error is among that.
template <class Value>
struct Verdict {
    std::shared_ptr<const Value> value;
    Diagnostics diagnostics;
};

/// Files diagnostics at one place in one file. The list must outlive the reporter.
class Reporter {
public:
    Reporter(Diagnostics& list, std::filesystem::path file, ResourceId resource = ResourceId::None);

    [[nodiscard]] Reporter at(std::string_view key) const;
    [[nodiscard]] Reporter at(std::size_t index) const;

    void report(Problem problem) const;
    void error(Code code, Text message) const { report({code, std::move(message), Severity::Error}); }
    void warning(Code code, Text message) const { report({code, std::move(message), Severity::Warning}); }

    /// Whether the list holds any error, from this place or another.
    [[nodiscard]] bool failed() const { return hasErrors(*list_); }
    [[nodiscard]] const std::filesystem::path& file() const { return *file_; }
    [[nodiscard]] const std::string& pointer() const { return pointer_; }

private:
    Diagnostics* list_;
    std::shared_ptr<const std::filesystem::path> file_;
    std::string pointer_;
    ResourceId resource_;
};

/// A key as one step of a JSON pointer, slash included.
std::string pointerStep(std::string_view key);
/// Whether `pointer` is `ancestor` or lies beneath it.
bool pointerIsWithin(std::string_view pointer, std::string_view ancestor);

} // namespace playset
