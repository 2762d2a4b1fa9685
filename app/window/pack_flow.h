#pragma once

#include "widgets/tab/editor.h"

namespace playset {

/// File → Pack: asks for a folder, and packs into it off the interface thread, with progress and Cancel.
class PackFlow {
    Q_DECLARE_TR_FUNCTIONS(playset::PackFlow)

public:
    /// Returns what went wrong, if anything.
    static Diagnostics run(Editor& editor, ResourceId id);
};

} // namespace playset
