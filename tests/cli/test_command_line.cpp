#include "app/cli/command_line.h"
#include "tests/support/checks.h"
#include "tests/support/gltf_builder.h"
#include "tests/support/samples.h"
#include "tests/support/scratch_folder.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <sstream>

using namespace playset;
using namespace playset::test;

namespace {

struct Outcome {
    int status = 0;
    QString out;
    QString err;

    [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

std::vector<std::string> wordsOf(const std::string& line) {
    std::istringstream stream(line);
    return {std::istream_iterator<std::string>(stream), {}};
}

Outcome run(const std::string& line) {
    std::ostringstream out;
    std::ostringstream err;
    const cli::Status status = cli::run(wordsOf(line), {out, err});
    return {static_cast<int>(status), QString::fromStdString(out.str()), QString::fromStdString(err.str())};
}

std::string envelope(const std::string& format, const std::string& asset, const std::string& definition) {
    return jsonText("{'format': '" + format + "', 'version': 1, 'assets': {'a': {" + asset + "}}, 'definition': {" +
                    definition + "}}");
}

std::string setOver(const std::string& clips) {
    return envelope("blitz3d.animset", "'kind': 'model', 'path': 'kite.gltf', 'options': {'animated': true}",
                    "'model': 'a', 'rootMotion': {'mode': 'apply', 'bone': 'Kite'}, 'clips': [" + clips + "]");
}

/// A triangle whose one clip, Fly, carries it 4 along X in half a second.
void writeFiles(const ScratchFolder& folder) {
    GltfBuilder file = withTriangle();
    file.addFloats("SCALAR", {0, 0.5F});
    file.addFloats("VEC3", {0, 0, 0, 4, 0, 0});
    folder.write("kite.bin", file.buffer());
    folder.write("skin.png", pngHeader(1, 1));
    folder.write("kite.gltf",
                 file.gltf("kite.bin", "'nodes': [{'name': 'Kite', 'mesh': 0}, {'children': [0]}],"
                                       "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}],"
                                       "'images': [{'uri': 'skin.png'}],"
                                       "'animations': [{'name': 'Fly', 'samplers': [{'input': 1, 'output': 2}],"
                                       "'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}]"));
    folder.write("still.glb", withTriangle().glb());
    folder.write("cut.glb", withTriangle().glb().substr(0, 30));
    folder.write(
        "kite.animset",
        setOver("{'alias': 'fly', 'source': 'Fly', 'events': [{'name': 'top', 'time': 15, 'unit': 'frames'}]}"));
    folder.write("odd.animset", setOver("{'alias': 'fly', 'source': 'Fly', 'colour': 1}"));
    folder.write("bad.animset", setOver("{'alias': 'fly', 'source': 'Flew', 'blend': -1}"));
    folder.write("newer.animset", jsonText("{'format': 'blitz3d.animset', 'version': 2}"));
    folder.write("sky.scene", envelope("playset.scene", "'kind': 'animset', 'path': 'kite.animset'",
                                       "'entities': [{'name': 'k', 'model': {'asset': 'a'}, 'position': [0, 7, 0]}],"
                                       "'timeline': [{'action': 'play', 'at': 0.1, 'target': 'k', 'name': 'fly'}]"));
}

} // namespace

class TestCommandLine : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchFolder> folder_;

    [[nodiscard]] std::string everything() const {
        std::string contents;
        for (const std::string& name : wordsOf(folder_->listing()))
            contents += name + folder_->read(name);
        return contents;
    }

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<ScratchFolder>();
        writeFiles(*folder_);
        std::filesystem::current_path(folder_->path());
    }

    void cleanup() { QDir::setCurrent(QDir::tempPath()); }

    void helpsWithEveryCommand() {
        const Outcome general = run("--help");
        QCOMPARE(general.status, 0);
        for (const cli::Command& command : cli::commands()) {
            QVERIFY(general.out.contains(command.name));
            for (const std::string& line :
                 {command.name + std::string(" --help"), std::string("help ") + command.name}) {
                const Outcome help = run(line);
                QCOMPARE(help.status, 0);
                QVERIFY2(help.out.startsWith(QString::fromStdString(cli::usageLine(command))), line.c_str());
            }
        }
        QCOMPARE(run("--version").out, "playset " PLAYSET_VERSION "\n");
    }

    void leavesFilesToTheEditor() {
        for (const char* line : {"", "kite.gltf sky.scene", "missing.glb", "art/pip"})
            QVERIFY2(!cli::isCommandLine(wordsOf(line)), line);
        folder_->write("info", "");
        for (const char* line : {"info kite.gltf", "new", "-h", "valdiate kite.gltf"})
            QVERIFY2(cli::isCommandLine(wordsOf(line)), line);
    }

