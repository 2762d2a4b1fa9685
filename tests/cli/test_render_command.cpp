#include "app/cli/command_line.h"
#include "render/pictures/picture_export.h"
#include "tests/support/checks.h"
#include "tests/support/samples.h"
#include "tests/support/scratch_folder.h"

#include <QDir>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QScopeGuard>

#include <sstream>

using namespace playset;
using namespace playset::test;

namespace {

/// The exit status, a space, and what was said.
QString render(const QString& line, const QStringList& moreWords = {}) {
    std::vector<std::string> words{"render"};
    for (const QString& word : line.split(' ') + moreWords)
        words.push_back(word.toStdString());
    std::ostringstream said;
    const cli::Status status = cli::run(words, {said, said});
    return QString::number(static_cast<int>(status)) + ' ' + QString::fromStdString(said.str());
}

QString listing(const QString& folder = "out") {
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).join(' ');
}

QJsonObject atlasOf(const char* file) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(readFile(file, 1 << 24).value())).object();
}

/// As "name@frame", with spaces between.
QString eventsOf(const char* atlas) {
    QStringList events;
    for (const auto& event : atlasOf(atlas)["meta"].toObject()["events"].toArray())
        events += event.toObject()["name"].toString() + '@' + QString::number(event.toObject()["frame"].toInt());
    return events.join(' ');
}

QRect paintedBox(const QImage& image) {
    QRect box;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (qAlpha(image.pixel(x, y)) > 0)
                box |= QRect(x, y, 1, 1);
    return box;
}

/// Per channel, over the pixels that are solid in `wanted`.
double meanError(const QImage& image, const QImage& wanted) {
    double sum = 0;
    double count = 0;
    for (int y = 0; y < wanted.height(); ++y) {
        for (int x = 0; x < wanted.width(); ++x) {
            const QRgb a = image.pixel(x, y);
            const QRgb b = wanted.pixel(x, y);
            if (qAlpha(b) < 255)
                continue;
            sum += std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b));
            count += 3;
        }
    }
    return sum / count;
}

QByteArray decoded(const QString& arguments) {
    QProcess ffmpeg;
    ffmpeg.start("ffmpeg", ("-v error " + arguments + " -").split(' '));
    ffmpeg.waitForFinished();
    return ffmpeg.readAllStandardOutput();
}

/// Half a second of a square wave, at 8 kHz.
std::string buzzWav() {
    std::string bytes("RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x40\x1f\0\0\1\0\x08\0data\xa0\x0f\0\0", 44);
    for (int i = 0; i < 4000; ++i)
        bytes += i % 20 < 10 ? '\x40' : '\xc0';
    return bytes;
}

} // namespace

class TestRenderCommand : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchFolder> folder_;

    /// Pip's walk lasts a second.
    void writeSet(const char* file, const std::string& settings) const {
        const std::string clip = "{'source': 'Walk', 'events': [{'name': 'start', 'time': 0, 'unit': 'frames'},"
                                 "{'name': 'step', 'time': 0.5, 'unit': 'normalized'},"
                                 "{'name': 'end', 'time': 1, 'unit': 'normalized'}], " +
                                 settings + "}";
        folder_->write(file, jsonText("{'format': 'blitz3d.animset', 'version': 1, 'assets': {'a': {'kind': 'model',"
                                      "'path': 'pip.glb', 'options': {'animated': true}}}, 'definition': {'model': 'a',"
                                      "'rootMotion': {'mode': 'apply', 'bone': 'Root'}, 'clips': [" +
                                      clip + "]}}"));
    }

