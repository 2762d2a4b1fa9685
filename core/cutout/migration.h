#pragma once

#include "core/cutout/cutout.h"

namespace playset {

inline constexpr const char* descriptorKind = "CharacterDescriptor";
inline constexpr SchemaVersion plainSchema{0, 3, 0};
/// Adds `origin`, `nesting` and `rest_rotation`.
inline constexpr SchemaVersion latestSchema{0, 4, 0};

/// 0.3.0 if the descriptor states none, and nothing if what it states is no version.
std::optional<SchemaVersion> statedVersion(const Json& descriptor);
std::string spelling(const SchemaVersion& version);

/// A descriptor of that version in the words of 0.3.0. What a step does not understand, it leaves as it is.
Json migrated(Json descriptor, const SchemaVersion& version);

} // namespace playset
