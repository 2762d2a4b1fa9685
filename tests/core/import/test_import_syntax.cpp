#include "core/base/syntax_error.h"
#include "core/import/importers.h"
#include "core/import/plain_text.h"
#include "core/import/text_formats.h"
#include "tests/core/import/model_files.h"
#include "tests/support/scratch_folder.h"

#include <QRegularExpression>

using namespace playset;
using namespace playset::test;

namespace {

std::string mistakeIn(const std::string& extension, const std::string& bytes) {
    const auto mistake = findTextFormat(extension, bytes)->findMistake(plainText(bytes));
    return mistake ? mistake->message.str() : "";
}

std::string wordsFor(const TextPlace& place) {
    return "line " + std::to_string(place.line) + ", column " + std::to_string(place.column) + ":";
}

void addSlip(const std::string& extension, const std::string& from, const std::string& to, const std::string& words,
             const std::string& expectedPlaces = "syntax") {
    QTest::addRow("%s: %s", extension.c_str(), words.c_str())
        << extension << changed(everyFormat().at(extension), jsonText(from), jsonText(to)) << words << expectedPlaces;
}

} // namespace

class TestImportSyntax : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSlipHasItsPlace_data() {
        for (const char* column : {"extension", "text", "words", "expectedPlaces"})
            QTest::addColumn<std::string>(column);
        addSlip(".bvh", "OFFSET 2.5", "OFSET 2.5", "line 8, column 5: “OFFSET”, “CHANNELS”");
        addSlip(".bvh", "2.5 0 0", "2.5 0", "line 9, column 5: a number belongs here, not “CHANNELS”");
        addSlip(".bvh", "3 Zrotation", "3 Zrot", "line 9, column 16: a channel");
        addSlip(".bvh", "Leg\n  {", "Läng\n  (", "line 7, column 3: “{” belongs here, not “(”");
        addSlip(".bvh", "}\nMOTION", "MOTION", "line 15, column 1:");
        addSlip(".bvh", "Frame Time", "Time", "line 18, column 1: “Frame Time:”");
        addSlip(".bvh", "Time: 0.5", "Time: 0", "line 18, column 13: a number above 0");
        addSlip(".bvh", "90", "NaN", "line 21, column 12: a number belongs here, not “NaN”");
        addSlip(".bvh", "0 9 10", "0 10", "line 20, column 1: a frame needs a number for each of the 9 channels");

        addSlip(".dae", "version='1.0'", "version=1.0", "line 1, column 15: the XML is broken");
        addSlip(".dae", "</asset>", "</aset>", "line 3, column 59: the XML is broken");
        addSlip(".dae", "100 200", "100 2OO", "line 9, column 7: a number belongs here, not “2OO”", "warning syntax");
        addSlip(".dae", "0 100 0", "0 é 0", "line 14, column 40: a number belongs here, not “é”");
        addSlip(".dae", "100 200", "100", "line 8, column 47: this element has too few numbers: 1 in place of 2");
        addSlip(".dae", "0 100 0", "0 100", "line 14, column 37: this element has too few numbers: 2 in place of 3");
        addSlip(".dae", "</COLLADA>", "", "line 14, column 161: the file ends before");
        addSlip(".dae", "100 200", "<!-- é\n -->100 ?", "line 10, column 9: a number");
        addSlip(".dae", "Z_UP", "Z-UP", "Line 3: “up_axis” must be X_UP, Y_UP or Z_UP", "wrong-type");
        addSlip(".dae", "0.0254", "-1", "Line 3: “meter” must be a number above 0", "out-of-range");
        addSlip(".dae", "source='#t'", "source='#gone'", "gone", "damaged-model");

        addSlip(".fbx", "'Model::Bone', ", "'Model::Bone' ", "line 17, column 25: a comma belongs here");
        addSlip(".fbx", "'LimbNode'", "'LimbNode", "line 17, column 26: a closing quote is missing");
        addSlip(".fbx", "Model: 1,", "Model: ,", "line 17, column 8: a number or text in quotes belongs here");
        addSlip(".fbx", "0,0,90", "0,O,90", "line 20, column 46: a number or text in quotes belongs here, not “O”");
        addSlip(".fbx", "Objects:", "Objects", "line 16, column 1: a name with a colon");
        addSlip(".fbx", "7400\n}", "7400", "the brace of line 2 is closed");
        addSlip(".fbx", "FBXVersion: 7400", "FBXVersion: 6100", "old format", "damaged-model");

