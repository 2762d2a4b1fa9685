#include "core/base/encoding.h"
#include "core/base/record.h"
#include "tests/support/checks.h"
#include "tests/support/properties.h"

#include <QStringEncoder>

#include <bit>

using namespace playset;
using namespace playset::test;
using namespace std::string_literals;

namespace {

std::string nested(std::size_t depth) {
    return std::string(depth, '[') + std::string(depth, ']');
}

std::string reread(const std::string& bytes) {
    Diagnostics diagnostics;
    const auto json = parseJson(bytes, Reporter(diagnostics, {}));
    return json ? json->compact() : places(diagnostics);
}

Json anyJson(int depth) {
    Json::Array elements;
    Json::Object members;
    switch (anyBelow(depth > 0 ? 6 : 4)) {
    case 0:
        return {};
    case 1:
        return anyBool();
    case 2:
        return anyBetween(-1, 1) * std::pow(10, anyBetween(-300, 300));
    case 3:
        return validUtf8(anyBytes());
    case 4:
        for (std::size_t i = anyBelow(4); i > 0; --i)
            elements.push_back(anyJson(depth - 1));
        return elements;
    default:
        for (std::size_t i = anyBelow(9); i > 0; --i)
            members.emplace_back(std::to_string(i) + " " + validUtf8(anyBytes()), anyJson(depth - 1));
        return members;
    }
}

struct Lamp {
    std::string name;
    double watts = 40;
    std::optional<bool> lit;
    Kept kept;
};

constexpr Field lampName{&Lamp::name, {.key = "name", .required = true}};
constexpr Field lampWatts{&Lamp::watts, {.key = "watts"}};
constexpr Field lampLit{&Lamp::lit, {.key = "lit"}};

Lamp readLamp(const std::string& text) {
    Lamp lamp;
    const Json json = jsonOf(text);
    RecordReader reader(json, lamp.kept);
    reader.read(lamp, lampName, lampWatts, lampLit);
    reader.keepUnknown();
    return lamp;
}

std::string written(const Lamp& lamp) {
    RecordWriter writer(lamp.kept);
    writer.write(lamp, lampName, lampWatts, lampLit);
    return writer.finish().compact();
}

Diagnostics problemsOf(const Lamp& lamp) {
    Diagnostics diagnostics;
    lamp.kept.report(Reporter(diagnostics, {}));
    return diagnostics;
}

} // namespace

