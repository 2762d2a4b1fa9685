#include "core/import/child/confinement.h"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <new>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace playset::child {

void giveUp(ChildStatus status) {
    std::_Exit(static_cast<int>(status));
}

void confine(std::uintmax_t processorSeconds, std::uintmax_t memoryBytes) {
    // assimp would catch the exception, and in places go on with half a model.
    std::set_new_handler([] { giveUp(ChildStatus::OutOfMemory); });
#ifdef _WIN32
    SetErrorMode(SEM_NOGPFAULTERRORBOX);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_PROCESS_TIME;
    limits.BasicLimitInformation.PerProcessUserTimeLimit.QuadPart = processorSeconds * 10'000'000;
    limits.ProcessMemoryLimit = memoryBytes;
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    AssignProcessToJobObject(job, GetCurrentProcess());
#else
    const auto lower = [](auto resource, std::uintmax_t most) {
        rlimit limit{};
        getrlimit(resource, &limit);
        limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, most);
        setrlimit(resource, &limit);
    };
    std::signal(SIGXCPU, [](int /*signal*/) { std::_Exit(static_cast<int>(ChildStatus::OutOfTime)); });
    lower(RLIMIT_CPU, processorSeconds);
#ifndef __SANITIZE_THREAD__ // Its shadow memory alone would be over the limit.
    lower(RLIMIT_DATA, memoryBytes);
#endif
    lower(RLIMIT_CORE, 0);
#endif
}

std::FILE* takeOutput() {
    std::FILE* output = fdopen(dup(fileno(stdout)), "wb");
    dup2(fileno(stderr), fileno(stdout));
#ifdef _WIN32
    _setmode(fileno(stdin), _O_BINARY);
    _setmode(fileno(output), _O_BINARY);
#endif
    return output;
}

} // namespace playset::child
