#include "core/export/pack.h"
#include "core/workspace/file_watcher.h"
#include "tests/core/cutout/character_files.h"
#include "tests/core/workspace/desk.h"

using namespace playset;
using test::places;
using test::svgOfWidth;

namespace {

struct OpenCharacter {
    test::CharacterFiles disk;
    fixtures::Desk desk;
    ResourceId scene = desk.openNow(disk / "talk.scene");
    ResourceId kit = desk.project().findFile(disk / "kit/character.json");
    FileWatcher watcher{desk, std::chrono::milliseconds(5)};

    void look() {
        desk.settle();
        watcher.check();
        desk.settle();
    }

    void drawHeadWith(const Path& file) {
        const auto change = [&](const Cutout& cutout, Selection& /*selection*/) {
            return withArtMoved(cutout, [&](const Path& path) { return path.filename() == "head.svg" ? file : path; });
        };
        desk.editResource<Cutout>("Art", kit, change);
        desk.settle();
    }

    /// As the scene shows it.
    double headWidth() {
        const PreparedCutout& cutout = *desk.preparation(scene).scene->entities.at(1).cutout;
        return cutout.nodes[cutout.findNode("torso/head").value()].attachments.at(0).art->size.x;
    }
};

Diagnostics verdictOn(const Path& file) {
    const OpenedFile opened = openFile(file);
    Diagnostics diagnostics = loadDiagnostics(file, opened.loaded);
    append(diagnostics, Preparer().prepare(opened.project, opened.root).diagnostics);
    return diagnostics;
}

} // namespace

class TestCutoutFiles : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void artAndCuesReloadWhenTheyChange() {
        OpenCharacter files;
        QCOMPARE(places(files.desk.preparation(files.scene).diagnostics), "");
        files.desk.keepOnly({files.scene});
        QVERIFY(missingDependencies(files.desk.project()).empty());
        files.disk.write("kit/parts/head.svg", svgOfWidth(77));
        files.disk.write("sign.svg", svgOfWidth(33));
        files.disk.write("lines/hi.tsv", "0\tD\n2.5\tX\n");
        files.look();
        QCOMPARE(files.headWidth(), 77.0);
        const PreparedScene& scene = *files.desk.preparation(files.scene).scene;
        QCOMPARE(scene.entities[0].image->size.x, 33.0);
        QCOMPARE(scene.actions.at(1).line->duration(), 2.5);
        QVERIFY(files.desk.dirtyFiles().empty());
    }

    void artThatAnEditNamesIsLoadedAndWatched() {
        OpenCharacter files;
        files.drawHeadWith(files.disk / "kit/new.svg");
        QVERIFY(test::mentions(files.desk.preparation(files.kit).diagnostics, "new.svg"));
        files.disk.write("kit/new.svg", svgOfWidth(5));
        files.look();
        QCOMPARE(files.headWidth(), 5.0);
        files.desk.undo();
        files.disk.write("kit/new.svg", svgOfWidth(600));
        files.look();
        files.desk.redo();
        files.look();
        QCOMPARE(files.headWidth(), 600.0);
    }

    void savingElsewhereKeepsTheArt() {
        OpenCharacter files;
        files.disk.write("copy/keep", "");
        QCOMPARE(places(files.desk.save({{files.kit, files.disk / "copy/character.json"}})), "");
        QCOMPARE(places(verdictOn(files.disk / "copy")), "");
        QCOMPARE(places(files.desk.save({{files.scene, files.disk / "lines/hi.tsv"}})), "unwritable-file");
    }

    void unsavedWorkAndSourceTextReadBack() {
        OpenCharacter files;
        files.drawHeadWith(files.disk / "sign.svg");
        const Cutout& edited = *files.desk.project().get<Cutout>(files.kit);
        fixtures::Desk later;
        const ResourceId restored = later.restore(files.desk.copyLater(files.desk.dirtyFiles())()).at(0);
        QVERIFY(*later.project().get<Cutout>(restored) == edited);
        QCOMPARE(later.problems(restored), "");
        Diagnostics diagnostics;
        const auto source =
            readDocument(files.desk.text(files.kit), Reporter(diagnostics, files.disk / "kit/character.json"));
        QVERIFY(std::get<Cutout>(*source.value().values.resources.at(source.value().root)) == edited);
    }

    void aCutoutIsNeitherEmbeddedNorOverwrittenIfNewer() {
        OpenCharacter files;
        QVERIFY(!embedResource(files.desk.project(), files.kit, files.scene, "kit"));
        files.disk.write("kit/character.json", test::jsonText("{'name': 'kit', 'schema_version': '0.5.0'}"));
        QCOMPARE(places(verdictOn(files.disk / "kit")), "newer-version /schema_version");
        QCOMPARE(places(files.desk.save({{files.kit, files.disk / "kit/character.json"}})), "newer-version");
    }

    void aPackHoldsArtLinksCuesAndSound() {
        const test::ScratchFolder elsewhere;
        {
            OpenCharacter files;
            files.disk.write("outside/face.svg", svgOfWidth(9, "<image href='skin%201.svg'/>"));
            files.disk.write("outside/skin 1.svg", svgOfWidth(3));
            files.drawHeadWith(files.disk / "outside/face.svg");
            QCOMPARE(places(pack(files.desk.project(), files.scene, elsewhere / "pack").diagnostics), "");
        }
        std::filesystem::rename(elsewhere / "pack", elsewhere / "moved");
        QCOMPARE(places(verdictOn(elsewhere / "moved/talk.scene")), "");
        QCOMPARE(elsewhere.read("moved/assets/tansy/parts/skin 1.svg"), svgOfWidth(3));
        QCOMPARE(elsewhere.read("moved/assets/hi.wav"), "RIFF");
    }

    void badFilesAreNamedWithTheirCause() {
        const test::CharacterFiles disk;
        disk.write("kit/parts/brow_l.svg", "no drawing");
        const Diagnostics art = verdictOn(disk / "kit");
        QVERIFY(!hasErrors(art) && test::mentions(art, "brow_l.svg” is not an SVG"));
        disk.write("lines/hi.tsv", "0\tQ\n");
        std::filesystem::remove(disk / "lines/hi.wav");
        std::filesystem::remove(disk / "sign.svg");
        Diagnostics scene = verdictOn(disk / "talk.scene");
        std::erase_if(scene, [](const Diagnostic& found) { return found.file.filename() == cutoutFileName; });
        QCOMPARE(places(scene),
                 "missing-file /assets/sign/path, syntax, warning missing-file /definition/timeline/1/audio");
        QCOMPARE(scene.at(1).file, disk / "lines/hi.tsv");
    }
};

QTEST_GUILESS_MAIN(TestCutoutFiles)
#include "test_cutout_files.moc"
