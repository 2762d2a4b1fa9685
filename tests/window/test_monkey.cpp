#include "core/base/limits.h"
#include "tests/support/heap.h"
#include "tests/window/support/library_driver.h"
#include "tests/window/support/monkey.h"

#include <span>

using namespace playset;
using namespace playset::test;

namespace {

constexpr int stepsInOneTab = 50;
constexpr int visitsInARound = 14;

void save(const Driver& user, ResourceId root, const Path& file) {
    if (const Diagnostics failures = user.workspace().save({{root, file}}); !failures.empty())
        throw std::runtime_error(describe(failures.front()));
}

/// A file of each kind, in the user's own folder.
std::vector<Path> copySamples(const LibraryDriver& user) {
    namespace fs = std::filesystem;
    fs::copy(samplePath("pip.animset").parent_path(), user.folder.path(),
             fs::copy_options::recursive | fs::copy_options::skip_existing);
    user.folder.write("stroll.bvh", takeOfPip("Walk", 2));
    user.dropFiles({"pip.glb", "stroll.bvh"});
    save(user, user.activeId(), user.folder / "stroll.animlib");
    std::vector<Path> files;
    for (const char* name : {"pip.animset", "open_door.animclip", "tansy/character.json", "stroll.animlib", "bee.scene",
                             "door.scene", "tansy.scene"})
        files.push_back(user.folder / name);
    return files;
}

/// Opens and saves them, and gives what is then on disk.
std::map<Path, std::string> savedBytes(const Driver& user, const std::vector<Path>& files) {
    std::map<Path, std::string> bytes;
    for (const Path& file : files) {
        user.open(file);
        save(user, user.workspace().project().findFile(file), file);
        bytes[file] = readFile(file, limits::documentBytes).value();
    }
    return bytes;
}

void undoAndCloseAll(const Driver& user, std::size_t position) {
    TabArea& tabs = user.window->tabs();
    tabs.showSource(false);
    user.workspace().travelTo(position);
    for (const ResourceId root : user.workspace().dirtyFiles())
        user.workspace().setSourceDraft(root, std::nullopt);
    for (const ResourceId id : tabs.openIds())
        tabs.close(id);
    user.workspace().keepOnly({});
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

/// PLAYSET_MONKEY_SEED and PLAYSET_MONKEY_STEPS give other and longer runs.
class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingCrashesAndUndoingAllGivesTheStart() {
        LibraryDriver user;
        user.window->resize(1100, 600);
        const std::vector<Path> files = copySamples(user);
        const auto start = savedBytes(user, files);
        const std::size_t opened = user.steps();

        Monkey monkey(user, static_cast<unsigned>(qEnvironmentVariableIntValue("PLAYSET_MONKEY_SEED")));
        const int wanted = std::max(qEnvironmentVariableIntValue("PLAYSET_MONKEY_STEPS"), 1);
        std::vector<std::size_t> heapAfterRounds;
        for (int steps = 0; steps < wanted;) {
            for (std::size_t visit = 0; visit < visitsInARound; ++visit) {
                user.open(files[visit % files.size()]);
                user.window->tabs().showSource(false);
                for (int step = 0; step < stepsInOneTab; ++step, ++steps) {
                    monkey.act();
                    QVERIFY(!user.workspace().hasGesture());
                    // Undoing what made the library would leave nothing to compare it with.
                    if (user.steps() < opened)
                        user.workspace().travelTo(opened);
                }
            }
            const std::size_t edits = user.steps() - opened;
            QVERIFY(edits > 5);
            undoAndCloseAll(user, opened);
            heapAfterRounds.push_back(heapBytesInUse());
            qInfo("%d steps: %zu edits undone, %lld widgets, %.1f MB of heap", steps, edits,
                  QApplication::allWidgets().size(), static_cast<double>(heapAfterRounds.back()) / 1e6);
            for (const auto& [file, bytes] : savedBytes(user, files))
                QCOMPARE(bytes, start.at(file));
        }
        // The first rounds fill caches and compile shaders, so only a long run can tell whether memory levels off.
        if (const auto quarter = std::ssize(heapAfterRounds) / 4; quarter >= 6) {
            const auto mostIn = [&](int nth) {
                return std::ranges::max(std::span(heapAfterRounds).subspan(nth * quarter, quarter));
            };
            QVERIFY(mostIn(3) < mostIn(1) + (mostIn(1) / 10));
        }
    }
};

WINDOW_TEST_MAIN(MonkeyTest)
#include "test_monkey.moc"
