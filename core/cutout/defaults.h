#pragma once

#include "core/cutout/cutout.h"

/// What a descriptor has where it says nothing. Other programs that read the format assume the same, flaws included.
namespace playset {

/// Names that the rules give a meaning.
inline constexpr const char* rootBoneName = "root";
inline constexpr const char* headBoneName = "head";
inline constexpr const char* defaultSkinName = "default";
inline constexpr const char* visemeSet = "viseme";
inline constexpr const char* eyelidSet = "eyelid";
inline constexpr std::array<const char*, 2> eyeSlots{"left_eye", "right_eye"};

/// By slot.
const std::map<std::string, glm::dvec2>& defaultFaceOffsets();

/// With its art under `parts` in the folder.
Cutout defaultCutout(std::string name, const Path& folder);

} // namespace playset
