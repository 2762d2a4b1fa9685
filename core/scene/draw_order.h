#pragma once

#include "core/scene/edits.h"

/// The stage paints entities as the scene lists them, so their order in that list is their draw order.
namespace playset {

/// The entities that share its parent, itself included, as listed.
std::vector<std::size_t> siblingsOf(const Scene& scene, std::size_t entity);

/// The sibling that the entities would pass in one step toward the end of the list, or toward its start. Nothing if
/// there is none, or if they are not all siblings.
std::optional<std::size_t> siblingToPass(const Scene& scene, const Indices& entities, bool later);

/// Lists the entities just before `anchor`, or just after. Descendants stay with both, and `entities` follows.
Scene listBeside(Scene scene, Indices& entities, std::size_t anchor, bool later);

} // namespace playset
