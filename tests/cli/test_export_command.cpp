#include "app/cli/command_line.h"
#include "tests/core/export/exports.h"

#include <QDir>

#include <sstream>

using namespace playset;
using namespace playset::fixtures;

namespace {

/// The exit status, a space, and what was said.
QString exported(const QString& line) {
    Names words{"export"};
    for (const QString& word : line.split(' '))
        words.push_back(word.toStdString());
    std::ostringstream said;
    const cli::Status status = cli::run(words, {said, said});
    return QString::number(static_cast<int>(status)) + ' ' + QString::fromStdString(said.str());
}

QString listing() {
    return QDir("out").entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).join(' ');
}

} // namespace

class TestExportCommand : public QObject {
    Q_OBJECT

    std::unique_ptr<Disk> disk_;

private Q_SLOTS:
    void init() {
        disk_ = std::make_unique<Disk>();
        std::filesystem::current_path(disk_->folder());
        for (const char* name : {"pip.glb", "pip.animset"})
            std::filesystem::copy_file(test::samplePath(name), name);
    }
    void cleanup() { QDir::setCurrent(QDir::tempPath()); }

    void theOptionsAreFlags() {
        QVERIFY(exported("pip.animset --clips-only --per-clip --loop-suffix -o out/a.glb").startsWith("0 "));
        QCOMPARE(listing(),
                 "a@idle.glb a@idle.playset.json a@run.glb a@run.playset.json a@walk.glb a@walk.playset.json");
        const auto walk = readGltf("out/a@walk.glb").value;
        QVERIFY(walk->meshes.empty() && walk->clipNames() == Names{"walk-loop"});

        QVERIFY(exported("main.scene --until 0.75 -o scene.glb").startsWith("0 "));
        VERIFY_NEAR(readGltf("scene.glb").value->clips.at(0).seconds(), 0.75);
    }

    void anOptionThatDoesNothingSaysSo() {
        const QString said = exported("pip.glb --loop-suffix --until 1 -o a.glb");
        QVERIFY(said.startsWith("0 ") && said.contains("only an animation set") && said.contains("Only a scene"));
        QVERIFY(!exported("pip.animset --loop-suffix -o a.glb").contains("warning"));
        QVERIFY(!exported("a.glb --loop-suffix -o b.glb").contains("warning"));
        QVERIFY(!exported("main.scene --until 1 -o a.glb").contains("warning"));
    }

    void aDryRunTellsTheSizeAndTheError() {
        const QString foretold = exported("pip.animset --reduce 0.005 --dry-run -o out/a.glb");
        QVERIFY(!QFile::exists("out") && foretold.contains("Largest error: ") && !foretold.contains("error: 0 mm"));
        QCOMPARE(exported("pip.animset --reduce 0.005 -o out/a.glb"), foretold);
        QVERIFY(foretold.contains(QString("a.glb: %1 bytes").arg(QFileInfo("out/a.glb").size())));
    }

    void namesAreOnlyNames() {
        std::filesystem::rename("pip.animset", "--per-clip;$(x).animset");
        QVERIFY(exported("-o=out/-a`b`.glb -- --per-clip;$(x).animset").startsWith("0 "));
        QCOMPARE(listing(), "-a`b`.glb -a`b`.playset.json");
    }

    void aReadOnlyFileIsKept() {
        for (const char* name : {"a.glb", "b.playset.json"})
            std::filesystem::permissions(disk_->write(std::string("out/") + name, "old"),
                                         std::filesystem::perms::owner_read);
        for (const char* output : {"out/a.glb", "out/b.glb"})
            QVERIFY(exported(QString("pip.glb -o ") + output).contains("permission is denied"));
        QVERIFY(listing() == "a.glb b.playset.json" && disk_->read("out/a.glb") == "old");
    }

    void aSidecarReplacesNobodysWork() {
        for (const char* work : {"{'version': 2, 'clips': []}", "{'schema_version': '0.9.0'}", "{'mouthCues': []}"}) {
            disk_->write("out/a.playset.json", test::jsonText(work));
            QVERIFY2(exported("pip.animset -o out/a.glb").contains("is not replaced"), work);
            QVERIFY(listing() == "a.playset.json" && disk_->read("out/a.playset.json") == test::jsonText(work));
        }
    }

    void wrongWordsWriteNothing() {
        for (const char* line : {"pip.glb", "pip.glb -o out/a.fbx", "pip.glb --reduce -1 -o out/a.glb",
                                 "main.scene --until soon -o out/a.glb"})
            QVERIFY2(exported(line).startsWith("2 "), line);
        QVERIFY(exported("gone.glb -o out/a.glb").startsWith("1 ") && !QFile::exists("out"));
    }
};

QTEST_GUILESS_MAIN(TestExportCommand)
#include "test_export_command.moc"
