#include "core/cutout/lip_sync.h"

#include "core/base/encoding.h"
#include "core/base/record.h"
#include "core/base/syntax_error.h"

#include <charconv>
#include <iomanip>
#include <set>
#include <sstream>

namespace playset {
namespace {

/// A TSV file has no ends, so a last shape other than X is held this long.
constexpr double lastShapeSeconds = 0.1;

std::optional<Text> timingFault(const MouthCue& cue, const LipSync& before) {
    if (std::isnan(cue.start) || cue.start < 0 || cue.end > largestFloat)
        return Core::tr("The cue's times must be from 0 to %1 seconds.").arg(largestFloat);
    if (cue.end < cue.start)
        return Core::tr("The cue ends at %1 s, before it starts at %2 s.").arg(cue.end, cue.start);
    if (!before.cues.empty() && cue.start < before.cues.back().start)
        return Core::tr("The cue starts at %1 s, but the one above it at %2 s. Times must ascend.")
            .arg(cue.start, before.cues.back().start);
    return std::nullopt;
}

std::optional<LipSync> readJsonCues(const Json& json, const Reporter& file) {
    LipSync line;
    RecordReader reader(json, line.kept);
    const auto entries = reader.list("mouthCues", true, [](const Json& entry) { return entry; });
    bool isSound = line.kept == Kept();
    reader.keep("metadata");
    reader.keepUnknown();
    line.kept.report(file);
    // A field that another program gives every cue is named once.
    std::set<std::string> unknown;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Reporter place = file.at("mouthCues").at(i);
        MouthCue cue;
        RecordReader fields(entries[i], cue.kept);
        cue.start = fields.take<double>("start", true).value_or(0);
        cue.end = fields.take<double>("end", true).value_or(0);
        cue.shape = fields.take<MouthShape>("value", true).value_or(cue.shape);
        if (cue.kept != Kept()) {
            cue.kept.report(place);
        } else if (const auto fault = timingFault(cue, line)) {
            place.error(Code::OutOfRange, *fault);
        } else {
            fields.keepUnknown();
            const std::size_t named = unknown.size();
            for (const KeptField& field : cue.kept.fields)
                unknown.insert(field.key);
            if (unknown.size() > named)
                cue.kept.report(place);
            line.cues.push_back(cue);
        }
    }
    isSound = isSound && line.cues.size() == entries.size();
    return isSound ? std::optional(std::move(line)) : std::nullopt;
}

/// Otherwise the column of the first word that is wrong or missing, counted from 1.
tl::expected<MouthCue, std::size_t> parseRow(const std::string& row) {
    std::istringstream words(row);
    std::size_t column = 1;
    const auto nextWord = [&] {
        words >> std::ws;
        column = (words.good() ? static_cast<std::size_t>(words.tellg()) : row.size()) + 1;
        std::string word;
        words >> std::quoted(word);
        return word;
    };
    std::string time = nextWord();
    // As a spreadsheet saves it in many locales. Commas part nothing else here.
    std::ranges::replace(time, ',', '.');
    double seconds = 0;
    const auto [end, error] = std::from_chars(time.data(), time.data() + time.size(), seconds);
    if (error != std::errc() || end != time.data() + time.size())
        return tl::make_unexpected(column);
    const auto shape = enumSpelled<MouthShape>(nextWord());
    if (!shape || !nextWord().empty())
        return tl::make_unexpected(column);
    return MouthCue{seconds, seconds + lastShapeSeconds, *shape};
}

/// What is blank, or has only comments, is left to the JSON reader to refuse.
bool isTsv(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    std::size_t first = text.find_first_not_of(blanks);
    while (first != std::string_view::npos && (text[first] == '#' || text.substr(first).starts_with("//")))
        first = text.find_first_not_of(blanks, text.find_first_of("\r\n", first));
    return first != std::string_view::npos && std::string_view("{[/").find(text[first]) == std::string_view::npos;
}

std::optional<LipSync> readTsvCues(std::string text, const Reporter& file) {
    if (text.find('\n') == std::string::npos)
        std::ranges::replace(text, '\r', '\n');
    // A file of another sort has a fault in every line, and a few say as much as all.
    constexpr int mostFaults = 10;
    LipSync line{.format = CueFormat::Tsv};
    std::istringstream rows(text);
    int faults = 0;
    bool hasComments = false;
    std::size_t number = 1;
    for (std::string row; faults < mostFaults && std::getline(rows, row); ++number) {
        if (const std::size_t comment = std::min(row.find('#'), row.find("//")); comment != std::string::npos) {
            hasComments = true;
            row.resize(comment);
        }
        if (row.find_first_not_of(" \t\r") == std::string::npos)
            continue;
        const auto cue = parseRow(row);
        if (!cue) {
            ++faults;
            file.report(syntaxError(
                "TSV", {number, cue.error()},
                Core::tr("a time in seconds and a shape, A to H or X, belong here, not %1").arg(Json(row).excerpt())));
        } else if (const auto fault = timingFault(*cue, line)) {
            ++faults;
            file.error(Code::OutOfRange, Core::tr("Line %1: %2").arg(number, *fault));
        } else {
            if (!line.cues.empty())
                line.cues.back().end = cue->start;
            line.cues.push_back(*cue);
        }
    }
    if (hasComments)
        file.warning(Code::Comments, Core::tr("The file has comments. They are read, but saving drops them."));
    // The closing X only says where the line ends.
    if (!line.cues.empty() && line.cues.back().shape == MouthShape::X)
        line.cues.pop_back();
    return faults == 0 ? std::optional(std::move(line)) : std::nullopt;
}

std::optional<std::size_t> attachmentFor(const PreparedCutout& cutout, const CutoutNode& node, MouthShape shape) {
    const SwapKey* key = findNamed(cutout.visemes, nameOf(shape).spelling);
    const auto attachment = key != nullptr ? node.findAttachment(key->attachment) : std::nullopt;
    return attachment && !node.attachments[*attachment].isMissing ? attachment : std::nullopt;
}

} // namespace

