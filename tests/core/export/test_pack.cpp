#include "core/export/pack.h"
#include "tests/core/workspace/desk.h"

#include <QtEndian>

using namespace playset;
using namespace playset::fixtures;
namespace fs = std::filesystem;

namespace {

std::string listing(const Disk& disk, std::string_view folder) {
    std::string names;
    for (const auto& [path, bytes] : disk.contents(folder))
        if (bytes != "folder")
            names += utf8(path) + " ";
    return names;
}

/// Moves the pack "out" to where nothing of its sources is, and says what is wrong with it there.
struct Moved {
    QTemporaryDir folder;
    OpenedFile opened;
    Preparation verdict;

    Moved(const Disk& disk, const std::string& name) {
        const Path moved = pathFromUtf8(folder.filePath("moved").toStdString());
        fs::rename(disk / "out", moved);
        fs::remove_all(disk.folder());
        opened = openFile(moved / pathFromUtf8(name));
        verdict = Preparer().prepare(opened.project, opened.root);
        append(verdict.diagnostics, loadDiagnostics({}, opened.loaded));
    }

    [[nodiscard]] std::string problems() const { return summary(verdict.diagnostics); }
};

std::string word(std::size_t number) {
    std::string bytes(4, '\0');
    qToLittleEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

std::string glbWithImage(const std::string& imageUri) {
    const Walker walker{.bufferUri = "own", .imageUri = imageUri};
    std::string text = replaced(walker.gltf(), json(", 'uri': 'own'"), "");
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const std::string chunks =
        word(text.size()) + "JSON" + text + word(walker.buffer().size()) + std::string("BIN\0", 4) + walker.buffer();
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

} // namespace

class TestPack : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFileKeepsItsNameAtTheTop() {
        Disk disk;
        disk.write("unrelated.txt", "stays behind");
        const PackResult result = pack(disk / "main.scene", disk / "out/");
        QCOMPARE(summary(result.diagnostics), "");
        QCOMPARE(result.files.at(0), disk / "out/main.scene");
        QCOMPARE(listing(disk, "out"), "assets/moves.animset assets/walker.gltf main.scene ");
        QCOMPARE(disk.read("out/assets/walker.gltf"), disk.read("walker.gltf"));
        QCOMPARE(Moved(disk, "main.scene").problems(), "");
    }

    void unsavedEditsAndUntitledFilesArePacked() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        desk.setSpeed(set, 3);
        const ResourceId untitled = desk.addDraft(Scene(), {});
        desk.addLinkedCopy(set, untitled);
        desk.apply(untitled, renameAsset(desk.project(), untitled, "extra", "../a:b").value());
        QCOMPARE(summary(pack(desk.project(), untitled, disk / "new", {.nameIfUntitled = "Level"}).diagnostics), "");
        QCOMPARE(listing(disk, "new"), "Level.scene assets/.._a_b.animset assets/walker.gltf ");

        desk.apply(set, embedResource(desk.project(), set, scene, "set").value());
        QCOMPARE(summary(pack(desk.project(), set, disk / "out").diagnostics), "");
        QCOMPARE(Moved(disk, "main.scene").verdict.scene->entities.at(0).set->clips[0]->speed, 3);
    }

    void clashingNamesAreNumberedAndSharedFilesComeOnce() {
        Disk disk;
        disk.write("b/WALKER.gltf", Walker{.clips = {{"Walk", 2}, {"Run", 2}}}.gltf());
        disk.write("b/moves.animset", setText("WALKER.gltf"));
        const std::string assets = fileAsset("moves", "animset", "moves.animset") + ", " +
                                   fileAsset("slow", "animset", "b/moves.animset") + ", " +
                                   modelAsset("again", utf8(disk / "walker.gltf"));
        disk.write("main.scene", sceneText(assets, std::string(hero) + ", {'name': 'b', 'model': {'asset': 'slow'}}"));
        QCOMPARE(summary(pack(disk / "main.scene", disk / "out").diagnostics), "");
        QCOMPARE(listing(disk, "out"),
                 "assets/WALKER-2.gltf assets/moves-2.animset assets/moves.animset assets/walker.gltf main.scene ");
        const Moved moved(disk, "main.scene");
        QCOMPARE(moved.problems(), "");
        QCOMPARE(moved.verdict.scene->entities.at(0).model->clips[0].seconds(), 1);
        QCOMPARE(moved.verdict.scene->entities.at(1).model->clips[0].seconds(), 2);
    }

    void companionsStillResolve_data() {
        QTest::addColumn<QString>("top");
        QTest::addColumn<QString>("expected");
        QTest::newRow("set") << "moves.animset"
                             << "assets/walker/sk in%-2.png assets/walker/sk in%.png assets/walker/walker.gltf "
                                "moves.animset ";
        QTest::newRow("model") << "art/walker.gltf"
                               << "sk in%-2.png sk in%.png walker.gltf ";
    }
    void companionsStillResolve() {
        QFETCH(QString, top);
        QFETCH(QString, expected);
        Disk disk;
        // Two files of one name, the one in a folder above.
        const Walker walker{.bufferUri = "sk%20in%25.png", .imageUri = "../textures/sk%20in%25.png"};
        disk.write("art/walker.gltf", walker.gltf());
        disk.write("art/sk in%.png", walker.buffer());
        disk.write("textures/sk in%.png", png());
        disk.write("moves.animset", setText("art/walker.gltf"));
        QCOMPARE(summary(pack(disk / top.toStdString(), disk / "out").diagnostics), "");
        QCOMPARE(listing(disk, "out"), expected.toStdString());
        const Moved moved(disk, top.section('/', -1).toStdString());
        QCOMPARE(moved.problems(), "");
        const auto model = moved.verdict.model ? moved.verdict.model : moved.opened.loaded.model;
        QCOMPARE(model->images.at(0).bytes, png());
    }

