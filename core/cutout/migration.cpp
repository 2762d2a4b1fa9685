#include "core/cutout/migration.h"

#include "core/cutout/defaults.h"

#include <charconv>

namespace playset {
namespace {

using Change = std::function<Json(const Json&)>;
using Renaming = std::string (*)(const std::string&);

Json with(const Json& json, const std::string& key, const Json& value) {
    if (json.object() == nullptr)
        return json;
    Json::Object members = *json.object();
    if (const auto found = std::ranges::find(members, key, &Json::Member::first); found != members.end())
        found->second = value;
    else
        members.emplace_back(key, value);
    return members;
}

Json without(const Json& json, const std::string& key) {
    Json::Object members = *json.object();
    std::erase_if(members, [&](const Json::Member& member) { return member.first == key; });
    return members;
}

Change at(const std::string& key, const Change& change) {
    return [=](const Json& json) {
        const Json* value = json.find(key);
        return value != nullptr ? with(json, key, change(*value)) : json;
    };
}

/// Of a list's elements, or an object's values.
Change each(const Change& change) {
    return [=](const Json& json) -> Json {
        if (json.array() != nullptr) {
            Json::Array elements = *json.array();
            std::ranges::transform(elements, elements.begin(), change);
            return elements;
        }
        if (json.object() == nullptr)
            return json;
        Json::Object members = *json.object();
        for (auto& member : members)
            member.second = change(member.second);
        return members;
    };
}

Change text(Renaming rename) {
    return [=](const Json& json) { return json.string() != nullptr ? Json(rename(*json.string())) : json; };
}

/// A key whose new name is taken keeps its old one, so that neither value is lost.
Change keys(Renaming rename) {
    return [=](const Json& json) -> Json {
        if (json.object() == nullptr)
            return json;
        Json::Object members = *json.object();
        for (auto& member : members)
            if (std::string name = rename(member.first);
                name != member.first && std::ranges::find(members, name, &Json::Member::first) == members.end())
                member.first = std::move(name);
        return members;
    };
}

Change inSkins(const Change& ofSlots) {
    return at("skins", each(at("slots", ofSlots)));
}

Change inTracks(const Change& ofTrack) {
    return at("animations", each(at("tracks", each(ofTrack))));
}

std::string newSlotName(const std::string& name) {
    static const std::map<std::string, std::string> names{
        {"eye_l", "left_eye"}, {"eye_r", "right_eye"}, {"brow_l", "left_brow"}, {"brow_r", "right_brow"}};
    return names.contains(name) ? names.at(name) : name;
}

std::string newAttachmentName(const std::string& name) {
    const std::string state = name.starts_with("eye_") && name.size() > 5 ? name.substr(5) : "";
    return state == "_open" || state == "_closed" ? state.substr(1) : name;
}

std::string newTarget(const std::string& spelled) {
    CutoutTarget target = CutoutTarget::parse(spelled);
    if (target.kind == CutoutTarget::Kind::Slot)
        target.name = newSlotName(target.name);
    return target.spelling();
}

Json fromFirstVersion(Json json) {
    const Json* stated = json.find("asset_sets");
    const Json sets = stated != nullptr ? *stated : Json(Json::Object());
    if (const Json* visemes = json.find("viseme_map");
        visemes != nullptr && sets.object() != nullptr && sets.find("viseme") == nullptr)
        json = without(with(json, "asset_sets", with(sets, "viseme", *visemes)), "viseme_map");
    json = at("slots", each(at("name", text(newSlotName))))(json);
    json = inSkins(keys(newSlotName))(json);
    for (const auto& face : defaultFaceOffsets()) {
        const auto placed = [&](const Json& attachment) {
            const bool hasOffset = attachment.find("x") != nullptr || attachment.find("y") != nullptr;
            return hasOffset ? attachment : with(with(attachment, "x", face.second.x), "y", face.second.y);
        };
        json = inSkins(at(face.first, each(placed)))(json);
    }
    return json;
}

bool hasBakedFace(const Json& json) {
    const Json* metadata = json.find("metadata");
    const Json* provenance = metadata != nullptr ? metadata->find("art_provenance") : nullptr;
    return provenance != nullptr && (*provenance == Json("dicebear") || *provenance == Json("external_avatar"));
}

Json fromSecondVersion(Json json) {
    if (json.find("face_overlay") == nullptr && hasBakedFace(json))
        json = with(json, "face_overlay", false);
    json = inSkins(each(keys(newAttachmentName)))(json);
    json = at("slots", each(at("attachment", text(newAttachmentName))))(json);
    json = inTracks(at("frames", each(each(text(newAttachmentName)))))(json);
    json = inTracks(at("target", text(newTarget)))(json);
    // A descriptor without any sets gets all the default ones, this among them.
    return at("asset_sets", [](const Json& sets) {
        const Json eyelid = Json::Object{{"OPEN", "open"}, {"CLOSED", "closed"}};
        return sets.find(eyelidSet) != nullptr ? sets : with(sets, eyelidSet, eyelid);
    })(json);
}

} // namespace

std::optional<SchemaVersion> statedVersion(const Json& descriptor) {
    const Json* stated = descriptor.find("schema_version");
    if (stated == nullptr)
        return plainSchema;
    if (stated->string() == nullptr)
        return std::nullopt;
    SchemaVersion version{};
    std::string_view rest = *stated->string();
    for (int& part : version) {
        const char* end = std::from_chars(rest.data(), rest.data() + rest.size(), part).ptr;
        rest.remove_prefix(std::min(static_cast<std::size_t>(end - rest.data()) + 1, rest.size()));
    }
    return spelling(version) == *stated->string() ? std::optional(version) : std::nullopt;
}

std::string spelling(const SchemaVersion& version) {
    return std::to_string(version[0]) + "." + std::to_string(version[1]) + "." + std::to_string(version[2]);
}

std::optional<Problem> newerCutoutVersion(const Json& descriptor) {
    const auto version = statedVersion(descriptor);
    if (!version || *version < SchemaVersion{latestSchema[0], latestSchema[1] + 1, 0})
        return std::nullopt;
    return Problem{Code::NewerVersion, Core::tr("The character has version %1, which is newer than the %2 that this "
                                                "Playset reads. It will not be overwritten. Update Playset to open it.")
                                           .arg(spelling(*version), spelling(latestSchema))};
}

Json migrated(Json descriptor, const SchemaVersion& version) {
    if (version < SchemaVersion{0, 2, 0})
        descriptor = fromFirstVersion(descriptor);
    return version < plainSchema ? fromSecondVersion(descriptor) : descriptor;
}

} // namespace playset
