#include "core/assets/loading.h"
#include "core/import/child_process.h"
#include "core/import/importers.h"
#include "core/model/image_size.h"
#include "tests/core/import/model_files.h"
#include "tests/support/scratch_folder.h"

#include <random>

using namespace playset;
using namespace playset::test;

namespace {

ImportResult import(const ScratchFolder& folder, const std::string& name, const std::string& bytes) {
    folder.write(name, bytes);
    return importModel(folder / name);
}

/// Two red pixels, side by side.
std::string tga() {
    return bytesOf<std::uint8_t>({0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 24, 0, 0, 0, 255, 0, 0, 255});
}

/// Four pixels of one colour, as one run.
std::string pcx() {
    std::string bytes = bytesOf<std::uint8_t>({10, 5, 1, 8, 0, 0, 0, 0, 3, 0, 0, 0});
    bytes.resize(128);
    bytes[65] = 1;
    bytes[66] = 4;
    return bytes + "\xC4\x01\x0C" + std::string(768, '\x7F');
}

/// 0 if the first material has no colour texture.
unsigned textureWidth(const Model& model) {
    const auto& use = model.materials.at(0).textures[0];
    return use ? imageSize(model.images.at(use->image).bytes).value().x : 0;
}

} // namespace

class TestImportFaults : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFileThatIsCutShortEmptyOrSomethingElseIsRefused() {
        const ScratchFolder folder;
        for (const auto& [extension, bytes] : everyFormat()) {
            for (const std::string& damaged : {bytes.substr(0, bytes.size() / 2), bytes.substr(0, bytes.size() - 12),
                                               std::string("<html>Not found</html>")}) {
                const ImportResult result = import(folder, "a" + extension, damaged);
                QVERIFY2(!result.value && hasErrors(result.diagnostics), extension.c_str());
                QCOMPARE(result.diagnostics.front().file, folder / ("a" + extension));
                QVERIFY(!mentions(result.diagnostics, "magic"));
            }
            QCOMPARE(places(import(folder, "a" + extension, "").diagnostics), "empty-file");
        }
    }

    void changedBytesGiveAModelOrAnError() {
        const ScratchFolder folder;
        std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed): a failure must show again
        for (const auto& [extension, bytes] : everyFormat()) {
            for (int round = 0; round < (extension == ".md2" ? 300 : 6); ++round) {
                std::string damaged = bytes;
                for (int i = 0; i < 3; ++i)
                    damaged[random() % damaged.size()] = static_cast<char>(random());
                const ImportResult result = import(folder, "a" + extension, damaged);
                QCOMPARE(result.value == nullptr, hasErrors(result.diagnostics));
            }
        }
    }

    void bvhSaysWhatIsWrongWithItsFrames() {
        const ScratchFolder folder;
        const auto verdict = [&](const char* from, const char* to) {
            return import(folder, "a.bvh", changed(bvhFile(), from, to));
        };
        QVERIFY(mentions(verdict("Frames: 3", "Frames: 4").diagnostics, "need 36 numbers, but the file has 27"));
        QVERIFY(mentions(verdict("Frames: 3", "Frames: 2000000000").diagnostics, "limit of 20000000"));
        const ImportResult fewer = verdict("Frames: 3", "Frames: 2");
        QVERIFY(mentions(fewer.diagnostics, "has 3 frames"));
        QCOMPARE(fewer.value->clips.at(0).seconds(), 0.5);
    }

    void aClaimCostsNoMoreThanTheLimit() {
        const ScratchFolder folder;
        const ImportResult result = import(folder, "a.x", changed(xFile(), "Shape { 3;", "Shape { 2000000000;"));
        QCOMPARE(places(result.diagnostics), "limit");
        QVERIFY(mentions(result.diagnostics, "768 MiB"));
    }

    void theChildIsStoppedByTimeAndByCancelling() {
        const auto late = runChild(".bvh", bvhFile(), {0, childLimitsFor(0).memoryBytes}, {});
        QVERIFY(!late && late.error().code == Code::Limit);
        const Cancellation cancellation;
        cancellation.request();
        const ScratchFolder folder;
        folder.write("a.fbx", fbxFile());
        QCOMPARE(places(importModel(folder / "a.fbx", cancellation).diagnostics), "cancelled");
    }

    void texturesAreLookedForBesideTheModel_data() {
        QTest::addColumn<QString>("reference");
        QTest::addColumn<QString>("file");
        QTest::newRow("as named") << "maps/skin.tga"
                                  << "maps/skin.tga";
        QTest::newRow("another machine") << "C:/Users/art/skin.tga"
                                         << "skin.tga";
        QTest::newRow("its last folder") << R"(D:\\work\\maps\\skin.tga)"
                                         << "maps/skin.tga";
        QTest::newRow("a folder of textures") << "skin.tga"
                                              << "Textures/skin.tga";
        QTest::newRow("a file URL") << "file:///home/art/my%20skin.tga"
                                    << "my skin.tga";
        QTest::newRow("converted since") << "skin.dds"
                                         << "skin.tga";
    }

    void texturesAreLookedForBesideTheModel() {
        QFETCH(QString, reference);
        QFETCH(QString, file);
        const ScratchFolder folder;
        folder.write(file.toStdString(), tga());
        const ImportResult result = import(folder, "a.x", xFile("", reference.toStdString()));
        QCOMPARE(places(result.diagnostics), "");
        QCOMPARE(textureWidth(*result.value), 2U);
        QCOMPARE(result.value->companionFiles, std::vector{canonicalPath(folder / file.toStdString())});
    }

    void aMissingTextureLeavesANeutralMaterialUntilItArrives() {
        const ScratchFolder folder;
        folder.write("a.x", xFile("", "C:/art/skin.tga"));
        const Loaded loaded = openFile(folder / "a.x").loaded;
        QCOMPARE(places(loaded.diagnostics), "warning missing-texture");
        QVERIFY(loaded.model->materials.at(0).baseColour == Material().baseColour);
        QVERIFY(areCurrent(loaded.sources));
        folder.write("skin.tga", "no picture");
        QVERIFY(!areCurrent(loaded.sources));
        QVERIFY(mentions(importModel(folder / "a.x").diagnostics, "not a sound PNG"));
        QCOMPARE(places(import(folder, "a.x", xFile("", "https://example.invalid/skin.tga")).diagnostics),
                 "warning remote-reference");
    }

    void aTexturePastTheLimitIsAnErrorUntilItIsReplaced() {
        const ScratchFolder folder;
        folder.write("a.x", xFile("", "skin.tga"));
        std::string wide = tga();
        wide[13] = 64;
        for (const std::string& picture : {wide, pngHeader(1, 16'385)}) {
            folder.write("skin.tga", picture);
            const Loaded loaded = openFile(folder / "a.x").loaded;
            QCOMPARE(places(loaded.diagnostics), "limit");
            QVERIFY(!loaded.model && mentions(loaded.diagnostics, "skin.tga") && mentions(loaded.diagnostics, "16384"));
            folder.write("skin.tga", tga() + "\n");
            QVERIFY(!areCurrent(loaded.sources));
        }
    }

    void namesInACodePageKeepTheirLetters() {
        const ScratchFolder folder;
        folder.write("Maß.tga", tga());
        const std::string x = changed(changed(xFile("", "Ma\xDF.tga"), "Slide", "Gr\xFC\xDF"), "Body", "K\xF6rper");
        const ImportResult result = import(folder, "a.x", x);
        QCOMPARE(places(result.diagnostics), "");
        QCOMPARE(result.value->clips.at(0).name(), "Grüß");
        QCOMPARE(std::ranges::count(result.value->nodes, "Körper", &Node::name), 1);
        QCOMPARE(textureWidth(*import(folder, "a.md2", md2File("Ma\xDF.tga")).value), 2U);
        const std::string dae = changed(changed(daeFile(), "utf-8", "Shift_JIS"), "Left Hand", "\x8E\xE8");
        QCOMPARE(std::ranges::count(import(folder, "a.dae", dae).value->nodes, "手", &Node::name), 1);
    }

    void aWrongCaseIsWarnedOfInAUsualFolderToo() {
        const ScratchFolder folder;
        folder.write("textures/Skin.tga", tga());
        QCOMPARE(places(import(folder, "a.x", xFile("", "skin.tga")).diagnostics), "warning path-case");
    }

    void anMd2FindsItsSkin() {
        const ScratchFolder folder;
        QCOMPARE(textureWidth(*import(folder, "imp.md2", md2File()).value), 0U);
        folder.write("imp2.tga", tga());
        QCOMPARE(textureWidth(*import(folder, "imp.md2", md2File()).value), 2U);
        folder.write("red.pcx", pcx());
        QCOMPARE(textureWidth(*import(folder, "imp.md2", md2File("players/imp/red.pcx")).value), 4U);
    }
};

QTEST_APPLESS_MAIN(TestImportFaults)
#include "test_import_faults.moc"