    void aModelIsRewrittenOnlyIfItMustBe() {
        Disk disk;
        disk.write("tex/skin.png", png());
        disk.write("near.glb", glbWithImage("tex/skin.png"));
        disk.write("art/far.glb", glbWithImage("../tex/skin.png"));
        disk.write("bare.glb", glbWithImage("gone.png"));
        disk.write("main.scene", sceneText(modelAsset("a", "near.glb") + ", " + modelAsset("b", "art/far.glb") + ", " +
                                               modelAsset("c", "bare.glb"),
                                           ""));
        QCOMPARE(summary(pack(disk / "main.scene", disk / "out").diagnostics), "missing-texture /images/0/uri");
        QCOMPARE(disk.read("out/assets/near/near.glb"), disk.read("near.glb"));
        const std::string far = disk.read("out/assets/far/far.glb");
        QVERIFY(mentions(far, json("'skin.png'")) && far.size() % 4 == 0 && far.ends_with(Walker().buffer()));
        QCOMPARE(far.substr(8, 4), word(far.size()));
        QCOMPARE(Moved(disk, "main.scene").problems(), "missing-texture /images/0/uri");
    }

    void errorsAreRefusedEvenBehindALastGoodModel() {
        OpenFiles files;
        auto& [disk, desk, scene, set] = files;
        disk.write("walker.gltf", Walker().gltf().substr(0, 50));
        QCOMPARE(summary(pack(disk / "main.scene", disk / "out").diagnostics), "syntax");
        desk.reloadAssets({disk / "walker.gltf"}, [](const auto& /*oldAndNew*/) {});
        QCOMPARE(desk.problems(scene), "");
        QCOMPARE(summary(pack(desk.project(), scene, disk / "out").diagnostics), "syntax");
        QCOMPARE(summary(pack(disk / "absent.scene", disk / "out").diagnostics), "missing-file");
        QVERIFY(!fs::exists(disk / "out"));
    }

    void existingFilesAreReplacedOnlyOnRequestAndSourcesNever() {
        Disk disk;
        disk.write("out/main.scene", "earlier");
        disk.write("out/notes.txt", "mine");
        disk.write("newer/main.scene", json("{'format': 'playset.scene', 'version': 2}"));
        const auto before = disk.contents();
        QCOMPARE(pack(disk / "main.scene", disk / "out").inTheWay, std::vector{disk / "out/main.scene"});
        const PackOptions replace{.replaceExisting = true};
        QCOMPARE(summary(pack(disk / "main.scene", disk.folder(), replace).diagnostics), "unwritable-file");
        QCOMPARE(summary(pack(disk / "main.scene", disk / "newer", replace).diagnostics), "newer-version");
        QCOMPARE(summary(pack(disk / "main.scene", disk / "walker.gltf", replace).diagnostics), "unwritable-file");
        QVERIFY(disk.contents() == before);
        QCOMPARE(summary(pack(disk / "main.scene", disk / "out", replace).diagnostics), "");
        QCOMPARE(listing(disk, "out"), "assets/moves.animset assets/walker.gltf main.scene notes.txt ");
        QCOMPARE(Moved(disk, "main.scene").problems(), "");
    }

    void aLateFailurePutsBackWhatWasReplaced() {
        Disk disk;
        disk.write("out/assets/walker.gltf", "earlier");
        disk.write("out/main.scene/in the way", "of the last file");
        const auto before = disk.contents();
        const PackResult result = pack(disk / "main.scene", disk / "out", {.replaceExisting = true});
        QCOMPARE(result.diagnostics.at(0).file, disk / "out/main.scene");
        QVERIFY(result.files.empty() && disk.contents() == before);
    }

    void cancellingLeavesNothing() {
        const Disk disk;
        const auto before = disk.contents();
        PackOptions options;
        std::size_t written = 0;
        options.progress = [&](std::size_t done, std::size_t /*total*/) {
            written = done;
            options.cancellation.request();
        };
        QCOMPARE(summary(pack(disk / "main.scene", disk / "deep/out", options).diagnostics), "cancelled");
        QVERIFY(written == 1 && disk.contents() == before);
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesNothing() {
        Disk disk;
        disk.write("walker.gltf", Walker().gltf() + std::string(10'000, ' '));
        const auto before = disk.contents();
        // The first fails in a document, and the second in the model.
        for (const rlim_t room : {100, 5000}) {
            QCOMPARE(inChild([&] {
                         return fillDiskAt(room) &&
                                summary(pack(disk / "main.scene", disk / "out").diagnostics) == "unwritable-file";
                     }),
                     "passed");
            QVERIFY(disk.contents() == before);
        }
    }
#endif
};

QTEST_GUILESS_MAIN(TestPack)
#include "test_pack.moc"
