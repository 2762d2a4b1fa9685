#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace playset::runtime {

enum class Severity : std::uint8_t { Warning, Error };

/// One thing that is wrong, as `playset validate` reports it.
struct Diagnostic {
    Severity severity = Severity::Error;
    /// Stable from version to version, such as "missing-file".
    std::string code;
    /// In English and UTF-8, as all text here is.
    std::string message;
    std::filesystem::path file;
    /// A JSON pointer into `file`; empty for the whole of it.
    std::string pointer;
};

/// Why something could not be done.
struct Error {
    /// Those of the first error in `diagnostics`.
    std::string code;
    std::string message;
    /// Every error and warning.
    std::vector<Diagnostic> diagnostics;
};

/// A value, or the error in its place. Asking for the one that is not there throws.
template <class Value>
class [[nodiscard]] Result {
public:
    Result(Value value) : state_(std::move(value)) {}
    Result(Error error) : state_(std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }

    const Value& value() const& { return std::get<Value>(state_); }
    Value value() && { return std::get<Value>(std::move(state_)); }
    const Value& operator*() const& { return value(); }
    Value operator*() && { return std::move(*this).value(); }
    const Value* operator->() const { return &value(); }
    const Error& error() const { return std::get<Error>(state_); }

private:
    std::variant<Value, Error> state_;
};

/// Success, or an error.
template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error) : state_(std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }
    const Error& error() const { return std::get<Error>(state_); }

private:
    std::variant<std::monostate, Error> state_;
};

} // namespace playset::runtime
