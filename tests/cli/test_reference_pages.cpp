#include "app/cli/command_line.h"
#include "core/base/limits.h"
#include "tests/support/checks.h"
#include "tests/support/samples.h"
#include "tests/support/scratch_folder.h"

#include <QRegularExpression>

#include <sstream>

using namespace playset;
using namespace playset::test;

namespace {

QString page(const std::string& name) {
    return QString::fromStdString(readFile(sourcePath("docs/" + name), limits::documentBytes).value());
}

QStringList captured(const QString& text, const QString& pattern) {
    QStringList found;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found += match.captured(1);
    return found;
}

} // namespace

/// Keeps the manual's reference pages in step with the tables that the program runs on.
class TestReferencePages : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCommandHasItsUsageLine() {
        const QStringList lines = page("command-line.md").split('\n');
        for (const cli::Command& command : cli::commands())
            QVERIFY2(lines.contains(QString::fromStdString(cli::usageLine(command))), cli::usageLine(command).c_str());
    }

    void everyDiagnosticHasItsHeading() {
        QStringList codes(codeSpellings.begin(), codeSpellings.end());
        codes.sort();
        QCOMPARE(captured(page("diagnostics.md"), "^## (.*)$"), codes);
    }

    void everyLimitHasItsFigure() {
        const QString text = page("limits.md").remove(',');
        const std::initializer_list<std::pair<const char*, std::uintmax_t>> figures{
            {"%1 MiB", limits::documentBytes >> 20}, {"%1 levels", limits::jsonNesting},
            {"%1 GiB", limits::modelBytes >> 30},    {"%1 nodes", limits::modelNodes},
            {"%1 keys", limits::clipKeys},           {"%1 pixels", limits::imageSide},
            {"%1 clips", limits::setClips},          {"%1 events", limits::clipEvents},
            {"%1 events", limits::setEvents},        {"%1 unread events", limits::queuedEvents},
            {"%1 entities", limits::sceneEntities},  {"%1 prefabs deep", limits::prefabNesting}};
        for (const auto& [wording, figure] : figures)
            QVERIFY2(text.contains("| " + QString(wording).arg(figure)), wording);
    }

    void theExamplesOfTheFormatsAreSound() {
        const QStringList examples = captured(page("formats.md"), "^```json\n([^`]*)```");
        QCOMPARE(examples.size(), 2);
        const ScratchFolder folder;
        std::filesystem::copy_file(samplePath(), folder / "pip.glb");
        folder.write("pip.animset", examples[0].toStdString());
        folder.write("park.scene", examples[1].toStdString());
        std::ostringstream printed;
        cli::run({"validate", utf8(folder / "pip.animset"), utf8(folder / "park.scene")}, {printed, printed});
        QCOMPARE(printed.str(), "No problems.\n");
    }
};

QTEST_GUILESS_MAIN(TestReferencePages)
#include "test_reference_pages.moc"
