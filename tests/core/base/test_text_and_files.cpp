#include "core/base/encoding.h"
#include "core/base/names.h"
#include "core/base/rgb.h"
#include "tests/support/checks.h"
#include "tests/support/properties.h"
#include "tests/support/scratch_folder.h"

using namespace playset;
using namespace playset::test;
using namespace std::string_literals;

class TestTextAndFiles : public QObject {
    Q_OBJECT

private slots:
    void replacesMalformedUtf8() {
        QCOMPARE(validUtf8("aé€😀"), "aé€😀");
        QCOMPARE(validUtf8("\xC0\x80"), "\uFFFD\uFFFD");
        QCOMPARE(validUtf8("\xED\xA0\x80"), "\uFFFD\uFFFD\uFFFD");
        QCOMPARE(validUtf8("x\xE2\x82"), "x\uFFFD\uFFFD");
        QCOMPARE(decodeText("\xFF\xFE\x00\xD8x\0"s), "\uFFFDx");
        QVERIFY(alwaysHolds([] {
            const std::string text = "x" + validUtf8(anyBytes());
            RC_ASSERT(QString::fromStdString(text).toStdString() == text);
        }));
    }

    void takesWhatIsNotUtf8AsWindows1252() {
        QCOMPARE(legacyToUtf8("Gr\xF6\xDF\x80\x9F"), "Größ€Ÿ");
        QCOMPARE(legacyToUtf8("Größe"), "Größe");
        QVERIFY(isUtf8("é\uFFFD") && !isUtf8("\xE9"));
    }

    void foldsCaseAsUnicodeDoes() {
        const QString capitals = "WALK_01 ÀÉÎØÞ×ß ĀČŁŃŐŠŸŽ ȘȚ ΑΩΆΈΉΊΌΎΏ ЁЇЖЯҐӘ ĐỨỢƠƯ 歩く";
        QCOMPARE(foldCase(capitals.toStdString()), capitals.toLower().toStdString());
        for (char16_t point = 1; point < 0x2000; ++point) {
            const QString letter(QChar{point});
            const QString folded = QString::fromStdString(foldCase(letter.toStdString()));
            QVERIFY2(folded == letter || folded == letter.toLower() || !letter[0].isPrint(), qPrintable(letter));
        }
    }

    void decodesWhatQtEncodes() {
        QVERIFY(alwaysHolds([] {
            const std::string bytes = anyBytes();
            RC_ASSERT(decodeBase64(QByteArray::fromStdString(bytes).toBase64().toStdString()) == bytes);
            RC_ASSERT(decodePercents(QByteArray::fromStdString(bytes).toPercentEncoding().toStdString()) == bytes);
        }));
        QCOMPARE(decodeBase64("UG\r\nlw"), "Pip");
        QVERIFY(!decodeBase64("UG*w"));
        QCOMPARE(decodePercents("100% %2 %zz%21%"), "100% %2 %zz!%");
    }

    void fillsPatternsOnce() {
        const Text text = Core::tr("%2 before %1, 5% %3").arg("%2", Core::tr("not %1").arg(0.1F));
        QCOMPARE(text.str(), "not 0.1 before %2, 5% %3");
        const auto bracketed = [](const Phrase& pattern) { return "<" + pattern.english() + ">"; };
        QCOMPARE(text.str(bracketed), "<<not <0.1>> before %2, 5% %3>");
    }

    void aCountChoosesItsForm() {
        const auto keys = [](std::size_t count) {
            return Core::tr("“%1” has %n keys.", "“%1” has one key.", count).arg("%n").str();
        };
        QCOMPARE(keys(0), "“%n” has 0 keys.");
        QCOMPARE(keys(1), "“%n” has one key.");
        QCOMPARE(keys(12), "“%n” has 12 keys.");
    }

    void suggestsOnlyCloseNames() {
        const Names known{"speed", "blend", "source"};
        QCOMPARE(nearestName("SPED", known), "speed");
        QCOMPARE(nearestName("soruce", known), "source");
        QVERIFY(!nearestName("colour", known));
        QCOMPARE(suggestName("x", {"", "Hips", ""}).str(), "Known names: “Hips”.");
        QVERIFY(listNames(Names(20, "a")).str().ends_with("“a” and 8 more"));
    }

    void numbersTakenNames() {
        const auto isTaken = [](const std::string& name) { return name == "run" || name == "run 2" || name == "7"; };
        QCOMPARE(freeName("walk", isTaken), "walk");
        QCOMPARE(freeName("run", isTaken), "run 3");
        QCOMPARE(freeName("run 2", isTaken), "run 3");
        QCOMPARE(freeName("7", isTaken), "7 2");
    }