        addSlip(".x", "0,1,0,0,", "0,1,0 0,", "line 3, column 52: a semicolon or a comma belongs here, not “0”");
        addSlip(".x", "1;0;0;, 0;1", "1;0;, 0;1", "line 4, column 42: a number belongs here, not “,”");
        addSlip(".x", "'Bone'", "Bone", "line 8, column 15: text in quotes");
        addSlip(".x", "15; }", "15;", "line 3, column 1: “}” belongs here, not “Frame”");
        addSlip(".x", "0,2,0;;; } } }", "0,2,0;;; } }",
                "line 10, column 77: the file ends before the brace of line 10");
        addSlip(".x", "0;1;0;; 1; 3;0,1,2;;", "0;1;0;; 1; 3;0,1,2;; 7", "line 4, column 67: an object",
                "warning syntax");
        addSlip(".x", "AnimationKey { 2;", "AnimationKey { 9;", "Line 9: Unknown key type", "damaged-model");
    }

    void aSlipHasItsPlace() {
        QFETCH(const std::string, extension);
        QFETCH(const std::string, text);
        QFETCH(const std::string, words);
        QFETCH(const std::string, expectedPlaces);
        const ScratchFolder folder;
        for (const char* lineBreak : {"\n", "\r\n"}) {
            folder.write("a" + extension, QString::fromStdString(text).replace('\n', lineBreak).toStdString());
            const Diagnostics diagnostics = importModel(folder / ("a" + extension)).diagnostics;
            QCOMPARE(places(diagnostics), expectedPlaces);
            QVERIFY2(mentions(diagnostics, words), diagnostics.front().message.str().c_str());
        }
    }

    void aWordInPlaceOfAnyNumberIsFound_data() {
        QTest::addColumn<QString>("numbers");
        QTest::newRow(".bvh") << R"((?<=OFFSET |CHANNELS )[0-9.]+)";
        QTest::newRow(".dae") << R"((?<=[\s>])[0-9]+(?=[\s<]))";
        QTest::newRow(".fbx") << R"((?<=[ ,])-?[0-9]+(?=[,\n]))";
        QTest::newRow(".x") << R"((?<=[ ,;])[0-9.]+(?=[,;]))";
    }

    void aWordInPlaceOfAnyNumberIsFound() {
        QFETCH(const QString, numbers);
        const std::string extension = QTest::currentDataTag();
        const std::string sound = everyFormat().at(extension);
        QCOMPARE(mistakeIn(extension, sound), "");
        auto matches = QRegularExpression(numbers).globalMatch(QString::fromStdString(sound));
        QVERIFY(matches.hasNext());
        while (matches.hasNext()) {
            const QRegularExpressionMatch match = matches.next();
            const auto offset = static_cast<std::size_t>(match.capturedStart());
            std::string text = sound;
            text.replace(offset, static_cast<std::size_t>(match.capturedLength()), "oops");
            const std::string found = mistakeIn(extension, text);
            QVERIFY2(found.find(wordsFor(placeIn(text, offset))) != std::string::npos, found.c_str());
        }
    }

    void theHabitsOfExportersAreNoMistakes() {
        QCOMPARE(mistakeIn(".bvh", changed(changed(bvhFile(), "JOINT Leg\n  {", "joint Left Leg {"), "2.5", "2,5")),
                 "");
        QCOMPARE(mistakeIn(".bvh", bvhFile().substr(0, bvhFile().size() - 6)), "");
        QCOMPARE(mistakeIn(".dae", "\n" + changed(daeFile(), "</asset>", "</asset><extra><scale>big</scale></extra>")),
                 "");
        QCOMPARE(mistakeIn(".fbx", jsonText("; A comment\nA: *3 {\n a: 1,-1.#IND\n,3\n4e-5 ; Another\n}\nShading: Y\n"
                                            "Content: ,\n'AAAA',\n'BBBB',\nB : 'a;b{'\nEmpty: {}")),
                 "");
        QCOMPARE(mistakeIn(".x",
                           jsonText("xof 0302txt 0064\n// A comment\ntemplate Own { <1-2> [...] }\n# Another\n"
                                    "Own { 'a }'; { Name } }\nMaterial M { 0,5;1,000000;1.#QNAN0;1;; 0; 0;0;0;; "
                                    "0;0;0;; TextureFileName { 'a b.png'; } }\nMeshMaterialList { 1; 1; 0;; { M }; }")),
                 "");
    }

    void theImportersLinesCountThoseBeforeTheHeader() {
        const ScratchFolder folder;
        folder.write("a.x", "\n\n" + changed(xFile(), "AnimationKey { 2;", "AnimationKey { 9;"));
        QVERIFY(mentions(importModel(folder / "a.x").diagnostics, "Line 11:"));
    }
};

QTEST_APPLESS_MAIN(TestImportSyntax)
#include "test_import_syntax.moc"
