#include "widgets/speech/line_files.h"

#include "core/base/limits.h"
#include "widgets/common/dialogs.h"

namespace playset {
namespace {

constexpr const char* metadataKey = "metadata";
constexpr const char* lineKey = "playset_line";

/// Null unless it has any.
const Json* metadataOf(const Cutout& cutout) {
    for (const KeptField& field : cutout.kept.fields)
        if (field.key == metadataKey && field.value && !field.value->isNull())
            return &*field.value;
    return nullptr;
}

tl::expected<LipSync, Text> parseCues(std::string_view bytes) {
    Diagnostics diagnostics;
    if (auto line = readLipSync(bytes, Reporter(diagnostics, {})))
        return std::move(*line);
    const auto first = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    if (first == diagnostics.end())
        return tl::make_unexpected<Text>(Core::tr("It holds no mouth cues."));
    return tl::make_unexpected(first->pointer.empty() ? first->message
                                                      : Core::tr("At %1: %2").arg(first->pointer, first->message));
}

Json toJson(const StoredLine& line, const Path& folder) {
    Json::Object members;
    for (const auto& [key, path] : {std::pair("cues", line.cueFile), std::pair("audio", line.soundFile)})
        if (!path.empty())
            members.emplace_back(key, folder.empty() ? utf8(path) : makeReference(folder, path));
    members.emplace_back("format", line.cues.format == CueFormat::Tsv ? "tsv" : "json");
    LipSync asJson = line.cues;
    asJson.format = CueFormat::Json;
    Diagnostics none;
    members.emplace_back("line", parseJson(writeLipSync(asJson), Reporter(none, {})).value_or(Json()));
    return members;
}

Path withExtensionAmong(const Path& path, std::initializer_list<const char*> extensions) {
    for (const char* extension : extensions)
        if (const auto found = findFile(Path(path).replace_extension(extension));
            found && found->path.filename() != cutoutFileName)
            return found->path;
    return {};
}

} // namespace

tl::expected<std::optional<StoredLine>, Text> storedLineOf(const Cutout& cutout, const Path& folder) {
    const Json* metadata = metadataOf(cutout);
    const Json* stored = metadata != nullptr ? metadata->find(lineKey) : nullptr;
    if (stored == nullptr)
        return std::nullopt;
    const auto text = [stored](const char* key) {
        const Json* value = stored->find(key);
        return value != nullptr && value->string() != nullptr ? *value->string() : std::string();
    };
    const auto path = [&](const char* key) { return text(key).empty() ? Path() : resolveReference(folder, text(key)); };
    const Json* line = stored->find("line");
    auto cues = parseCues(line != nullptr && line->object() != nullptr ? line->compact() : "{}");
    if (!cues)
        return tl::make_unexpected(
            Core::tr("The line in the character's metadata, “%1”, cannot be used. %2").arg(lineKey, cues.error()));
    cues->format = text("format") == "tsv" ? CueFormat::Tsv : CueFormat::Json;
    return StoredLine{std::move(*cues), path("cues"), path("audio")};
}

tl::expected<Cutout, Text> withStoredLine(Cutout cutout, const std::optional<StoredLine>& line, const Path& folder) {
    const Json* metadata = metadataOf(cutout);
    if (metadata != nullptr && metadata->object() == nullptr)
        return tl::make_unexpected<Text>(
            Core::tr("A line is kept in the character's “metadata”, which must be an object for that."));
    Json::Object members = metadata != nullptr ? *metadata->object() : Json::Object();
    std::erase_if(members, [](const Json::Member& member) { return member.first == lineKey; });
    if (line)
        members.emplace_back(lineKey, toJson(*line, folder));
    std::vector<KeptField>& fields = cutout.kept.fields;
    const auto field = std::ranges::find(fields, metadataKey, &KeptField::key);
    if (members.empty())
        cutout.kept.release(metadataKey);
    else if (field != fields.end())
        field->value = std::move(members);
    else
        fields.push_back({metadataKey, Json(std::move(members))});
    return cutout;
}

tl::expected<LipSync, Text> readCueFile(const Path& file) {
    const auto bytes = readFile(file, limits::documentBytes);
    return (bytes ? parseCues(*bytes) : tl::make_unexpected(bytes.error().message)).map_error([&](const Text& cause) {
        return Core::tr("The cue file “%1” cannot be used. %2").arg(utf8(file.filename()), cause);
    });
}

bool isCuePath(const Path& path) {
    const std::string extension = extensionOf(path);
    return extension == ".tsv" || extension == ".txt" || (extension == ".json" && path.filename() != cutoutFileName);
}

bool isSoundPath(const Path& path) {
    return extensionOf(path) == ".wav";
}

Path soundBeside(const Path& cues) {
    return withExtensionAmong(cues, {".wav"});
}

Path cuesBeside(const Path& sound) {
    // Not .txt, which beside a recording is more often its words.
    return withExtensionAmong(sound, {".json", ".tsv"});
}

std::optional<Path> LineDialogs::chooseCues(QWidget* parent) {
    return Dialogs::chooseFile(parent, tr("Load Lip-Sync"),
                               tr("Rhubarb cues") + " (*.json *.tsv *.txt);;" + tr("All files") + " (*)");
}

std::optional<Path> LineDialogs::chooseSound(QWidget* parent) {
    return Dialogs::chooseFile(parent, tr("Load Sound"), tr("WAV sounds") + " (*.wav);;" + tr("All files") + " (*)");
}

} // namespace playset
