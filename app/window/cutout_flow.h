#pragma once

#include "app/window/file_flow.h"

namespace playset {

/// The ways to a new cutout: the starter character, or the user's own art.
class CutoutFlow {
    Q_DECLARE_TR_FUNCTIONS(playset::CutoutFlow)

public:
    /// Asks for a folder. Gives the reason if nothing could be written.
    static Diagnostics createStarter(Editor& editor, FileFlow& files);
    /// Of drawings, folders of them, or one SVG with layers. It asks once the event at hand, such as a drop, is over.
    static void createFromArt(Editor& editor, FileFlow& files, const std::vector<Path>& paths);
};

} // namespace playset