class TestJson : public QObject {
    Q_OBJECT

private slots:
    void judgesText_data() {
        addVerdictColumns();
        addVerdictRow("empty", "", "empty-file", "empty");
        addVerdictRow("blank", "\xEF\xBB\xBF \r\n", "empty-file");
        addVerdictRow("trailing comma", "{\n  'a': 1,\n}", "syntax", "line 3, column 1");
        addVerdictRow("CR", "{\r'a': ?}", "syntax", "line 2, column 6");
        addVerdictRow("CRLF", "{\r\n'a': ?}", "syntax", "line 2, column 6");
        addVerdictRow("columns count letters", "['ééé', ?]", "syntax", "line 1, column 9");
        addVerdictRow("cut short", "{'a': [1,", "syntax", "line 1, column 10");
        addVerdictRow("text after the end", "{} {}", "syntax", "column 4");
        addVerdictRow("text after a NUL", "{ }\0 more"s, "syntax", "NUL");
        addVerdictRow("Latin-1", "['caf\xE9']", "syntax", "UTF-8");
        addVerdictRow("overflow", "[1e999]", "syntax", "too large");
        addVerdictRow("open quote", "['a", "syntax", ": a closing quote is missing.");
        addVerdictRow("line break in quotes", "['a\n']", "syntax", "line break");
        addVerdictRow("Windows path", "['C:\\art']", "syntax", "backslash");
        addVerdictRow("no decimals", "[1.]", "syntax", "needs a digit");
        addVerdictRow("open comment", "[] /* a", "syntax", "comment is not opened or closed");
        addVerdictRow("bare word", "[walk]", "syntax", "needs double quotes");
        addVerdictRow("open bracket", "[1", "syntax", "before all its brackets");
        addVerdictRow("number for a key", "{1: 2}", "syntax", "a key in double quotes");
        addVerdictRow("no colon", "{'a' 'b'}", "syntax", "a colon");
        addVerdictRow("no comma in an object", "{'a': 1 'b': 2}", "syntax", "closing brace");
        addVerdictRow("no comma in a list", "[1 'b']", "syntax", "closing square bracket");
        addVerdictRow("two values", "{} 'a'", "syntax", "follows the end");
        addVerdictRow("no value", "[1,]", "syntax", "a value belongs");
        addVerdictRow("comments", "// a\n[1, /* b */ 2]", "warning comments", "saving drops");
        addVerdictRow("an error after a comment", "// a\n[1 2]", "syntax", "line 2, column 4");
        addVerdictRow("a comment in a string", "['// a']", "");
        addVerdictRow("duplicates", "{'a': [0, {'b/~': 1, 'b/~': 2, 'b/~': 3}], 'c': 1, 'c': 1}",
                      "duplicate-key /a/1/b~1~0, duplicate-key /c", "“b/~”");
        addVerdictRow("deepest", nested(128), "");
        addVerdictRow("too deep", nested(129), "limit", "128");
        addVerdictRow("far too deep", nested(200'000), "limit");
    }
    void judgesText() {
        Diagnostics diagnostics;
        const auto json = parseJson(jsonText(rowInput()), Reporter(diagnostics, {}));
        verifyRowVerdict(diagnostics);
        QCOMPARE(json.has_value(), !hasErrors(diagnostics));
    }

    void readsEveryEncodingAlike() {
        const std::string text = jsonText("{'名': 'é😀'}");
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            for (const auto mark : {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom}) {
                const QByteArray bytes = QStringEncoder(encoding, mark).encode(QString::fromStdString(text));
                QCOMPARE(reread(bytes.toStdString()), text);
            }
        }
    }

    void tellsWholeNumbersFromOthers() {
        QCOMPARE(jsonOf("1.0").integer(), 1);
        QCOMPARE(jsonOf("-2e3").integer(), -2000);
        QVERIFY(!jsonOf("1.9").integer());
        QVERIFY(!jsonOf("1e30").integer());
        QVERIFY(!jsonOf("true").number());
        QVERIFY(!Codec<glm::vec3>::read(jsonOf("[0, 0, 1e39]")));
    }

    void writesShortestNumbers() {
        QCOMPARE(Json(Json::Array{0.1, 0.1F, 100000.0, -0.0, 1e-7, NAN}).compact(),
                 "[0.1, 0.1, 100000, 0, 1e-07, null]");
        const std::string large = "[18446744073709551615, -9223372036854775807]";
        QCOMPARE(reread(large), large);
    }

    void laysOutByShapeAndKeepsOrder() {
        QCOMPARE(jsonOf("{'z': [1, 2], 'a': [{'y': 1, 'x': null}], 'e': {}}").pretty(),
                 jsonText("{\n  'z': [1, 2],\n  'a': [\n    {'y': 1, 'x': null}\n  ],\n  'e': {}\n}\n"));
    }

    void writesOnlyValidText() { QCOMPARE(Json("a\x01\n\\\xFF").compact(), jsonText("'a\\u0001\\n\\\\\uFFFD'")); }

    void cutsAnExcerptBetweenLetters() {
        std::string name;
        for (int i = 0; i < 50; ++i)
            name += "ж";
        QCOMPARE(Json(name).excerpt().str(), '"' + name.substr(0, 58) + "…");
    }

    void whatIsWrittenReadsBack() {
        QVERIFY(alwaysHolds([] {
            const Json json = anyJson(3);
            RC_ASSERT(reread(json.pretty()) == json.compact());
        }));
        QVERIFY(alwaysHolds([] {
            const auto number = std::bit_cast<double>(std::uint64_t{anyBelow(0x7FF0'0000'0000'0000)});
            RC_ASSERT(jsonOf(formatNumber(number)).number() == number);
        }));
    }

    void aRecordKeepsItsMistakes() {
        const Lamp lamp = readLamp("{'wats': [1], 'watts': 'many', 'lit': true}");
        QCOMPARE(places(problemsOf(lamp)), "missing-field /name, wrong-type /watts, warning unknown-field /wats");
        QVERIFY(mentions(problemsOf(lamp), "Did you mean “watts”?"));
        QVERIFY(mentions(problemsOf(lamp), "must be a number"));
        QCOMPARE(written(lamp), jsonText("{'watts': 'many', 'lit': true, 'wats': [1]}"));
    }

    void editingAFieldMendsThatFieldAlone() {
        Lamp lamp = readLamp("{'watts': 'many', 'lit': 0}");
        lampWatts.set(lamp, 60);
        QCOMPARE(places(problemsOf(lamp)), "missing-field /name, wrong-type /lit");
        QCOMPARE(written(lamp), jsonText("{'watts': 60, 'lit': 0}"));
    }

    void aRecordThatIsNoObjectIsOneError() {
        const Lamp lamp = readLamp("[7]");
        QCOMPARE(places(problemsOf(lamp)), "wrong-type");
        QCOMPARE(written(lamp), "[7]");
    }
};

QTEST_GUILESS_MAIN(TestJson)
#include "test_json.moc"