    void readsColours() {
        QCOMPARE(Rgb::fromHex("#FF800a").value().hex(), "#ff800a");
        VERIFY_WITHIN(Rgb::fromHex("#ff8000").value().linear(), glm::vec3(1, 0.2159, 0), 1e-3);
        for (const char* text : {"", "ff8000", "#f80", "#ff80zz", "#-f8000"})
            QVERIFY2(!Rgb::fromHex(text), text);
    }

    void describesAndMergesDiagnostics() {
        Diagnostics diagnostics;
        const Reporter place = Reporter(diagnostics, "a.scene").at("x/y").at(2);
        place.warning(Code::Limit, "Big.");
        place.warning(Code::Limit, "Big.");
        QVERIFY(!place.failed());
        Reporter(diagnostics, {}, newResourceId()).error(Code::Cycle, "Round.");
        Reporter(diagnostics, {}, newResourceId()).error(Code::Cycle, "Round.");
        QVERIFY(place.failed());
        removeRepeats(diagnostics);
        QCOMPARE(places(diagnostics), "warning limit /x~1y/2, cycle, cycle");
        QCOMPARE(describe(diagnostics[0]), "a.scene: /x~1y/2: warning: Big. [limit]");
        QCOMPARE(describe({{Code::Syntax, "a\nb\033"}}), R"(error: a\x0ab\x1b [syntax])");
        QVERIFY(pointerIsWithin("/clips/1/alias", "/clips/1"));
        QVERIFY(!pointerIsWithin("/clips/10", "/clips/1"));
    }

    void tellsUrlsFromPaths() {
        for (const char* url : {"https://example.invalid/a.glb", "FTP://example.invalid", "file:///a.glb"})
            QVERIFY2(isUrl(url), url);
        for (const char* path : {"a.glb", "C://art/a.glb", "C:\\art\\a.glb", "odd/name://a.glb", "://"})
            QVERIFY2(!isUrl(path), path);
    }

    void referencesLeadBackToTheirFiles() {
        QCOMPARE(utf8(resolveReference("/game/sets", "..\\мои модели\\.\\Pip.GLB")), "/game/мои модели/Pip.GLB");
        QCOMPARE(utf8(resolveReference("/game/sets", "/art/pip.glb")), "/art/pip.glb");
        QCOMPARE(makeReference("/game/sets", "/game/art/pip.glb"), "../art/pip.glb");
        QCOMPARE(makeReference({}, "/game/pip.glb"), "/game/pip.glb");
        QCOMPARE(extensionOf("Pip.v2.GLB"), ".glb");
    }

    void forgivesLetterCaseWhereOneFileFits() {
        const ScratchFolder folder;
        folder.write("Модели/Pip.glb", "");
        QVERIFY(!findFile(folder / "Модели/Pip.glb").value().caseWarning);
        const FoundFile found = findFile(folder / "модели/PIP.GLB").value();
        QCOMPARE(found.path, folder / "Модели/Pip.glb");
        QCOMPARE(found.caseWarning.value().code, Code::PathCase);
        QCOMPARE(found.caseWarning.value().severity, Severity::Warning);

        folder.write("Модели/pip.glb", "");
        QCOMPARE(findFile(folder / "Модели/PIP.GLB").error().code, Code::MissingFile);
        QCOMPARE(findFile(folder / "none/pip.glb").error().code, Code::MissingFile);
    }

    void givesALinkedFileOneName() {
        const ScratchFolder folder;
        folder.write("art/pip.glb", "");
        std::filesystem::create_directory_symlink(folder / "art", folder / "link");
        QCOMPARE(findFile(folder / "link/pip.glb").value().path, folder / "art/pip.glb");
        QCOMPARE(canonicalPath(folder / "link/new.animset"), folder / "art/new.animset");
    }

    void readsOnlyFilesWithinTheLimit() {
        const ScratchFolder folder;
        folder.write("four", "a\0\r\n"s);
        QCOMPARE(readFile(folder / "four", 4).value(), "a\0\r\n"s);
        QCOMPARE(readFile(folder / "four", 3).error().code, Code::Limit);
        QCOMPARE(readFile(folder.path(), 4).error().code, Code::UnreadableFile);
    }
};

QTEST_GUILESS_MAIN(TestTextAndFiles)
#include "test_text_and_files.moc"
