#pragma once

#include "core/workspace/scope_edits.h"
#include "core/workspace/workspace.h"
#include "tests/core/assets/fixtures.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace playset::fixtures {

/// A workspace, with the edits that tests make again and again.
struct Desk : Workspace {
    void settle() {
        while (!loader().pendingPaths().empty())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    ResourceId openNow(const Path& path) {
        ResourceId opened = ResourceId::None;
        open(path, [&](const Loaded& /*loaded*/, ResourceId root) { opened = root; });
        settle();
        return opened;
    }

    void apply(ResourceId tab, const Documents& changes) {
        edit("Change", tab, [&](const Project& /*project*/, Selection& /*selection*/) { return changes; });
    }

    /// Of the set's first clip.
    void setSpeed(ResourceId set, double speed, Gesture gesture = Gesture::Finished) {
        const auto change = [&](AnimSet definition, Selection& /*selection*/) {
            definition.clips.update(0, [&](Mapping& clip) { clip.speed = speed; });
            return definition;
        };
        editResource<AnimSet>("Speed", set, change, gesture);
    }

    /// An untitled copy of a set, which a scene lists as "extra".
    ResourceId addLinkedCopy(ResourceId set, ResourceId scene) {
        const ResourceId copy = newResourceId();
        File file = project().fileOf(scene);
        file.addAsset({"extra", AssetKind::AnimSet, copy});
        Documents changes;
        changes.put(copy, *project().resource(set));
        changes.put(copy, project().fileOf(set));
        changes.put(scene, std::move(file));
        apply(copy, changes);
        return copy;
    }

    [[nodiscard]] const AnimSet& setOf(ResourceId id) const { return *project().get<AnimSet>(id); }
    [[nodiscard]] double speed(ResourceId set) const { return setOf(set).clips[0].speed; }
    [[nodiscard]] std::string text(ResourceId root) const {
        return writeDocument(project(), root, project().pathOf(root).parent_path());
    }
    std::string problems(ResourceId id) {
        settle();
        return summary(preparation(id).diagnostics);
    }
    std::string saveInPlace(ResourceId root) { return summary(save({{root, project().pathOf(root)}})); }
};

/// The files that `Disk` starts with, open.
struct OpenFiles {
    Disk disk;
    Desk desk;
    ResourceId scene = desk.openNow(disk / "main.scene");
    ResourceId set = desk.project().findFile(disk / "moves.animset");
};

#ifdef Q_OS_UNIX
/// Runs `check` in a copy of this process, whose limits and fate then harm no other test.
/// Gives "passed", "failed" or "killed".
template <class Check>
std::string inChild(const Check& check) {
    const pid_t child = fork();
    if (child == 0)
        _exit(check() ? 0 : 1);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child)
        return "not started";
    if (WIFSIGNALED(status))
        return WTERMSIG(status) == SIGKILL ? "killed" : "crashed";
    return WEXITSTATUS(status) == 0 ? "passed" : "failed";
}

/// From now on a write fails part way, as on a full disk, where a file would grow past that size.
inline bool fillDiskAt(rlim_t bytes) {
    const rlimit limit{bytes, bytes};
    return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &limit) == 0;
}

/// Root may write anywhere, so it becomes nobody.
inline bool obeyPermissions() {
    constexpr uid_t nobody = 65534;
    return geteuid() != 0 || (setgid(nobody) == 0 && setuid(nobody) == 0);
}
#endif

} // namespace playset::fixtures
