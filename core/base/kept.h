#pragma once

#include "core/base/json.h"

namespace playset {

/// A field that the typed record could not take: unknown, rejected, or required and missing.
struct KeptField {
    std::string key;
    std::optional<Json> value; ///< Nothing if the field was missing.
    std::optional<Problem> problem;

    bool operator==(const KeptField&) const = default;
};

/// What a record holds verbatim, so that a file with mistakes opens and saves whole.
/// The problems travel with it: they are reported by every `prepare` until the field is edited.
struct Kept {
    std::vector<KeptField> fields;
    /// What stood in the record's place, if that was no JSON object.
    std::optional<Json> whole;

    /// Whether the record's typed value of `key` is a mere stand-in, which needs no checking.
    [[nodiscard]] bool holds(std::string_view key) const;
    /// Called when a field is edited: the typed value counts from now on.
    void release(std::string_view key);
    void report(const Reporter& reporter) const;

    bool operator==(const Kept&) const = default;
};

} // namespace playset
