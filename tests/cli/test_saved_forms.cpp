#include "app/cli/command_line.h"
#include "core/assets/envelope.h"
#include "core/base/limits.h"
#include "core/cutout/lip_sync.h"
#include "core/import/riganim.h"
#include "tests/support/checks.h"
#include "tests/support/samples.h"
#include "tests/support/scratch_folder.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <sstream>

using namespace playset;
using namespace playset::test;
namespace fs = std::filesystem;

namespace {

using Words = std::vector<std::string>;

/// What a reader made of a file.
struct Reading {
    std::string result;
    Diagnostics diagnostics;
};

/// A copy of the frozen files, in a folder that is named as people name them.
class Files {
public:
    Files() { fs::copy(sourcePath("tests/compatibility/files"), *this / "", fs::copy_options::recursive); }

    Path operator/(const std::string& name) const { return scratch_ / (folder + name); }
    [[nodiscard]] std::string read(const std::string& name) const { return scratch_.read(folder + name); }
    void write(const std::string& name, std::string_view bytes) const { scratch_.write(folder + name, bytes); }

    void replace(const std::string& name, const std::string& from, const std::string& to) const {
        std::string text = read(name);
        write(name, text.replace(text.find(jsonText(from)), from.size(), jsonText(to)));
    }

    /// As the editor or the command line comes to read it.
    [[nodiscard]] Reading open(const std::string& name) const {
        if (name.ends_with(".riganim"))
            return importClip(name);
        const bool isCues = name.starts_with("line.");
        const std::string top = !isCues ? name : name == "line.tsv" ? "walk.scene" : "everything.scene";
        Words words{"pose", utf8(*this / top), "--time", "0.4"};
        if (top.ends_with(".scene"))
            words = {"trace", utf8(*this / top), "--until", "0.6", "--step", "0.2", "--nodes"};
        else if (!top.ends_with(".animclip"))
            words.insert(words.end(), {"--clip-index", "0"});
        std::ostringstream printed;
        std::ostringstream ignored;
        cli::run(words, {printed, ignored});
        return {printed.str(), cli::readInput(*this / top).preparation.diagnostics};
    }

    /// The text that saving it would write.
    [[nodiscard]] std::string saved(const std::string& name) const {
        Diagnostics ignored;
        if (name.starts_with("line."))
            return writeLipSync(readLipSync(read(name), Reporter(ignored, {})).value());
        const OpenedFile opened = openFile(*this / name);
        return writeDocument(opened.project, opened.root, (*this / name).parent_path());
    }

private:
    [[nodiscard]] Reading importClip(const std::string& name) const {
        Reading reading;
        const auto model = openFile(*this / "figure.glb").loaded.model;
        if (const auto imported = importRiganim(read(name), *model, "m", Reporter(reading.diagnostics, {})))
            reading.result = writeDefinition(imported->clip).compact();
        return reading;
    }