std::optional<LipSync> readLipSync(std::string_view bytes, const Reporter& file) {
    const std::string text = decodeText(bytes);
    if (isTsv(text))
        return readTsvCues(text, file);
    const auto json = parseJson(bytes, file);
    return json ? readJsonCues(*json, file) : std::nullopt;
}

std::string writeLipSync(const LipSync& line) {
    if (line.format == CueFormat::Tsv) {
        std::string text;
        for (const MouthCue& cue : line.cues)
            text += formatNumber(cue.start) + "\t" + nameOf(cue.shape).spelling + "\n";
        return text + formatNumber(line.duration()) + "\tX\n";
    }
    Json::Array cues;
    for (const MouthCue& cue : line.cues) {
        RecordWriter fields(cue.kept);
        fields.put("start", cue.start);
        fields.put("end", cue.end);
        fields.put("value", toJson(cue.shape));
        cues.push_back(fields.finish());
    }
    RecordWriter writer(line.kept);
    if (line.kept.holds("metadata"))
        writer.put("metadata", {});
    writer.put("mouthCues", std::move(cues));
    return writer.finish().pretty();
}

std::shared_ptr<const PreparedAnimation> prepareSpeech(const PreparedCutout& cutout, const LipSync& line,
                                                       const Reporter& place) {
    PreparedAnimation speech{"", line.duration(), false};
    std::set<std::string> dropped{nameOf(MouthShape::X).spelling};
    for (const MouthCue& cue : line.cues)
        dropped.insert(nameOf(cue.shape).spelling);
    for (std::size_t index = 0; index < cutout.nodes.size(); ++index) {
        const CutoutNode& node = cutout.nodes[index];
        const auto isMouth = [&](const SwapKey& key) { return node.findAttachment(key.attachment).has_value(); };
        if (std::ranges::none_of(cutout.visemes, isMouth))
            continue;
        const auto closed = attachmentFor(cutout, node, MouthShape::X);
        const std::size_t silent = closed.value_or(cutout.rest[index].attachment);
        SwapChannel channel{index, {0.0}, {silent}};
        for (const MouthCue& cue : line.cues) {
            if (const auto attachment = attachmentFor(cutout, node, cue.shape)) {
                channel.seconds.push_back(cue.start);
                channel.attachments.push_back(*attachment);
                dropped.erase(nameOf(cue.shape).spelling);
            }
        }
        channel.seconds.push_back(speech.duration);
        channel.attachments.push_back(silent);
        speech.swaps.push_back(std::move(channel));
        if (closed)
            dropped.erase(nameOf(MouthShape::X).spelling);
    }
    if (speech.swaps.empty() && !cutout.visemes.empty())
        place.warning(Code::UnknownName,
                      Core::tr("The character “%1” draws no slot that has the mouths of its set “viseme”, so all cues "
                               "are dropped. Check that “face_overlay” is on, and that the skin has them.")
                          .arg(cutout.name));
    else if (!dropped.empty())
        place.warning(Code::UnknownName,
                      Core::tr("The character “%1” has no art for the mouth shapes %2 in its set “viseme”, so those "
                               "cues are dropped.")
                          .arg(cutout.name, listNames({dropped.begin(), dropped.end()})));
    return std::make_shared<const PreparedAnimation>(std::move(speech));
}

} // namespace playset
