#pragma once

#include "core/assets/project.h"

namespace playset {

/// Finds what only decoding shows to be wrong with drawings. Each is decoded once, for as long as it lasts.
class ArtChecker {
public:
    /// For the images and cutouts of the resource's file, and of the files that it uses. A drawing that cannot be drawn
    /// at all is an error, as it is for a picture, though the rest still plays.
    Diagnostics check(const Project& project, ResourceId id);

private:
    void checkFile(const Project& project, ResourceId root, Diagnostics& found);
    const std::vector<Problem>& problemsOf(const std::shared_ptr<const Art>& art);

    std::map<std::weak_ptr<const Art>, std::vector<Problem>, std::owner_less<>> problems_;
};

/// The same, once.
Diagnostics artDiagnostics(const Project& project, ResourceId id);

/// A warning for each recording of a scene that cannot be played.
Diagnostics soundDiagnostics(const Project& project, ResourceId id);

} // namespace playset