    void failsCleanly_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("valdiate kite.gltf") << 2 << "Did you mean “validate”?";
        QTest::newRow("new") << 2 << "new animset";
        QTest::newRow("info") << 2 << "FILE is missing";
        QTest::newRow("info kite.gltf still.glb") << 2 << "still.glb";
        QTest::newRow("info kite.gltf --jsno") << 2 << "Did you mean “--json”?";
        QTest::newRow("info kite.gltf --json=1") << 2 << "no value";
        QTest::newRow("pose kite.gltf --time") << 2 << "needs a value";
        QTest::newRow("pose kite.gltf --time 0,5") << 2 << "0,5";
        QTest::newRow("pose kite.gltf --time nan") << 2 << "needs a number";
        QTest::newRow("pose kite.gltf --time 1 --time 2") << 2 << "twice";
        QTest::newRow("pose kite.gltf --clip Fly --clip-index 0") << 2 << "not both";
        QTest::newRow("pose kite.gltf --clip-index 0.5") << 2 << "whole number";
        QTest::newRow("trace sky.scene --until 1") << 2 << "--step SECONDS is missing";
        QTest::newRow("trace sky.scene --until 1 --step 0") << 2 << "more than 0";
        QTest::newRow("trace sky.scene --until -1 --step 1") << 2 << "from 0";
        QTest::newRow("render kite.gltf --size 16385x1 -o a.png") << 2 << "16384";
        QTest::newRow("render kite.gltf --size 64 -o a.png") << 2 << "1280x720";
        QTest::newRow("render kite.gltf -o a.bmp") << 2 << ".png";
        QTest::newRow("render sky.scene --clip fly -o a.png") << 2 << "no clip";
        QTest::newRow("new animset kite.gltf -o=") << 2 << "needs a value";

