#include "core/model/art.h"
#include "tests/support/checks.h"
#include "tests/support/scratch_folder.h"

using namespace playset;
using namespace playset::test;
using namespace std::string_literals;

namespace {

/// Only the header, so that a reader which decoded would fail.
std::string pngHeader(unsigned width, unsigned height) {
    std::string bytes = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s;
    for (const unsigned side : {width, height})
        for (const unsigned shift : {24U, 16U, 8U, 0U})
            bytes += static_cast<char>(side >> shift);
    return bytes;
}

std::string inUtf16(std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : ascii)
        bytes += {letter, '\0'};
    return bytes;
}

} // namespace

class TestArt : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    auto read(const std::string& bytes) {
        folder_.write("part.svg", bytes);
        return readArt(folder_ / "part.svg", folder_.path());
    }

private slots:
    void anSvgHasTheSizeOfItsRoot() {
        const std::vector<std::pair<std::string, glm::dvec2>> cases{
            {"<svg width='30' height=\"20px\"/>", {30, 20}},
            {"<svg\nwidth = '1in' height='25.4mm' viewBox='0 0 5 5'>", {96, 96}},
            {"<svg viewBox='-5,-5, 4e1 10' stroke-width='3'><rect width='1'/></svg>", {40, 10}},
            {"<svg width='100%' height='100%' viewBox='0 0 40 10'/>", {40, 10}},
            {"<svg height='2em' viewBox='0 0 40 10'/>", {128, 32}},
            {"<s:svg width='72pt' viewBox='0 0 2 1'/>", {96, 48}},
            {"\xEF\xBB\xBF<?xml version='1.0'?><!-- <svg width='1' height='1'> --><svg width='3' height='4'/>", {3, 4}},
            {"<!DOCTYPE svg PUBLIC 'a>b' 'c' [<!-- it's --><!ENTITY e '<svg>'> ]>\n<svg width='3' height='4'/>",
             {3, 4}},
            {inUtf16("<svg width='3' height='4'/>"), {3, 4}}};
        for (const auto& [text, size] : cases) {
            const auto art = read(text);
            QVERIFY2(art && (*art)->isSvg && glm::distance((*art)->size, size) < 1e-9, text.c_str());
        }
    }

    void theContentDecidesTheFormat() {
        const auto art = read(pngHeader(640, 16'384)).value();
        QVERIFY(!art->isSvg);
        QCOMPARE(art->size, glm::dvec2(640, 16'384));
    }

    void aRefusalNamesTheFileAndTheCause() {
        const std::vector<std::pair<std::string, const char*>> cases{
            {"", "empty"},
            {"<html><svg width='1' height='1'/>", "not an SVG"},
            {"<!-- never closed", "not an SVG"},
            {"<svg width='10", "line 1, column 12"},
            {"<svg width='10'>", "no size"},
            {"<svg width='0' viewBox='0 0 1 1'/>", "no size"},
            {pngHeader(0, 5), "no pixels"},
            {pngHeader(16'385, 1), "16384 at most"}};
        for (const auto& [bytes, cause] : cases) {
            const auto art = read(bytes);
            QVERIFY2(!art, cause);
            const QString message = QString::fromStdString(art.error().message.str());
            QVERIFY2(message.contains("part.svg") && message.contains(cause), qPrintable(message));
        }
        QCOMPARE(readArt(folder_ / "gone.png", folder_.path()).error().code, Code::MissingFile);
    }
};

QTEST_APPLESS_MAIN(TestArt)
#include "test_art.moc"
