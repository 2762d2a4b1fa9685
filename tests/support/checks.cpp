#include "tests/support/checks.h"

#include <algorithm>

namespace playset::test {

double gapBetween(double first, double second) {
    return std::abs(first - second);
}

double gapBetween(const glm::dvec3& first, const glm::dvec3& second) {
    return glm::distance(first, second);
}

double gapBetween(const glm::dquat& first, const glm::dquat& second) {
    return std::min(glm::length(first - second), glm::length(first + second));
}

double gapBetween(const glm::dmat4& first, const glm::dmat4& second) {
    double gap = 0;
    for (int column = 0; column < 4; ++column)
        gap += glm::distance(first[column], second[column]);
    return gap;
}

std::string places(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += text.empty() ? "" : ", ";
        text += diagnostic.severity == Severity::Warning ? "warning " : "";
        text += spelling(diagnostic.code);
        text += diagnostic.pointer.empty() ? "" : " " + diagnostic.pointer;
    }
    return text;
}

bool mentions(const Diagnostics& diagnostics, std::string_view words) {
    return std::ranges::any_of(diagnostics, [&](const Diagnostic& diagnostic) {
        return diagnostic.message.str().find(words) != std::string::npos;
    });
}

std::string jsonText(std::string singleQuoted) {
    std::ranges::replace(singleQuoted, '\'', '"');
    return singleQuoted;
}

Json jsonOf(const std::string& singleQuoted) {
    Diagnostics diagnostics;
    if (auto json = parseJson(jsonText(singleQuoted), Reporter(diagnostics, {})))
        return *json;
    throw std::invalid_argument(describe(diagnostics.at(0)));
}

std::string repeatedItems(std::size_t count, const std::string& item) {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) {
        text += i > 0 ? "," : "";
        for (const char letter : item)
            text += letter == '#' ? std::to_string(i) : std::string(1, letter);
    }
    return text;
}

void addVerdictColumns() {
    QTest::addColumn<std::string>("input");
    QTest::addColumn<std::string>("expected");
    QTest::addColumn<std::string>("words");
}

void addVerdictRow(const char* name, const std::string& input, const std::string& expectedPlaces,
                   const std::string& words) {
    QTest::newRow(name) << input << expectedPlaces << words;
}

std::string rowInput() {
    QFETCH(std::string, input);
    return input;
}

void verifyRowVerdict(const Diagnostics& diagnostics) {
    QFETCH(std::string, expected);
    QFETCH(std::string, words);
    QCOMPARE(places(diagnostics), expected);
    if (!words.empty())
        QVERIFY2(mentions(diagnostics, words), describe(diagnostics.at(0)).c_str());
}

} // namespace playset::test