private Q_SLOTS:
    void init() {
        QDir::setCurrent(QDir::tempPath());
        folder_ = std::make_unique<ScratchFolder>();
        QDir::setCurrent(QString::fromStdString(utf8(folder_->path())));
        QDir().mkdir("out");
        std::filesystem::copy_file(samplePath(), "pip.glb");
        std::filesystem::copy(samplePath("tansy"), "tansy", std::filesystem::copy_options::recursive);
        writeSet("pip.animset", "'alias': 'walk'");
        writeSet("fast.animset", "'alias': 'fast', 'speed': 2");
        writeSet("pace.animset", "'alias': '../-pace', 'mode': 'ping-pong'");
    }

    void aRangeLeavesOutItsClosingFrame() {
        QCOMPARE(render("pip.animset --clip walk --fps 4 --size 32x32 -o out/new/f%02d.png"), "0 ");
        QCOMPARE(listing("out/new"), "f00.png f01.png f02.png f03.png");
        QCOMPARE(render("pip.animset --clip walk --from 0.1 --to 1.2 --fps 10 --size 32x32 -o out/%d.png"), "0 ");
        QVERIFY(QFile::exists("out/10.png") && !QFile::exists("out/11.png"));
        QVERIFY(meanError(QImage("out/10.png"), QImage("out/0.png")) < 0.05);
        QVERIFY(meanError(QImage("out/5.png"), QImage("out/0.png")) > 0.5);
    }

    void theFramingHoldsStillAndHoldsEverything() {
        QCOMPARE(render("pip.glb --clip Run --yaw 90 --fps 12 --size 200x80 --transparent -o out/%d.png"), "0 ");
        QRect all;
        std::vector<int> middles;
        for (int frame = 0; QFile::exists(QString("out/%1.png").arg(frame)); ++frame) {
            const QRect box = paintedBox(QImage(QString("out/%1.png").arg(frame)));
            all |= box;
            middles.push_back(box.center().x());
        }
        // It runs to the left, through a picture that it fills and never leaves.
        QVERIFY(middles.front() > middles.back() + 40);
        QVERIFY(QRect(2, 2, 196, 76).contains(all) && (all.width() > 165 || all.height() > 66));
    }

    void aSheetHasARowForEachDirection() {
        QCOMPARE(render("pip.animset --clip walk --directions 4 --fps 2 --size 48x64 --transparent -o out/s.png"),
                 "0 ");
        QCOMPARE(listing(), "s.json s.png");
        const QImage sheet("out/s.png");
        QCOMPARE(sheet.size(), QSize(96, 256));
        const QJsonObject atlas = atlasOf("out/s.json");
        QCOMPARE(atlas["meta"]["image"].toString(), "s.png");
        QCOMPARE(atlas["animations"].toObject().keys().join(' '), "walk_e walk_n walk_s walk_w");
        QCOMPARE(atlas["animations"]["walk_n"][1].toString(), "walk_n_0001.png");
        const QJsonValue frame = atlas["frames"]["walk_n_0001.png"];
        QCOMPARE(frame["frame"].toObject(), (QJsonObject{{"x", 48}, {"y", 128}, {"w", 48}, {"h", 64}}));
        QCOMPARE(frame["events"].toArray(), (QJsonArray{"step", "end"}));
        for (int cell = 0; cell < 8; ++cell) {
            const QRect box = paintedBox(sheet.copy(cell % 2 * 48, cell / 2 * 64, 48, 64));
            QVERIFY(QRect(1, 1, 46, 62).contains(box) && box.height() > 40);
            QVERIFY(std::abs(box.bottom() - (frame["pivot"]["y"].toDouble() * 64)) < 8);
        }
        // Seen from the west, it looks the way that the camera 90 degrees to its left sees it.
        QCOMPARE(render("pip.animset --clip walk --directions 4 --yaw 90 --fps 2 --size 48x64 --transparent -o t.png"),
                 "0 ");
        QVERIFY(meanError(QImage("t.png").copy(0, 0, 48, 64), sheet.copy(0, 64, 48, 64)) < 0.1);
    }

    void anAtlasHasTheEventsOfItsRange_data() {
        QTest::addColumn<QString>("events");
        QTest::newRow("pip.animset --clip walk") << "start@0 step@2 end@3";
        QTest::newRow("fast.animset --clip fast") << "start@0 step@1 end@1";
        QTest::newRow("pip.animset --clip walk --to 0.5") << "start@0";
        QTest::newRow("pip.animset --clip walk --from 0.5 --to 1.75") << "step@0 end@2 start@2 step@4";
        QTest::newRow("pace.animset --clip ../-pace") << "start@0 step@2 end@4 step@6";
    }
    void anAtlasHasTheEventsOfItsRange() {
        QCOMPARE(render(QString("--sheet --fps 4 --size 8x8 -o out/s.png ") + QTest::currentDataTag()), "0 ");
        QTEST(eventsOf("out/s.json"), "events");
        QCOMPARE(listing(), "s.json s.png");
    }

    void aGifIsCloseToItsFrames_data() {
        QTest::addColumn<bool>("isClear");
        QTest::newRow("pip.glb --clip Wave --background 20c0ff") << false;
        QTest::newRow("tansy/character.json --clip wave --with blink --transparent") << true;
    }
    void aGifIsCloseToItsFrames() {
        QFETCH(const bool, isClear);
        const QString line = QTest::currentDataTag() + QString(" --to 0.2 --fps 30 --size 120x120 -o ");
        QCOMPARE(render(line + "a.gif") + render(line + "b.gif") + render(line + "%d.png"), "0 0 0 ");
        QCOMPARE(folder_->read("a.gif"), folder_->read("b.gif"));
        QImageReader gif("a.gif");
        QCOMPARE(gif.imageCount(), 6);
        QCOMPARE(gif.loopCount(), -1);
        int milliseconds = 0;
        for (int frame = 0; frame < 6; ++frame) {
            const QImage image = gif.read();
            milliseconds += gif.nextImageDelay();
            const QImage wanted(QString("%1.png").arg(frame));
            QVERIFY(meanError(image, wanted) < 1);
            QVERIFY(isClear ? wanted.rect().contains(paintedBox(image), true) : image.pixel(0, 0) == 0xFF20C0FF);
        }
        QCOMPARE(milliseconds, 200);
    }

    void videoKeepsItsColoursAndItsTransparency() {
        const QString line = "pip.glb --clip Wave --to 0.3 --fps 10 ";
        QVERIFY(render(line + "--size 63x64 --background d04010 -o a.mp4").contains("64 × 64"));
        const QByteArray solid = decoded("-i a.mp4 -f rawvideo -pix_fmt rgba");
        QCOMPARE(solid.size(), 3 * 64 * 64 * 4);
        const auto at = [](const QByteArray& bytes, int index) { return static_cast<uchar>(bytes[index]); };
        VERIFY_WITHIN(glm::vec3(at(solid, 0), at(solid, 1), at(solid, 2)), glm::vec3(0xD0, 0x40, 0x10), 6);
        QCOMPARE(render(line + "--size 64x64 --transparent -o a.webm"), "0 ");
        const QByteArray clear = decoded("-c:v libvpx-vp9 -i a.webm -f rawvideo -pix_fmt rgba");
        QVERIFY(clear.size() == solid.size() && at(clear, 3) < 4 && at(clear, (((32 * 64) + 32) * 4) + 3) > 250);
    }

    void aScenesLinesAreHeardWhenTheyAreSaid() {
        folder_->write("line.tsv", "0\tD\n0.25\tX\n");
        folder_->write("line.wav", buzzWav());
        folder_->write("talk.scene",
                       jsonText("{'format': 'playset.scene', 'version': 1, 'assets': {'t': {'kind': 'cutout',"
                                "'path': 'tansy/character.json'}}, 'definition': {'entities': [{'name': 't',"
                                "'cutout': {'asset': 't'}}], 'timeline': [{'action': 'say', 'at': 1, 'target': 't',"
                                "'cues': 'line.tsv', 'audio': 'line.wav'}]}}"));
        for (const char* file : {"a.mp4", "a.webm"}) {
            QCOMPARE(render(QString("talk.scene --from 0.5 --fps 10 --size 32x18 -o ") + file), "0 ");
            const QByteArray levels = decoded(QString("-i %1 -ac 1 -ar 8000 -f s8").arg(file));
            const auto loud = [](char level) { return std::abs(static_cast<signed char>(level)) > 20; };
            VERIFY_WITHIN(static_cast<double>(std::ranges::find_if(levels, loud) - levels.begin()), 4000.0, 100);
            // The sound outlasts its cues, and the video lasts for it.
            VERIFY_WITHIN(static_cast<double>(std::ranges::count_if(levels, loud)), 4000.0, 300);
        }
        folder_->write("line.wav", "no sound");
        QVERIFY(render("talk.scene --size 32x18 -o out/a.mp4").contains("line.wav") && listing().isEmpty());
        std::ostringstream said;
        QCOMPARE(cli::run({"validate", "--json", "talk.scene"}, {said, said}), cli::Status::Done);
        QVERIFY(said.str().find("/definition/timeline/0/audio") != std::string::npos);
    }

    void aSheetsAtlasNeverReplacesACharacter() {
        const std::string character = folder_->read("tansy/character.json");
        QVERIFY(render("pip.glb --clip Walk --sheet --size 16x16 -o tansy/character.png").contains("is not replaced"));
        QCOMPARE(folder_->read("tansy/character.json"), character);
    }

    void namesAreOnlyNames() {
        const QString name = "-i $(x); a:b 'c' %03d.mp4";
        QCOMPARE(render("pip.glb --time 0 --size 16x16 -o", {"out/" + name}), "0 ");
        QCOMPARE(render("pip.glb --size 16x16 -o out/100%done.png"), "0 ");
        QCOMPARE(listing(), name + " 100%done.png");
    }

    void withoutFfmpegOnlyVideoIsRefused() {
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", QDir("tansy").absolutePath().toLocal8Bit());
        QVERIFY(render("pip.glb --clip Walk -o out/a.mp4").contains("install ffmpeg"));
        QCOMPARE(render("pip.glb --clip Walk --to 0.1 --size 16x16 -o out/a.gif"), "0 ");

        folder_->write("out/a.mp4", "old");
        folder_->write("tansy/ffmpeg", "#!/bin/sh\necho Unknown encoder >&2\nexit 1\n");
        std::filesystem::permissions("tansy/ffmpeg", std::filesystem::perms::owner_all);
        const QString said = render("pip.glb --clip Walk --size 300x300 -o out/a.mp4");
        QVERIFY2(said.startsWith("1 ") && said.contains("Unknown encoder"), qPrintable(said));
        QVERIFY(listing() == "a.gif a.mp4" && folder_->read("out/a.mp4") == "old");
    }

    void aCancelledExportKeepsTheOldFiles_data() {
        QTest::addColumn<PictureFormat>("format");
        for (const auto& name : enumNames(PictureFormat{}))
            QTest::newRow(name.spelling) << name.value;
    }
    void aCancelledExportKeepsTheOldFiles() {
        QFETCH(const PictureFormat, format);
        const QString file = QString("0") + extensionOf(format);
        const std::string old = "out/" + file.toStdString();
        folder_->write(old, "old");
        PictureRequest request{{{.model = openFile("pip.glb").loaded.model}, 1},
                               {.format = format, .pixels = {16, 16}, .toSeconds = 0.2},
                               format == PictureFormat::Frames ? "out/%d.png" : old};
        request.progress = [&](const Phrase& stage, std::size_t done, std::size_t total) {
            if (Text(stage).str() == "Rendering" && done == total)
                request.cancellation.request();
        };
        QCOMPARE(exportPictures(request).diagnostics.at(0).code, Code::Cancelled);
        QVERIFY(listing() == file && folder_->read(old) == "old");
    }

    void noSourceIsWrittenOver() {
        const std::string descriptor = folder_->read("tansy/character.json");
        QVERIFY(render("tansy/character.json --clip wave --sheet -o tansy/character.png").contains("own sources"));
        QVERIFY(!QFile::exists("tansy/character.png") && folder_->read("tansy/character.json") == descriptor);
        QCOMPARE(render("pip.glb --size 8x8 -o tansy/parts/fur1.png"), "0 ");
        folder_->write("tansy/parts/tail.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'>"
                                               "<image href='fur1.png' width='8' height='8'/></svg>");
        QVERIFY(render("tansy/character.json --clip wave -o tansy/parts/fur%d.png").contains("own sources"));
        QVERIFY(!QFile::exists("tansy/parts/fur0.png"));
    }

    void nonsenseIsRefused_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("pip.glb --from 0 --to 1 -o out/a.png") << 2 << "--sheet";
        QTest::newRow("pip.glb --time 1 --to 2 -o out/a.gif") << 2 << "not both";
        QTest::newRow("pip.glb --from 2 --to 1 -o out/a.gif") << 2 << "before its start";
        QTest::newRow("pip.glb --from 1 --to 1 -o out/a.gif") << 2 << "later than";
        QTest::newRow("pip.glb --from -1 -o out/a.gif") << 2 << "0 or later";
        QTest::newRow("pip.glb --fps 0 -o out/a.gif") << 2 << "frame rate";
        QTest::newRow("pip.glb --directions 5 -o out/a.png") << 2 << "4, 8 or 16";
        QTest::newRow("pip.glb --sheet -o out/a.gif") << 2 << ".png";
        QTest::newRow("pip.glb --transparent -o out/a.mp4") << 2 << "WebM";
        QTest::newRow("pip.glb --background red -o out/a.png") << 2 << "ffe0c0";
        QTest::newRow("pip.glb --clip Walk --from 9 -o out/a.gif") << 1 << "over at 1 s";
        QTest::newRow("pip.glb --clip Walk --to 1e300 -o out/a.gif") << 1 << "[limit]";
        QTest::newRow("pip.glb --clip Walk --size 4096x4096 --sheet -o out/a.png") << 1 << "do not fit";
        QTest::newRow("pip.glb --clip Wlak -o out/a.gif") << 1 << "Walk";
        QTest::newRow("tansy/character.json --directions 4 -o out/a.png") << 1 << "[wrong-asset-kind]";
        QTest::newRow("tansy/character.json --with blnik -o out/a.png") << 1 << "blink";
    }
    void nonsenseIsRefused() {
        QFETCH(const int, status);
        QFETCH(const QString, cause);
        const QString said = render(QTest::currentDataTag());
        QVERIFY2(said.startsWith(QString::number(status)) && said.contains(cause), qPrintable(said));
        QCOMPARE(listing(), "");
    }

    void cleanupTestCase() { QDir::setCurrent(QDir::tempPath()); }
};

QTEST_GUILESS_MAIN(TestRenderCommand)
#include "test_render_command.moc"
