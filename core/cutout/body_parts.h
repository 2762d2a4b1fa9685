#pragma once

#include <glm/vec2.hpp>

#include <span>
#include <string>

namespace playset {

/// What the name of a drawing says about where it belongs. Points are fractions of a painted box, for the left side.
struct BodyPart {
    const char* name = "";
    /// Other words for it, with a space on both sides of each.
    const char* synonyms = "";
    /// What it is joined to. If the character lacks that, what that is joined to.
    const char* parent = "";
    glm::dvec2 pivot{0.5};
    glm::dvec2 onParent{0.5};
    double drawOrder = 0;
    bool hasSides = false;
    /// It lies on the head, and has no bone.
    bool isFace = false;
};

/// Parents come first.
std::span<const BodyPart> bodyParts();
/// Null if the word names none.
const BodyPart* findBodyPart(std::string_view word);

struct PartName {
    /// Null if it is not known.
    const BodyPart* part = nullptr;
    /// 'l', 'r' or 0.
    char side = 0;
    /// What tells it apart from others in its slot, such as "closed".
    std::string variant;
    /// By the names that the rules give a meaning, such as "left_eye".
    std::string slot;
};

PartName parsePartName(std::string_view name);
std::string slotNameOf(const BodyPart& part, char side);

} // namespace playset
