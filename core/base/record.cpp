#include "core/base/record.h"

#include <algorithm>

namespace playset {

RecordReader::RecordReader(const Json& json, Kept& kept) : json_(json), kept_(kept) {
    if (json.object() == nullptr)
        kept.whole = json;
}

const Json* RecordReader::takeJson(const char* key) {
    known_.push_back(key);
    return json_.find(key);
}

void RecordReader::reject(const char* key, const Text& expected) {
    if (const Json* found = json_.find(key))
        kept_.fields.push_back({key, *found, wrongType(key, expected, *found)});
    else if (!kept_.whole)
        kept_.fields.push_back({key, std::nullopt, missingField(key, expected)});
}

void RecordReader::keep(const char* key, std::optional<Problem> problem) {
    if (const Json* found = takeJson(key))
        kept_.fields.push_back({key, *found, std::move(problem)});
}

void RecordReader::keepUnknown(bool warn) {
    if (json_.object() == nullptr)
        return;
    for (const auto& [key, value] : *json_.object()) {
        if (std::ranges::find(known_, std::string_view(key)) != known_.end())
            continue;
        // A field that can take two forms has been asked for twice.
        Names names;
        for (const char* name : known_)
            if (std::ranges::find(names, name) == names.end())
                names.emplace_back(name);
        const Text message = Core::tr("The field “%1” is unknown here; it is kept, and has no effect. %2")
                                 .arg(key, suggestName(key, names));
        const Problem problem{Code::UnknownField, message, Severity::Warning};
        kept_.fields.push_back({key, value, warn ? std::optional(problem) : std::nullopt});
    }
}

void RecordWriter::put(const char* key, Json value) {
    const auto kept = std::ranges::find(kept_.fields, key, &KeptField::key);
    if (kept == kept_.fields.end())
        members_.emplace_back(key, std::move(value));
    else if (const auto& verbatim = kept->value)
        members_.emplace_back(key, *verbatim);
}

Json RecordWriter::finish() {
    if (kept_.whole)
        return *kept_.whole;
    const auto written = static_cast<std::ptrdiff_t>(members_.size());
    for (const KeptField& field : kept_.fields) {
        const bool isWritten = std::any_of(members_.begin(), members_.begin() + written,
                                           [&](const Json::Member& member) { return member.first == field.key; });
        if (field.value && !isWritten)
            members_.emplace_back(field.key, *field.value);
    }
    return std::move(members_);
}

} // namespace playset
