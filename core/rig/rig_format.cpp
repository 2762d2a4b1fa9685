#include "core/base/encoding.h"
#include "core/curves/curve_codec.h"
#include "core/rig/fields.h"

namespace playset {

namespace {

constexpr std::array axisNames{"x", "y", "z"};

void readTarget(RecordReader& reader, RigTrack& track) {
    bool isNamed = false;
    for (const auto& kind : enumNames(TargetKind{})) {
        if (reader.takeJson(kind.spelling) == nullptr)
            continue;
        if (std::exchange(isNamed, true))
            reader.keep(kind.spelling,
                        Problem{Code::ConflictingFields, Core::tr("A track has only one of “bone”, “part” and “ik”.")});
        else
            track.target = {kind.value, reader.take<std::string>(kind.spelling).value_or("")};
    }
    if (!isNamed)
        reader.reject("bone", Core::tr("the name of a bone, unless the track has a “part” or an “ik”"));
}

void readAxis(RecordReader& reader, RigTrack& track) {
    const Json* json = reader.takeJson("axis");
    if (json == nullptr)
        return;
    const bool isMorph = track.property == RigProperty::Weights;
    std::int64_t axis = json->integer().value_or(-1);
    if (json->string() != nullptr && !isMorph)
        axis = std::ranges::find(axisNames, foldCase(*json->string())) - axisNames.begin();
    if (!isMorph && widthOf(track.property) != 3)
        reader.keep("axis", Problem{Code::ConflictingFields,
                                    Core::tr("A “%1” track has no axes. To key one angle, use “euler”.")
                                        .arg(nameOf(track.property).spelling)});
    else if (axis < 0 || (!isMorph && axis > 2))
        reader.reject("axis", isMorph ? Text(Core::tr("the place of a morph target, counted from 0"))
                                      : Core::tr("one of %1").arg(listNames({"x", "y", "z"})));
    else
        track.axis = static_cast<std::size_t>(axis);
}

void readOrder(RecordReader& reader, RigTrack& track) {
    const Json* json = reader.takeJson("order");
    if (json == nullptr)
        return;
    for (const auto& name : enumNames(EulerOrder{})) {
        if (json->string() != nullptr && foldCase(*json->string()) == foldCase(name.spelling)) {
            track.order = name.value;
            return;
        }
    }
    reader.reject("order", Codec<EulerOrder>::expected());
}

RigTrack readTrack(const Json& json) {
    RigTrack track{.curve = std::make_shared<const Curve>()};
    RecordReader reader(json, track.kept);
    readTarget(reader, track);
    if (const auto property = reader.take<RigProperty>("property", true)) {
        track.property = *property;
        readAxis(reader, track);
        if (*property == RigProperty::Euler)
            readOrder(reader, track);
    } else {
        reader.keep("axis");
        reader.keep("order");
    }
    if (track.isSound())
        track.curve = std::make_shared<const Curve>(
            readCurve(reader, track.axis ? 1 : widthOf(track.property), track.property == RigProperty::Rotation));
    else
        keepCurve(reader);
    reader.keepUnknown();
    return track;
}

Json writeTrack(const RigTrack& track) {
    RecordWriter writer(track.kept);
    writer.put(nameOf(track.target.kind).spelling, track.target.name);
    writer.put("property", toJson(track.property));
    if (track.axis)
        writer.put("axis", track.property == RigProperty::Weights ? Json(*track.axis) : axisNames.at(*track.axis));
    if (track.property == RigProperty::Euler)
        writer.put("order", toJson(track.order));
    if (track.isSound())
        writeCurve(writer, *track.curve);
    return writer.finish();
}

/// `more` reads what the record has beyond its name and place.
template <class Record, class More>
Record readPlaced(const Json& json, const More& more) {
    Record record;
    RecordReader reader(json, record.kept);
    reader.read<Placed>(record, fields::placedName, fields::placedPosition, fields::placedRotation,
                        fields::placedScale);
    if constexpr (std::derived_from<Record, Piece>)
        reader.read<Piece>(record, fields::pieceModel);
    more(reader, record);
    reader.keepUnknown();
    return record;
}

template <class Record, class More>
Json writePlaced(const Record& record, const More& more) {
    RecordWriter writer(record.kept);
    writer.write<Placed>(record, fields::placedName);
    if constexpr (std::derived_from<Record, Piece>)
        writer.write<Piece>(record, fields::pieceModel);
    writer.writeUnlessDefault<Placed>(record, fields::placedPosition, fields::placedRotation, fields::placedScale);
    more(writer);
    return writer.finish();
}

RigPart readPart(const Json& json) {
    return readPlaced<RigPart>(json,
                               [](RecordReader& reader, RigPart& part) { reader.read(part, fields::partFollows); });
}

Json writePart(const RigPart& part) {
    return writePlaced(part, [&](RecordWriter& writer) { writer.write(part, fields::partFollows); });
}

RigObject readObject(const Json& json) {
    return readPlaced<RigObject>(
        json, [](RecordReader& reader, RigObject& object) { object.parts = reader.list("parts", false, readPart); });
}

Json writeObject(const RigObject& object) {
    return writePlaced(object, [&](RecordWriter& writer) {
        if (!object.parts.empty())
            writer.list("parts", object.parts, writePart);
    });
}

AttachedProp readProp(const Json& json) {
    return readPlaced<AttachedProp>(json, [](RecordReader& reader, AttachedProp& prop) {
        reader.read(prop, fields::propBone, fields::propFollows, fields::propStart, fields::propEnd);
    });
}

Json writeProp(const AttachedProp& prop) {
    return writePlaced(prop, [&](RecordWriter& writer) {
        writer.write(prop, fields::propBone, fields::propStart, fields::propEnd);
        writer.writeUnlessDefault(prop, fields::propFollows);
    });
}

Fixture readFixture(const Json& json, bool isLight) {
    return readPlaced<Fixture>(json, [isLight](RecordReader& reader, Fixture& fixture) {
        reader.read(fixture, fields::fixtureEnabled, fields::fixtureExported);
        const Json* optics = reader.takeJson(isLight ? "light" : "camera");
        if (isLight)
            fixture.light = optics != nullptr ? readLight(*optics) : Light();
        else
            fixture.camera = optics != nullptr ? readCamera(*optics) : Camera();
    });
}

Json writeFixture(const Fixture& fixture) {
    return writePlaced(fixture, [&](RecordWriter& writer) {
        writer.write(fixture, fields::fixtureEnabled, fields::fixtureExported);
        if (fixture.light)
            writer.put("light", writeLight(*fixture.light));
        if (fixture.camera)
            writer.put("camera", writeCamera(*fixture.camera));
    });
}

IkChain readChain(const Json& json) {
    return readPlaced<IkChain>(json, [](RecordReader& reader, IkChain& chain) {
        reader.read(chain, fields::chainBone, fields::chainPole, fields::chainInfluence, fields::chainAims,
                    fields::chainFollows);
    });
}

Json writeChain(const IkChain& chain) {
    return writePlaced(chain, [&](RecordWriter& writer) {
        writer.write(chain, fields::chainBone, fields::chainPole, fields::chainFollows);
        writer.writeUnlessDefault(chain, fields::chainInfluence, fields::chainAims);
    });
}

RigMarker readMarker(const Json& json) {
    RigMarker marker;
    RecordReader reader(json, marker.kept);
    reader.read(marker, fields::markerName, fields::markerFrame, fields::markerNote);
    reader.keepUnknown();
    return marker;
}

Json writeMarker(const RigMarker& marker) {
    RecordWriter writer(marker.kept);
    writer.write(marker, fields::markerName, fields::markerFrame);
    writer.writeUnlessDefault(marker, fields::markerNote);
    return writer.finish();
}

} // namespace

RigClip readRigClip(const Json& definition) {
    RigClip clip;
    RecordReader reader(definition, clip.kept);
    reader.read(clip, fields::rigModel, fields::rigFps, fields::rigFrameCount);
    clip.tracks = reader.list("tracks", false, readTrack);
    clip.objects = reader.list("objects", false, readObject);
    clip.props = reader.list("props", false, readProp);
    clip.markers = reader.list("markers", false, readMarker);
    clip.lights = reader.list("lights", false, [](const Json& json) { return readFixture(json, true); });
    clip.cameras = reader.list("cameras", false, [](const Json& json) { return readFixture(json, false); });
    clip.chains = reader.list("ik", false, readChain);
    reader.keepUnknown();
    return clip;
}

Json writeDefinition(const RigClip& clip) {
    RecordWriter writer(clip.kept);
    writer.write(clip, fields::rigModel, fields::rigFps, fields::rigFrameCount);
    writer.list("tracks", clip.tracks, writeTrack);
    const auto listUnlessEmpty = [&](const char* key, const auto& list, const auto& write) {
        if (!list.empty())
            writer.list(key, list, write);
    };
    listUnlessEmpty("objects", clip.objects, writeObject);
    listUnlessEmpty("props", clip.props, writeProp);
    listUnlessEmpty("markers", clip.markers, writeMarker);
    listUnlessEmpty("lights", clip.lights, writeFixture);
    listUnlessEmpty("cameras", clip.cameras, writeFixture);
    listUnlessEmpty("ik", clip.chains, writeChain);
    return writer.finish();
}

} // namespace playset
