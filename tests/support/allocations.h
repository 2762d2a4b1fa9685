#pragma once

#include <cstddef>

namespace playset::test {

/// How often this thread has called `operator new` so far.
std::size_t allocationCount();

template <class Work>
std::size_t allocationsDuring(const Work& work) {
    const std::size_t before = allocationCount();
    work();
    return allocationCount() - before;
}

} // namespace playset::test
