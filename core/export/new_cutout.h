#pragma once

#include "core/base/files.h"

namespace playset {

/// Writes a complete character with its art into the folder, and names it after that. It replaces no file: if one is
/// in the way, or anything fails, the disk is as it was and the reason is given.
Diagnostics writeNewCutout(const Path& folder);

} // namespace playset
