#pragma once

#include "core/cutout/editing.h"

/// From loose drawings to slots, bones and swap sets.
namespace playset {

struct PreparedCutout;

/// A drawing, and what it is to become.
struct PlannedArt {
    /// The file's without its extension, or the layer's.
    std::string name;
    /// That of the subfolder that it is in, if any.
    std::string group;
    Path file;
    glm::dvec2 size{1};
    /// Left, top, right and bottom of what is not clear, in fractions of the size.
    glm::dvec4 painted{0, 0, 1, 1};
    /// Its top left on a page that it shares with the others.
    std::optional<glm::dvec2> corner;
    /// Layers are listed from back to front.
    bool isLayer = false;

    std::string slot;
    std::string attachment;
    /// Both are empty for a drawing that is never swapped.
    std::string swapSet;
    std::string swapKey;
};

/// Fills in the slots, attachments and swap sets from the names. `slot` is for those that name no slot of `into`.
std::vector<PlannedArt> proposeParts(std::vector<PlannedArt> drawings, const Cutout& into,
                                     const std::optional<std::string>& slot = std::nullopt);

/// Why the plan cannot be carried out, if it cannot.
std::optional<Text> faultOfPlan(const std::vector<PlannedArt>& plan);

/// A new slot gets a bone at its joint, except on the face. Drawings with a corner keep their places, and the others
/// are put together as a figure. An attachment that exists keeps its placement, and takes the new file.
/// `built` is the same character, and says how large its parts are; without it, new parts go onto their joints.
Cutout addPlannedArt(Cutout cutout, std::size_t skin, const std::vector<PlannedArt>& plan,
                     const PreparedCutout* built = nullptr);

/// A bone "root", and nothing on it.
Cutout bareCutout(std::string name);
/// A whole character of the plan, standing on its root in a view box that fits it.
Cutout cutoutOfPlan(std::string name, const std::vector<PlannedArt>& plan);

} // namespace playset