        QTest::newRow("info missing.glb") << 1 << "[missing-file]";
        QTest::newRow("info -- -missing.glb") << 1 << "[missing-file]";
        QTest::newRow("info cut.glb --json") << 1 << "[damaged-model]";
        QTest::newRow("info sky.scene") << 1 << "[wrong-asset-kind]";
        QTest::newRow("validate kite.gltf bad.animset") << 1 << "bad.animset: /definition/clips/0/blend: error";
        QTest::newRow("pose kite.gltf --clip fly") << 1 << "Did you mean “Fly”?";
        QTest::newRow("pose kite.animset --clip Fly") << 1 << "Did you mean “fly”?";
        QTest::newRow("pose kite.gltf --clip-index 1") << 1 << "[out-of-range]";
        QTest::newRow("trace kite.animset --until 1 --step 1") << 1 << "[wrong-asset-kind]";
        QTest::newRow("render bad.animset -o a.png") << 1 << "[unknown-name]";
        QTest::newRow("render kite.gltf --size 8x8 -o none/a.png") << 1 << "[unwritable-file]";
        QTest::newRow("render kite.animset -o skin.png") << 1 << "[unwritable-file]";
        QTest::newRow("new animset cut.glb -o kite.animset") << 1 << "[damaged-model]";
        QTest::newRow("new animset still.glb -o kite.animset") << 1 << "[not-animated]";
        QTest::newRow("new animset sky.scene -o a.animset") << 1 << "[wrong-asset-kind]";
        QTest::newRow("new animset kite.gltf -o kite.gltf") << 1 << "[unwritable-file]";
        QTest::newRow("new animset kite.gltf -o kite.bin") << 1 << "[unwritable-file]";
        QTest::newRow("new animset kite.gltf -o newer.animset") << 1 << "[newer-version]";
    }
    void failsCleanly() {
        QFETCH(int, status);
        QFETCH(QString, words);
        const std::string before = everything();
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.status, status);
        QVERIFY2(outcome.err.contains(words), qPrintable(outcome.err));
        QCOMPARE(outcome.out, "");
        QVERIFY(everything() == before);
    }

    void failsWhenTheOutputCannotBeWritten() {
        for (const char* line : {"trace sky.scene --until 1e9 --step 1", "info kite.gltf", "--version"}) {
            std::ostream closed(nullptr);
            std::ostringstream err;
            QCOMPARE(cli::run(wordsOf(line), {closed, err}), cli::Status::Failed);
        }
    }

    void listsClipsAndNodes() {
        const QJsonDocument info = run("info --json kite.gltf").json();
        QCOMPARE(info["clips"][0]["name"], "Fly");
        QCOMPARE(info["clips"][0]["duration"], 0.5);
        QCOMPARE(info["clips"][0]["ticks"], 30);
        QCOMPARE(info["nodes"][0]["parent"], 1);
        QVERIFY(info["nodes"][1]["parent"].isNull());
        QVERIFY(run("info kite.gltf").out.endsWith("\n  (node 1)\n    Kite (mesh)\n"));
    }

    void validatesSeveralFilesAndAllowsWarnings() {
        QCOMPARE(run("validate sky.scene kite.gltf").out, "No problems.\n");
        QCOMPARE(run("validate odd.animset").status, 0);
        const Outcome outcome = run("validate --json odd.animset bad.animset odd.animset");
        QCOMPARE(outcome.status, 1);
        const QJsonValue diagnostics = outcome.json()["diagnostics"];
        QCOMPARE(diagnostics.toArray().size(), 3);
        QCOMPARE(diagnostics[0]["severity"], "warning");
        QCOMPARE(diagnostics[1]["code"], "unknown-name");
        QCOMPARE(diagnostics[1]["pointer"], "/definition/clips/0/source");
        QVERIFY(diagnostics[1]["file"].toString().endsWith("bad.animset"));
    }

    void posesAtAClampedTime() {
        const QJsonDocument pose = run("pose kite.gltf --clip Fly --time=0.125").json();
        QCOMPARE(pose["nodes"][0]["translation"], QJsonArray({1, 0, 0}));
        QCOMPARE(pose["nodes"][0]["world"][12], 1);
        QCOMPARE(pose["bounds"]["max"], QJsonArray({2, 1, 0}));
        QCOMPARE(run("pose kite.animset --clip fly --time 9").json()["bounds"]["min"][0], 4);
        QCOMPARE(run("pose kite.gltf --clip-index 0 --time -1").json()["bounds"]["min"][0], 0);
        QVERIFY(run("pose still.glb").json()["bounds"].isNull());
    }

    void tracesEveryStepAndShortensTheLast() {
        QJsonArray lines;
        for (const QString& line : run("trace sky.scene --until 0.35 --step 0.1 --nodes").out.trimmed().split('\n'))
            lines.append(QJsonDocument::fromJson(line.toUtf8()).object());
        const auto kite = [&](int line) { return lines.at(line)["entities"]["k"]; };
        QCOMPARE(lines.size(), 5);
        QVERIFY(lines.at(3)["time"].toDouble() == 0.3 && lines.at(4)["time"].toDouble() == 0.35);
        QVERIFY(kite(0)["alias"].isNull());
        QCOMPARE(kite(1)["alias"], "fly");
        QCOMPARE(lines.at(3)["events"], QJsonArray());
        QCOMPARE(lines.at(4)["events"][0]["name"], "top");
        VERIFY_NEAR(kite(4)["cursor"].toDouble(), 15);
        VERIFY_NEAR(kite(4)["rootDelta"][0].toDouble(), 0.4);
        VERIFY_NEAR(kite(4)["position"][0].toDouble(), 2);
        VERIFY_NEAR(kite(4)["nodes"][0]["world"][12].toDouble(), 2);
        VERIFY_NEAR(kite(4)["nodes"][0]["world"][13].toDouble(), 7);
    }

    void makesASetThatFindsItsModel() {
        folder_->write("sets/other", "");
        QCOMPARE(run("new animset kite.gltf -o sets/new.animset").status, 0);
        QVERIFY(folder_->read("sets/new.animset").find("../kite.gltf") != std::string::npos);
        QCOMPARE(run("pose sets/new.animset --clip Fly --time 1").json()["bounds"]["min"][0], 4);
    }

    void rendersAPictureOfTheSizeAsked() {
        std::filesystem::copy_file(samplePath(), "pip.glb");
        QCOMPARE(run("render pip.glb --clip Walk --size 60x80 --transparent -o clear.PNG").status, 0);
        const QImage clear("clear.PNG");
        QCOMPARE(clear.size(), QSize(60, 80));
        QCOMPARE(clear.pixelColor(0, 0).alpha(), 0);
        QCOMPARE(clear.pixelColor(30, 40).alpha(), 255);
        QCOMPARE(run("render sky.scene --time 1 --size 16x16 -o sky.png").status, 0);
        QCOMPARE(QImage("sky.png").pixelColor(0, 0).alpha(), 255);
    }
};

QTEST_GUILESS_MAIN(TestCommandLine)
#include "test_command_line.moc"
