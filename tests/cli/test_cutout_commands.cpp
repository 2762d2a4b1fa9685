#include "app/cli/command_line.h"
#include "tests/core/cutout/character_files.h"
#include "tests/support/gltf_builder.h"

#include <QImage>

#include <sstream>

using namespace playset;
using namespace playset::test;

namespace {

/// The exit status, a space, and everything that was printed.
QString run(const std::vector<std::string>& words) {
    std::ostringstream printed;
    const cli::Status status = cli::run(words, {printed, printed});
    return QString::number(static_cast<int>(status)) + " " + QString::fromStdString(printed.str());
}

} // namespace

class TestCutoutCommands : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewCharacterIsSoundAndReplacesNothing() {
        const ScratchFolder disk;
        const std::string folder = utf8(disk / "Mia");
        QCOMPARE(run({"new", "cutout", "-o", folder}), "0 ");
        QCOMPARE(run({"validate", folder}), "0 No problems.\n");
        QVERIFY(run({"info", folder}).contains("idle_breath: 12 s"));
        QVERIFY(disk.read("Mia/character.json").find("\"Mia\"") != std::string::npos);
        disk.write("Mia/character.json", "mine");
        QVERIFY(run({"new", "cutout", "-o", folder}).startsWith("1 "));
        QCOMPARE(disk.read("Mia/character.json"), "mine");
        QVERIFY(run({"new", "cutout", folder}).startsWith("2 "));
    }

    void poseGivesAsErrorsWhatValidateWarnsOf() {
        const CharacterFiles disk;
        const std::string kit = utf8(disk / "kit");
        QVERIFY(run({"pose", kit, "--clip", "blink", "--time", "0.1"}).contains(R"("attachment": "closed")"));
        QVERIFY(run({"pose", kit, "--clip-index", "99"}).contains("[out-of-range]"));
        std::filesystem::remove(disk / "kit/parts/eye_l_closed.svg");
        const QString warned = run({"validate", kit});
        QVERIFY(warned.startsWith("0 "));
        const QString refused = run({"pose", kit, "--clip", "blink"});
        QVERIFY(refused.startsWith("1 "));
        QString warning = warned.split('\n').filter("/animations/blink/tracks/0").value(0);
        QVERIFY(warning.contains("eye_l_closed.svg"));
        QVERIFY(refused.contains(warning.replace(": warning: ", ": error: ")));
    }

    void validateDecodesTheArt() {
        const CharacterFiles disk;
        disk.write("kit/parts/eye_l_closed.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><g></svg>");
        for (const char* file : {"kit", "talk.scene"}) {
            const QString printed = run({"validate", utf8(disk / file)});
            QVERIFY2(printed.startsWith("1 ") && printed.contains("/left_eye/closed/path: error") &&
                         printed.contains("eye_l_closed.svg") && printed.contains("line 1, column 67"),
                     qPrintable(printed));
        }
        const std::string wide = "<image href='" + dataUri(pngHeader(16'385, 1)) + "'/>";
        const std::map<std::string, const char*> faults{{"<svg viewBox='0 0 9 9'>" + wide + "</svg>", "[limit]"},
                                                        {"", "[empty-file]"},
                                                        {"<svg\nwidth=9 viewBox='0 0 9 9'/>", "line 2, column 7"},
                                                        {"<svg viewBox='0 0 9 9><g/></svg>", "line 1, column 14"}};
        for (const auto& [content, words] : faults) {
            disk.write("kit/parts/eye_l_closed.svg", content);
            for (const QString& printed : {run({"validate", utf8(disk / "kit")}),
                                           run({"pack", utf8(disk / "kit"), "-o", utf8(disk / "packed")})})
                QVERIFY2(printed.startsWith("1 ") && printed.contains(words), qPrintable(printed));
        }
        QVERIFY(!std::filesystem::exists(disk / "packed"));
        QVERIFY(run({"validate", utf8(disk / "kit/parts/eye_l_closed.svg")}).contains("[unknown-format]"));
    }

    void aSceneIsTracedAndDrawnOnItsStage() {
        const CharacterFiles disk;
        const std::string scene = utf8(disk / "talk.scene");
        const QStringList lines = run({"trace", scene, "--until", "1", "--step", "0.5", "--nodes"}).split('\n');
        QVERIFY(lines.value(1).contains(R"("position": [400, 380])") && lines[1].contains("mouth_d"));
        QVERIFY(lines.value(2).contains("mouth_x"));
        const std::string output = utf8(disk / "out.png");
        QCOMPARE(run({"render", scene, "--size", "200x100", "--transparent", "-o", output}), "0 ");
        const QImage picture(QString::fromStdString(output));
        QCOMPARE(picture.pixelColor(20, 20), QColor(Qt::red));
        QCOMPARE(picture.pixelColor(30, 20).alpha(), 0);
        QCOMPARE(picture.pixelColor(100, 65).alpha(), 255);
    }
};

QTEST_GUILESS_MAIN(TestCutoutCommands)
#include "test_cutout_commands.moc"
