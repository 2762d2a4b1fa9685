#pragma once

#include <array>
#include <cstdint>

namespace playset {

/// The kind of a diagnostic. Its spelling is a promise to scripts, and its topic in docs/diagnostics.md.
enum class Code : std::uint8_t {
    MissingFile,
    UnreadableFile,
    UnwritableFile,
    PathCase,
    RemoteReference,
    UnknownFormat,
    NewerVersion,
    EmptyFile,
    Syntax,
    DuplicateKey,
    Comments,
    Limit,
    MissingField,
    UnknownField,
    WrongType,
    OutOfRange,
    Unsupported,
    DamagedModel,
    MissingTexture,
    UnknownAsset,
    WrongAssetKind,
    NotAnimated,
    Cycle,
    EmptyName,
    DuplicateName,
    UnknownName,
    AmbiguousName,
    ConflictingFields,
    BoneNotAnimated,
    ClipLeftOut,
    SetDoesNotFit,
    Cancelled,
    NoOpenGl,
};

inline constexpr std::array codeSpellings{
    "missing-file",
    "unreadable-file",
    "unwritable-file",
    "path-case",
    "remote-reference",
    "unknown-format",
    "newer-version",
    "empty-file",
    "syntax",
    "duplicate-key",
    "comments",
    "limit",
    "missing-field",
    "unknown-field",
    "wrong-type",
    "out-of-range",
    "unsupported",
    "damaged-model",
    "missing-texture",
    "unknown-asset",
    "wrong-asset-kind",
    "not-animated",
    "cycle",
    "empty-name",
    "duplicate-name",
    "unknown-name",
    "ambiguous-name",
    "conflicting-fields",
    "bone-not-animated",
    "clip-left-out",
    "set-does-not-fit",
    "cancelled",
    "no-opengl",
};
static_assert(codeSpellings.size() == static_cast<std::size_t>(Code::NoOpenGl) + 1);

constexpr const char* spelling(Code code) {
    return codeSpellings[static_cast<std::size_t>(code)];
}

} // namespace playset
