#pragma once

#include <atomic>
#include <cstdint>

namespace playset {

/// Names a resource for as long as the program runs, through edits, embedding and renaming. Never saved.
enum class ResourceId : std::uint64_t { None = 0 };

inline ResourceId newResourceId() {
    static std::atomic<std::uint64_t> last{0};
    return ResourceId{++last};
}

} // namespace playset
