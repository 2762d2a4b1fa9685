#include "tests/support/checks.h"
#include "tests/support/scratch_folder.h"
#include "tests/window/support/speech.h"
#include "widgets/speech/cue_edits.h"
#include "widgets/speech/line_files.h"

using namespace playset;
using namespace playset::test;
using namespace std::string_literals;

namespace {

using Samples = std::vector<std::int16_t>;

Samples decoded(const WavShape& shape, const std::string& samples) {
    return decodeWav(wavBytes(shape, samples)).value()->samples;
}

bool failsWith(const std::string& bytes, const std::string& cause) {
    const ScratchFolder folder;
    folder.write("take.wav", bytes);
    const SoundOrProblem sound = readWav(folder / "take.wav");
    const std::string message = sound ? "" : sound.error().str();
    return message.find("take.wav") != std::string::npos && message.find(cause) != std::string::npos;
}

LipSync lineOf(const std::string& text) {
    Diagnostics diagnostics;
    return readLipSync(text, Reporter(diagnostics, {})).value_or(LipSync());
}

} // namespace

class SpeechFileRules : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySampleFormatGivesTheSameLevels() {
        const Samples expected{0, 16384, -32768};
        for (const bool isExtensible : {false, true}) {
            const auto shape = [=](int tag, int bits) { return WavShape{tag, bits, 1, 8000, isExtensible}; };
            QCOMPARE(decoded(shape(1, 8), "\x80\xC0\0"s), expected);
            QCOMPARE(decoded(shape(1, 16), "\0\0\0\x40\0\x80"s), expected);
            QCOMPARE(decoded(shape(1, 24), "\0\0\0\0\0\x40\0\0\x80"s), expected);
            QCOMPARE(decoded(shape(1, 32), "\0\0\0\0\0\0\0\x40\0\0\0\x80"s), expected);
            // Not a number, a half, and minus two.
            QCOMPARE(decoded(shape(3, 32), "\0\0\xC0\x7F\0\0\0\x3F\0\0\0\xC0"s), expected);
            QCOMPARE(decoded(shape(3, 64), "\0\0\0\0\0\0\xE0\x3F"s), Samples{16384});
        }
        QCOMPARE(decoded({1, 8, 2}, "\xC0\x40"), (Samples{16384, -16384}));
        QCOMPARE(decoded({1, 8, 4}, "\xC0\xC0\x80\x80"), Samples{8192});
    }

    void aBrokenSoundIsNamedWithItsCause() {
        const std::string good = toneWav(0.01);
        QVERIFY(failsWith("OggS and more than that", "not a WAV file"));
        QVERIFY(failsWith(good.substr(0, 100), "cut short"));
        QVERIFY(failsWith(good.substr(0, 40), "no “data” chunk"));
        QVERIFY(failsWith(wavBytes({0x55}, "ab"), "compressed"));
        QVERIFY(failsWith(wavBytes({3, 16}, "ab"), "16 bits"));
        QVERIFY(failsWith(wavBytes({1, 16, 0}, "ab"), "no channels"));
        QVERIFY(failsWith(wavBytes({1, 16, 1, 0}, "ab"), "0 Hz"));
        for (std::size_t size = 0; size < good.size(); ++size)
            QVERIFY(!decodeWav(good.substr(0, size)));
    }

    void peaksAndTheMixFollowTime() {
        const auto tone = decodeWav(toneWav(1)).value();
        QVERIFY(tone->peakBetween(0.5, 0.501) == 0.5F && tone->peakBetween(-2, -1) == 0 &&
                tone->peakBetween(2, 3) == 0);
        const auto ramp = decodeWav(wavBytes({1, 8, 1, 1}, "\x80\xA0\xC0\xE0")).value();
        Samples stereo(8);
        mixSounds({{ramp, 10}}, 10, 0.5, stereo);
        QCOMPARE(stereo, (Samples{0, 0, 4096, 4096, 8192, 8192, 12288, 12288}));
        mixSounds({{ramp, 0}, {ramp, 0, 2.5}}, 1, 1, stereo);
        QCOMPARE(stereo, (Samples{16384, 16384, 32767, 32767, 24576, 24576, 0, 0}));
    }

    void cuesStayInOrderAndLastUntilTheNext() {
        const LipSync line = lineOf("0\tA\n1\tB\n2\tC\n3\tX\n");
        Indices cues{0};
        QCOMPARE(writeLipSync(retimeCues(line, cues, {15}, 10)), "1\tB\n1.5\tA\n2\tC\n3\tX\n");
        QCOMPARE(cues, Indices{1});
        QCOMPARE(writeLipSync(retimeCues(line, cues, {10}, 10)), "0\tA\n2\tB\n3\tX\n");
        cues = {3};
        QCOMPARE(retimeCues(line, cues, {10}, 10).duration(), 4.0);
        QCOMPARE(writeLipSync(addCue(line, 5, MouthShape::D, cues)), "0\tA\n1\tB\n2\tC\n3\tX\n5\tD\n5.1\tX\n");
        cues = {1, 2};
        QCOMPARE(writeLipSync(reshapeCues(line, cues, MouthShape::F)), "0\tA\n1\tF\n2\tF\n3\tX\n");
        QCOMPARE(writeLipSync(removeCues(line, cues)), "0\tA\n3\tX\n");
    }

    void aStoredLineSurvivesSavingAndLeavesOtherMetadataAlone() {
        const ScratchFolder folder;
        const Cutout plain = readCutout(jsonOf("{'name': 'a', 'metadata': {'artist': 'me'}}"), folder.path());
        const StoredLine line{lineOf("0\tA\n1\tX\n"), folder / "lines/a.tsv", folder / "a.wav"};
        const Json saved = writeDefinition(withStoredLine(plain, line, folder.path()).value(), folder.path());
        QCOMPARE(*saved.find("metadata")->find("playset_line")->find("cues")->string(), "lines/a.tsv");
        const Cutout reopened = readCutout(saved, folder.path());
        QVERIFY(storedLineOf(reopened, folder.path()).value() == line);
        QVERIFY(withStoredLine(reopened, std::nullopt, {}).value().kept.fields[0].value == jsonOf("{'artist': 'me'}"));

        QVERIFY(!withStoredLine(readCutout(jsonOf("{'name': 'a', 'metadata': 'mine'}"), {}), line, {}));
        QVERIFY(!storedLineOf(readCutout(jsonOf("{'name': 'a', 'metadata': {'playset_line': 3}}"), {}), {}));
    }
};

QTEST_GUILESS_MAIN(SpeechFileRules)
#include "test_speech_files.moc"
