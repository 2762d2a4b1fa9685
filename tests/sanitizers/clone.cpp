// Qt starts a program from a child that shares the parent's memory, in which the thread sanitizer loses its bearings.
// With a copy of the memory, the child is the fork that the sanitizer takes it for.

#if defined(__SANITIZE_THREAD__) && defined(__linux__)

#include <cstdarg>
#include <sched.h>

extern "C" int __interceptor_clone(int (*run)(void*), void* stack, int flags, void* argument, ...);

extern "C" int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept {
    std::va_list more;
    va_start(more, argument);
    int* descriptor = va_arg(more, int*);
    va_end(more);
    return __interceptor_clone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor, nullptr, nullptr);
}

#endif
