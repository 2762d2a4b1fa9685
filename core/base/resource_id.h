#pragma once

#include <atomic>

namespace playset {

/// Names a resource for as long as the program runs, through edits, embedding and renaming. Never saved.
/// Qt's signals cannot carry an enum over `std::uint64_t`, which is `long` on Linux.
enum class ResourceId : unsigned long long { None = 0 }; // NOLINT(performance-enum-size): ids are counted out

inline ResourceId newResourceId() {
    static std::atomic<unsigned long long> last{0};
    return ResourceId{++last};
}

} // namespace playset