    static constexpr const char* folder = "Meine Bühne 舞台/";
    ScratchFolder scratch_;
};

const Words documents{"moves.animset", "everything.scene", "reach.animclip", "library.animlib"};
const Words otherJson{"lamp/character.json", "line.json", "stride.riganim", "figure.gltf"};
const Words otherTexts{"line.tsv", "model.bvh", "model.dae", "model.fbx", "model.x"};
const Words binaries{"figure.glb", "model.b3d", "model.md2"};

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Quotes are written as for `jsonText`.
std::string replacing(const std::string& text, const char* pattern, const char* replacement) {
    const QRegularExpression expression(jsonText(pattern).c_str());
    return QString::fromStdString(text).replace(expression, jsonText(replacement).c_str()).toStdString();
}

std::string inUtf16(const std::string& text, QStringConverter::Encoding order) {
    QStringEncoder encoder(order, QStringConverter::Flag::WriteBom);
    return QByteArray(encoder(QString::fromStdString(replacing(text, "\n", "\r\n")))).toStdString();
}

Json withKeysReversed(const Json& json) {
    if (const auto* elements = json.array()) {
        Json::Array array;
        std::ranges::transform(*elements, std::back_inserter(array), withKeysReversed);
        return array;
    }
    if (json.object() == nullptr)
        return json;
    Json::Object members;
    for (const auto& [key, value] : *json.object())
        members.emplace(members.begin(), key, withKeysReversed(value));
    return members;
}

std::string reordered(const std::string& text) {
    Diagnostics ignored;
    return withKeysReversed(parseJson(text, Reporter(ignored, {})).value()).compact();
}

/// A way to save a file that must not change what it means.
struct Form {
    const char* name;
    Words files;
    std::string (*change)(const std::string&);
    const char* places = "";
};

const std::vector<Form>& forms() {
    using Text = const std::string&;
    const Words json = documents + otherJson;
    const Words texts = json + otherTexts;
    static const std::vector<Form> all{
        {"byte-order mark", texts, [](Text text) { return "\xEF\xBB\xBF" + text; }},
        {"UTF-16LE", texts, [](Text text) { return inUtf16(text, QStringConverter::Utf16LE); }},
        {"UTF-16BE", texts, [](Text text) { return inUtf16(text, QStringConverter::Utf16BE); }},
        {"CRLF", texts, [](Text text) { return replacing(text, "\n", "\r\n"); }},
        {"CR", texts, [](Text text) { return replacing(text, "\n", "\r"); }},
        {"no last line break", texts, [](Text text) { return text.substr(0, text.size() - 1); }},
        {"blank lines", texts, [](Text text) { return "\n" + text + "\n \n"; }},
        {"key order", json, reordered},
        {"1.0 for 1", json,
         [](Text text) { return replacing(text, "((?:': |[[]|, )[0-9]+)(?=[]}]|,[ \n])", "\\1.0"); }},
        {"comments", json, [](Text text) { return "// Mine\n" + text + "/* End */"; }, "warning comments"},
        {"comment lines",
         {"line.tsv"},
         [](Text text) { return "// Mine\n" + replacing(text, "\n", " # Note\n"); },
         "warning comments"},
        {"notes", {"model.bvh", "model.x"}, [](Text text) { return replacing(text, "\n", " // Note\n# Note\n"); }},
        {"a note that touches", {"model.x"}, [](Text text) { return replacing(text, "Bone [{]", "Bone// Note\n{"); }},
        {"notes among numbers", {"model.dae"}, [](Text text) { return replacing(text, " 100", " <!-- é --> 100"); }},
        {"1.0 for 1", {"model.x"}, [](Text text) { return replacing(text, "([ ,;][0-9]+)(?=[,;])", "\\1.0"); }},
        {"decimal commas", {"line.tsv", "model.bvh"}, [](Text text) { return replacing(text, "\\.", ","); }},
        {"empty cells", {"line.tsv"}, [](Text text) { return replacing(text, "\n", "\t\t\n") + "\t\t\n"; }},
        {"quoted cells", {"line.tsv"}, [](Text text) { return replacing(text, "(\\S+)", "'\\1'"); }},
    };
    return all;
}

/// A change to one file, and the verdict on it.
struct Slip {
    std::string file;
    std::string from;
    std::string to;
    std::string places;
    std::string words;
};

/// Where each format names another file.
struct Reference {
    std::string file;
    std::string name;
    std::string pointer;
};

const std::vector<Reference> references{
    {"moves.animset", "figure.glb", "/assets/figure/path"},
    {"reach.animclip", "figure.glb", "/assets/figure/path"},
    {"library.animlib", "figure.glb", "/assets/figure/path"},
    {"walk.scene", "moves.animset", "/assets/moves/path"},
    {"walk.scene", "line.tsv", "/definition/timeline/2/cues"},
    {"everything.scene", "line.wav", "/definition/timeline/5/audio"},
    {"everything.scene", "lamp/shade.svg", "/assets/shade/path"},
    {"lamp/character.json", "shade.svg", "/skins/default/slots/shade/lit/path"},
};

std::vector<Slip> fieldSlips() {
    const std::string track = " /BoneTracks/0/Keyframes/0/";
    std::vector<Slip> slips{
        {"moves.animset", "'speed'", "'sped'", "warning unknown-field /definition/clips/1/sped", "mean “speed”"},
        {"everything.scene", "'stage'", "'stag'", "warning unknown-field /definition/stag", "mean “stage”"},
        {"reach.animclip", "'fps'", "'fpss'", "warning unknown-field /definition/fpss", "mean “fps”"},
        {"library.animlib", "'scale'", "'scael'", "warning unknown-field /definition/scael", "mean “scale”"},
        {"lamp/character.json", "'origin'", "'orign'", "", ""},
        {"line.json", "'metadata'", "'metdata'", "warning unknown-field /metdata", "mean “metadata”"},
        {"line.json", "'value'", "'ende': 1, 'value'", "warning unknown-field /mouthCues/0/ende", "mean “end”"},
        {"stride.riganim", "'Keyframes'", "'Keyframs'", "warning unknown-field /BoneTracks/0/Keyframs",
         "mean “Keyframes”"},

        {"moves.animset", "'blend': 9", "'blend': '9'", "wrong-type /definition/clips/1/blend", "number"},
        {"everything.scene", "1280", "[]", "wrong-type /definition/stage/width", "number"},
        {"reach.animclip", "'fps': 24", "'fps': true", "wrong-type /definition/fps", "number"},
        {"library.animlib", "'scale': 1", "'scale': {}", "wrong-type /definition/scale", "number"},
        {"lamp/character.json", "'x': 4", "'x': 'far'", "wrong-type /bones/1/x", "number"},
        {"line.json", "'start': 0,", "'start': '0',", "wrong-type /mouthCues/0/start", "number"},
        {"stride.riganim", "'Frame': 0", "'Frame': 'a'", "wrong-type" + track + "Frame", "number"},
        {"figure.gltf", "'count': 3", "'count': 'a'", "wrong-type /accessors/0/count", "number"},

        {"moves.animset", "'loop'", "'lop'", "wrong-type /definition/clips/1/mode", "“loop”"},
        {"everything.scene", "'spot'", "'sun'", "wrong-type /definition/entities/2/light/kind", "“spot”"},
        {"reach.animclip", "'ZXY'", "'ZZZ'", "wrong-type /definition/tracks/0/order", "“ZXY”"},
        {"library.animlib", "'mirror'", "'flip'", "wrong-type /definition/clips/1/steps/0/op", "“mirror”"},
        {"lamp/character.json", "'nesting': 'bones'", "'nesting': 'a'", "wrong-type /nesting", "“bones”"},
        {"line.json", "'D'", "'Q'", "wrong-type /mouthCues/1/value", "“D”"},
        {"line.tsv", "D", "Q", "syntax", "line 2, column"},
        {"stride.riganim", "'Linear'", "'Lin'", "wrong-type" + track + "Interpolation", "“Linear”"},

        {"moves.animset", "'blend': 9", "'blend': -9", "out-of-range /definition/clips/1/blend", "0"},
        {"everything.scene", "1280", "16385", "out-of-range /definition/stage/width", "16384"},
        {"reach.animclip", "'fps': 24", "'fps': -24", "out-of-range /definition/fps", "-24"},
        {"library.animlib", "'scale': 1", "'scale': -1", "out-of-range /definition/scale", "-1"},
        {"lamp/character.json", "'duration': 2", "'duration': -2", "out-of-range /animations/swing/duration", "-2"},
        {"line.json", "'start': 0,", "'start': -1,", "out-of-range /mouthCues/0", "from 0"},
        {"line.tsv", "0.00", "-1", "out-of-range", "Line 1"},
        {"stride.riganim", "'FrameCount': 40", "'FrameCount': -4", "out-of-range /FrameCount", "-4"},

        {"lamp/character.json", "'0.4.0'", "'9.0.0'", "newer-version /schema_version", "9.0.0"},
        {"figure.gltf", "'2.0'", "'3.0'", "newer-version /asset/version", "3.0"},
    };
    for (const std::string& file : documents)
        slips.push_back({file, "'version': 1", "'version': 2", "newer-version /version", "newer"});
    for (const std::string& file : documents + otherJson) {
        slips.push_back({file, "{\n", "{\n  ?", "syntax", "line 2, column 3"});
        slips.push_back({file, "{\n", "{'twin': 1, 'twin': 2,", "duplicate-key /twin", "“twin”"});
        slips.push_back({file, "{\n", "{'deep': " + std::string(128, '['), "limit", "128"});
    }
    return slips;
}

void addFileRows(const Words& files) {
    QTest::addColumn<std::string>("file");
    for (const std::string& file : files)
        QTest::newRow(file.c_str()) << file;
}

void addReferenceRows() {
    QTest::addColumn<Reference>("reference");
    for (const Reference& reference : references)
        QTest::addRow("%s in %s", reference.name.c_str(), reference.file.c_str()) << reference;
}

} // namespace

