#include "core/curves/curve_codec.h"
#include "core/cutout/defaults.h"
#include "core/cutout/fields.h"
#include "core/cutout/migration.h"

namespace playset {
namespace {

namespace field = fields::cutout;

/// The format spells "none" as null.
template <class Record, class... Values>
void readNullable(RecordReader& reader, Record& record, const Field<Record, Values>&... nullables) {
    const auto readOne = [&](const auto& nullable) {
        if (const Json* json = reader.takeJson(nullable.info.key); json != nullptr && !json->isNull())
            reader.read(record, nullable);
    };
    (readOne(nullables), ...);
}

/// An object whose keys name its parts.
template <class Read>
auto readNamed(RecordReader& reader, const char* key, const Read& readPart) {
    SharedList<std::invoke_result_t<Read, const Json::Member&>> parts;
    const Json* json = reader.takeJson(key);
    if (json != nullptr && json->object() == nullptr)
        reader.reject(key, Core::tr("an object, in braces"));
    else if (json != nullptr)
        for (const Json::Member& member : *json->object())
            parts.append(readPart(member));
    return parts;
}

/// Skins and animations repeat their key as a name. The key counts, and another name is carried along.
void readRepeatedName(RecordReader& reader, const std::string& key) {
    if (const Json* name = reader.takeJson("name"); name != nullptr && *name != Json(key))
        reader.keep("name");
}

CutoutBone readBone(const Json& json) {
    CutoutBone bone;
    RecordReader reader(json, bone.kept);
    reader.read(bone, field::boneName, field::boneX, field::boneY, field::boneRotation, field::boneScaleX,
                field::boneScaleY);
    readNullable(reader, bone, field::boneParent);
    reader.keepUnknown(false);
    return bone;
}

CutoutSlot readSlot(const Json& json) {
    CutoutSlot slot;
    RecordReader reader(json, slot.kept);
    reader.read(slot, field::slotName, field::slotBone, field::slotOrder);
    readNullable(reader, slot, field::slotAttachment);
    reader.keepUnknown(false);
    return slot;
}

Attachment readAttachment(const Json::Member& member, const Path& folder) {
    Attachment attachment{member.first};
    RecordReader reader(member.second, attachment.kept);
    const auto path = reader.take<std::string>("path", true);
    if (path && isUrl(*path))
        reader.keep("path", remoteReference(*path));
    else if (path && (path->empty() || path->find('\0') != std::string::npos))
        reader.reject("path", Core::tr("the path of a file"));
    else if (path)
        attachment.path = resolveReference(folder, *path);
    reader.read(attachment, field::attachmentAnchor, field::attachmentX, field::attachmentY);
    readNullable(reader, attachment, field::attachmentWidth, field::attachmentHeight);
    reader.keepUnknown(false);
    return attachment;
}

CutoutSkin readSkin(const Json::Member& member, const Path& folder) {
    CutoutSkin skin{member.first};
    RecordReader reader(member.second, skin.kept);
    readRepeatedName(reader, skin.name);
    skin.slotList = readNamed(reader, "slots", [&](const Json::Member& entry) {
        SkinSlot slot{entry.first};
        if (entry.second.object() == nullptr)
            slot.kept.whole = entry.second;
        else
            for (const Json::Member& attachment : *entry.second.object())
                slot.attachments.append(readAttachment(attachment, folder));
        return slot;
    });
    reader.keepUnknown(false);
    return skin;
}

SwapSet readSwapSet(const Json::Member& member) {
    SwapSet set{member.first};
    if (member.second.object() == nullptr) {
        set.kept.whole = member.second;
        return set;
    }
    for (const auto& [key, value] : *member.second.object()) {
        if (value.string() != nullptr)
            set.keys.append({key, *value.string()});
        else
            set.kept.fields.push_back({key, value, wrongType(key, Core::tr("the name of an attachment"), value)});
    }
    return set;
}

using Frames = std::vector<std::pair<double, Json>>;

std::optional<Frames> splitFrames(const Json& json) {
    if (json.array() == nullptr)
        return std::nullopt;
    const auto fits = [](const Json& number) { return std::abs(number.number().value_or(0)) <= largestFloat; };
    Frames frames;
    for (const Json& frame : *json.array()) {
        const Json::Array* pair = frame.array();
        if (pair == nullptr || pair->size() != 2 || !pair->front().number() || !std::ranges::all_of(*pair, fits))
            return std::nullopt;
        frames.emplace_back(pair->front().number().value_or(0), pair->back());
    }
    return frames;
}

/// Frames at one time are a jump, so the earlier moves a hair ahead of it. Returns whether anything changed.
bool makeAscending(Frames& frames) {
    const auto time = &Frames::value_type::first;
    if (std::ranges::adjacent_find(frames, std::greater_equal(), time) == frames.end())
        return false;
    std::ranges::stable_sort(frames, {}, time);
    for (std::size_t i = frames.size() - 1; i > 0; --i)
        if (const double next = frames[i].first; frames[i - 1].first >= next)
            frames[i - 1].first = next - (2 * sameFrame * std::max(std::abs(next), 1.0));
    return true;
}

void readFrames(RecordReader& reader, CutoutTrack& track) {
    const Json* json = reader.takeJson("frames");
    auto frames = json != nullptr ? splitFrames(*json) : Frames();
    if (!frames) {
        reader.reject("frames", Core::tr("a list of [seconds, value] pairs whose numbers fit 32 bits"));
        return;
    }
    const bool wasReordered = makeAscending(*frames);
    for (const auto& [seconds, value] : *frames) {
        if (const auto number = value.number())
            track.curve.append(seconds, {&*number, 1}, Ease::Linear);
        else if (value.string() != nullptr)
            track.swaps.push_back({seconds, *value.string()});
    }
    if (std::max(track.curve.size(), track.swaps.size()) < frames->size()) {
        track.setKeys(Curve());
        track.hasMixedFrames = true;
    }
    if (wasReordered || track.hasMixedFrames)
        reader.keep("frames");
}

void readEasing(RecordReader& reader, CutoutTrack& track) {
    Curve shaped = track.curve;
    if (const KeyFault fault = readKeyShapes(reader, Ease::Linear, shaped)) {
        for (const char* key : {"interpolation", "tangents", "brokenKeys"})
            reader.keep(key, std::string_view(key) == fault->first ? std::optional(fault->second) : std::nullopt);
    } else {
        track.curve = std::move(shaped);
    }
}

CutoutTrack readTrack(const Json& json) {
    CutoutTrack track;
    RecordReader reader(json, track.kept);
    track.target = CutoutTarget::parse(reader.take<std::string>("target", true).value_or(""));
    reader.read(track, field::trackType, field::amplitude, field::phase);
    readNullable(reader, track, field::period);
    readFrames(reader, track);
    if (!track.curve.empty())
        readEasing(reader, track);
    reader.keepUnknown(false);
    return track;
}

CutoutAnimation readAnimation(const Json::Member& member) {
    CutoutAnimation animation{member.first};
    RecordReader reader(member.second, animation.kept);
    readRepeatedName(reader, animation.name);
    reader.read(animation, field::duration, field::loop);
    animation.tracks = reader.list("tracks", false, readTrack);
    reader.keepUnknown(false);
    return animation;
}

} // namespace

Cutout readCutout(const Json& descriptor, const Path& folder) {
    const auto stated = statedVersion(descriptor);
    const SchemaVersion version = stated.value_or(plainSchema);
    const Json json = migrated(descriptor, version);
    Cutout cutout = defaultCutout({}, folder);
    RecordReader reader(json, cutout.kept);
    if (reader.takeJson("schema_version") != nullptr && !stated)
        reader.reject("schema_version", Core::tr("a version such as “0.3.0”"));
    if (const Json* kind = reader.takeJson("kind"); kind != nullptr && *kind != Json(descriptorKind))
        reader.reject("kind", listNames({descriptorKind}));
    reader.read(cutout, field::name, field::viewBox, field::faceOverlay, field::nesting, field::restRotation);
    readNullable(reader, cutout, field::origin);
    const auto takeUnlessEmpty = [](auto& list, auto read) {
        if (!read.empty())
            list = std::move(read);
    };
    takeUnlessEmpty(cutout.bones, reader.list("bones", false, readBone));
    takeUnlessEmpty(cutout.slotList, reader.list("slots", false, readSlot));
    takeUnlessEmpty(cutout.skins,
                    readNamed(reader, "skins", [&](const Json::Member& skin) { return readSkin(skin, folder); }));
    takeUnlessEmpty(cutout.animations, readNamed(reader, "animations", readAnimation));
    if (json.find("asset_sets") != nullptr)
        cutout.swapSets = readNamed(reader, "asset_sets", readSwapSet);
    reader.keepUnknown(false);

    // Before 0.4.0 a bone's rotation and scale had no effect, and the character must go on looking the same.
    if (version < latestSchema && std::ranges::any_of(cutout.bones, &CutoutBone::hasRestTransform))
        cutout.restRotation = false;
    cutout.version = std::max(version, json.find("rest_rotation") != nullptr ? latestSchema : plainSchema);
    return cutout;
}

} // namespace playset