/// Holds every reader to the same rules, for files as people and their programs save them.
class TestSavedForms : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFormDoesNotMatter_data() {
        QTest::addColumn<std::string>("file");
        QTest::addColumn<Form>("form");
        for (const Form& form : forms())
            for (const std::string& file : form.files)
                QTest::addRow("%s: %s", file.c_str(), form.name) << file << form;
    }

    void theFormDoesNotMatter() {
        QFETCH(const std::string, file);
        QFETCH(const Form, form);
        const Files files;
        const Reading clean = files.open(file);
        QVERIFY(!clean.result.empty() && form.change(files.read(file)) != files.read(file));
        files.write(file, form.change(files.read(file)));
        const Reading changed = files.open(file);
        QCOMPARE(places(changed.diagnostics), form.places);
        QCOMPARE(changed.result, clean.result);
    }

    void aSlipIsNamedWhereItIs_data() {
        QTest::addColumn<Slip>("slip");
        for (const Slip& slip : fieldSlips())
            QTest::addRow("%s: %s", slip.file.c_str(), replacing(slip.to.substr(0, 30), "\n", "").c_str()) << slip;
    }

    void aSlipIsNamedWhereItIs() {
        QFETCH(const Slip, slip);
        const Files files;
        files.replace(slip.file, slip.from, slip.to);
        const Reading reading = files.open(slip.file);
        QCOMPARE(places(reading.diagnostics), slip.places);
        QVERIFY(slip.places.empty() || mentions(reading.diagnostics, slip.words));
        QCOMPARE(reading.result.empty(), hasErrors(reading.diagnostics));
    }

    void aFieldThatEveryEntryHasIsNamedOnce() {
        const Files files;
        for (const std::string file : {"line.json", "stride.riganim"})
            files.write(file, replacing(files.read(file), "[{]('start'|'Frame')", "{'mood': 1, \\1"));
        QCOMPARE(places(files.open("line.json").diagnostics), "warning unknown-field /mouthCues/0/mood");
        QCOMPARE(places(files.open("stride.riganim").diagnostics),
                 "warning unknown-field /BoneTracks/0/Keyframes/0/mood");
    }

    void savingIsStableAndKeepsUnknownFields_data() { addFileRows(documents + Words{otherJson[0], otherJson[1]}); }

    void savingIsStableAndKeepsUnknownFields() {
        QFETCH(const std::string, file);
        const Files files;
        files.replace(file, "{", "{'mine': [1, 'two'],");
        const std::string saved = files.saved(file);
        QVERIFY(saved.find(jsonText("'mine': [1, 'two']")) != std::string::npos);
        files.write(file, inUtf16("// Mine\n" + saved, QStringConverter::Utf16LE));
        QCOMPARE(files.saved(file), saved);
    }

    void aNewerFileIsNeverOverwritten_data() { addFileRows(documents); }

    void aNewerFileIsNeverOverwritten() {
        QFETCH(const std::string, file);
        const Files files;
        files.replace(file, "'version': 1", "'version': 2");
        files.write(file, inUtf16(files.read(file), QStringConverter::Utf16LE));
        const std::string before = files.read(file);
        std::ostringstream said;
        cli::run({"new", file.ends_with(".animlib") ? "library" : "animset", utf8(files / "figure.glb"), "-o",
                  utf8(files / file)},
                 {said, said});
        QCOMPARE(files.read(file), before);
        QVERIFY2(said.str().find("newer") != std::string::npos, said.str().c_str());
    }

    void anEmptyFileIsCalledSo_data() { addFileRows(documents + otherJson + otherTexts + binaries); }

    void anEmptyFileIsCalledSo() {
        QFETCH(const std::string, file);
        const Files files;
        files.write(file, "");
        QCOMPARE(places(files.open(file).diagnostics), "empty-file");
        files.write(file, "\xEF\xBB\xBF\r\n");
        if (std::ranges::count(binaries, file) == 0)
            QCOMPARE(places(files.open(file).diagnostics), "empty-file");
    }

    void aFilePastItsLimitIsNotRead_data() {
        addFileRows(documents + otherTexts + binaries + Words{"lamp/character.json", "line.json", "figure.gltf"});
    }

    void aFilePastItsLimitIsNotRead() {
        QFETCH(const std::string, file);
        const Files files;
        const std::uintmax_t limit = isModelPath(file) ? limits::modelBytes : limits::documentBytes;
        fs::resize_file(files / file, limit + 1);
        const Diagnostics diagnostics = files.open(file).diagnostics;
        QCOMPARE(places(diagnostics), "limit");
        QVERIFY(mentions(diagnostics, std::to_string(limit >> 20) + " MiB"));
    }

    void anExtensionMayBeInCapitals_data() {
        addFileRows(binaries + Words{"figure.gltf", "model.bvh", "model.dae", "model.fbx", "model.x", "moves.animset",
                                     "library.animlib"});
    }

    void anExtensionMayBeInCapitals() {
        QFETCH(const std::string, file);
        const Files files;
        const std::string clean = files.open(file).result;
        const std::string loud =
            Path(file).stem().string() + QString::fromStdString(extensionOf(file)).toUpper().toStdString();
        fs::rename(files / file, files / loud);
        const Reading reading = files.open(loud);
        QCOMPARE(places(reading.diagnostics), "");
        QCOMPARE(reading.result, clean);
    }

    void aPathMayBeAsWindowsWritesIt_data() { addReferenceRows(); }

    void aPathMayBeAsWindowsWritesIt() {
        QFETCH(const Reference, reference);
        const Files files;
        const std::string clean = files.open(reference.file).result;
        const Path named = (files / reference.file).parent_path() / reference.name;
        const std::string name = "Größe 大 100%" + extensionOf(named);
        fs::copy(named, named.parent_path() / pathFromUtf8(name));
        files.replace(reference.file, reference.name,
                      replacing(utf8(Path(reference.name).parent_path() / "..") + "/" +
                                    utf8(named.parent_path().filename()) + "/" + name,
                                "/", "\\\\"));
        const Reading reading = files.open(reference.file);
        QCOMPARE(places(reading.diagnostics), "");
        QCOMPARE(reading.result, clean);
    }

    void aPathInTheWrongCaseIsFoundWithAWarning_data() { addReferenceRows(); }

    void aPathInTheWrongCaseIsFoundWithAWarning() {
        QFETCH(const Reference, reference);
        const Files files;
        const std::string clean = files.open(reference.file).result;
        files.replace(reference.file, reference.name, QString::fromStdString(reference.name).toUpper().toStdString());
        const Reading reading = files.open(reference.file);
        QCOMPARE(places(reading.diagnostics), "warning path-case " + reference.pointer);
        QCOMPARE(reading.result, clean);
    }

    void aUrlIsRefused_data() { addReferenceRows(); }

    /// Were it followed, this one would lead to the very file.
    void aUrlIsRefused() {
        QFETCH(const Reference, reference);
        const Files files;
        files.replace(reference.file, reference.name,
                      "file://" + utf8((files / reference.file).parent_path() / reference.name));
        const std::string found = places(files.open(reference.file).diagnostics);
        QVERIFY2(found.find("remote-reference " + reference.pointer) != std::string::npos, found.c_str());
    }
};

QTEST_GUILESS_MAIN(TestSavedForms)
#include "test_saved_forms.moc"
