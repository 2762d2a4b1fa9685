#include "core/import/riganim.h"

#include "core/import/riganim_fields.h"
#include "core/import/riganim_tracks.h"
#include "core/model/optics_fields.h"
#include "core/rig/fields.h"

#include <algorithm>
#include <numeric>

namespace playset {

namespace {

using riganim::metresPerInch;
using riganim::Record;

template <class Result>
Result readPlaced(const Record& record) {
    Result placed;
    placed.name = record.text("Name");
    placed.position = record.position("Position");
    placed.rotation = record.rotation("Rotation");
    placed.scale = record.scale("Scale");
    return placed;
}

double readLike(const Record& record, const char* key, double fallback, const FieldInfo& ours) {
    return record.number(key, fallback, ours.min, ours.max);
}

/// Gives what has no name, or one that is taken, a name of its own.
void claimName(std::string& name, const char* unnamed, std::set<std::string>& taken, const Record& record) {
    const std::string free =
        freeName(name.empty() ? unnamed : name, [&](const std::string& wanted) { return taken.contains(wanted); });
    if (!name.empty() && free != name)
        record.place().at("Name").warning(
            Code::DuplicateName, Core::tr("The name “%1” is used twice, so this one is now “%2”.").arg(name, free));
    taken.insert(name = free);
}

void warnOfModel(const Record& record, const char* key, const std::string& owner) {
    if (const std::string file = record.text(key); !file.empty())
        record.place().at(key).warning(
            Code::Unsupported, Core::tr("The model “%1” cannot be read. Choose one for “%2”.").arg(file, owner));
}

void warnOfFollowing(const Record& record, const std::string& name) {
    if (const std::string bone = record.text("FollowBone"); !bone.empty())
        record.place()
            .at("FollowBone")
            .warning(Code::Unsupported,
                     Core::tr("“%1” no longer follows the bone “%2”: only a prop without parts or keys can.")
                         .arg(name, bone));
}

void readParts(const std::vector<Record>& records, RigObject& object) {
    std::set<std::string> names;
    for (const Record& record : records) {
        auto part = readPlaced<RigPart>(record);
        claimName(part.name, "part", names, record);
        warnOfModel(record, "Model", part.name);
        warnOfFollowing(record, part.name);
        object.parts.append(std::move(part));
    }
    std::map<std::string, std::size_t> places;
    for (const RigPart& part : object.parts)
        places.emplace(part.name, places.size());
    // For each part, one further up its chain, or itself at the top. Halving the way keeps long chains quick.
    std::vector<std::size_t> above(records.size());
    std::iota(above.begin(), above.end(), 0);
    const auto topOf = [&](std::size_t part) {
        while (above[part] != part) {
            above[part] = above[above[part]];
            part = above[part];
        }
        return part;
    };
    for (std::size_t i = 0; i < records.size(); ++i) {
        const std::string leader = records[i].text("ParentPart");
        if (leader.empty())
            continue;
        const Reporter place = records[i].place().at("ParentPart");
        const auto found = places.find(leader);
        if (found != places.end() && topOf(found->second) == i) {
            place.error(Code::Cycle, Core::tr("“%1” cannot follow “%2”: the parts would follow each other in a cycle.")
                                         .arg(object.parts[i].name, leader));
        } else if (found == places.end()) {
            place.warning(Code::UnknownName, Core::tr("“%1” has no part “%2”, so “%3” follows nothing.")
                                                 .arg(object.name, leader, object.parts[i].name));
        } else {
            above[i] = found->second;
            object.parts.update(i, [&](RigPart& part) { part.follows = leader; });
        }
    }
}

Fixture readFixture(const Record& record) {
    auto fixture = readPlaced<Fixture>(record);
    fixture.enabled = record.value("Enabled", true);
    fixture.exported = record.value("Export", false);
    // Theirs face forward, and ours along −Z.
    fixture.rotation *= glm::dquat(0, 0, 1, 0);
    return fixture;
}

Fixture readLightFixture(const Record& record) {
    using enum LightKind;
    Fixture fixture = readFixture(record);
    const double inner = readLike(record, "ConeInner", 25, fields::innerCone.info);
    const double outer = readLike(record, "ConeOuter", 45, fields::outerCone.info);
    const std::size_t kind = record.choice("Kind", {"Directional", "Point", "Spot", "Ambient"});
    fixture.light = Light{.kind = std::array{Directional, Point, Spot, Ambient}.at(kind),
                          .color = record.color("Color"),
                          .intensity = record.number("Brightness", 1, 0),
                          .range = tidy(record.number("Range", 512, 0) * metresPerInch),
                          .innerConeDegrees = std::min(inner, outer),
                          .outerConeDegrees = std::max(inner, outer),
                          .castsShadows = record.value("Shadows", true)};
    return fixture;
}

Fixture readCameraFixture(const Record& record) {
    Fixture fixture = readFixture(record);
    const Camera camera{.fovDegrees = readLike(record, "FieldOfView", 80, fields::cameraFov.info),
                        .nearMetres = tidy(record.number("ZNear", 8, 0.0001) * metresPerInch),
                        .farMetres = tidy(record.number("ZFar", 4096, 0.0001) * metresPerInch)};
    if (camera.farMetres <= camera.nearMetres)
        record.place().at("ZFar").error(Code::OutOfRange, Core::tr("“ZFar” must be more than “ZNear”."));
    fixture.camera = camera;
    return fixture;
}

Names keyedBones(const std::vector<riganim::SourceTrack>& tracks) {
    Names names;
    for (const riganim::SourceTrack& track : tracks)
        if (track.target.kind == TargetKind::Bone)
            names.push_back(track.target.name);
    return names;
}

/// The names that an object may have for one of these tracks to move it, or something in it.
std::set<std::string> keyedOwners(const std::vector<riganim::SourceTrack>& tracks) {
    std::set<std::string> owners;
    for (const riganim::SourceTrack& track : tracks) {
        if (track.target.kind == TargetKind::Part)
            owners.insert(track.target.name);
        for (const auto& split : splitsOf(track.target.name))
            owners.emplace(split.first);
    }
    return owners;
}

class Importer {
public:
    Importer(const Record& file, const Model& model)
        : file_(file), model_(model), tracks_(riganim::readTracks(file)), bones_(model, keyedBones(tracks_)),
          keyedOwners_(keyedOwners(tracks_)) {}

    ImportedRig read(const std::string& modelAsset) {
        clip_.model = modelAsset;
        if (const double fps = file_.number("AnimationSpeed", 30); fps > 0)
            clip_.fps = readLike(file_, "AnimationSpeed", 30, fields::rigFps.info);
        clip_.frameCount = readLike(file_, "FrameCount", 900, fields::rigFrameCount.info);
        for (const char* key : {"Objects", "ReferenceProps"})
            for (const Record& record : file_.list(key))
                readObject(record);
        addTracks();
        for (const auto& [record, piece] : held_)
            addProp({piece, record.text("FollowBone"), true, 0, clip_.lastFrame()}, record, "FollowBone");
        for (const Record& record : file_.list("Events"))
            readEvent(record);
        for (const Record& record : file_.list("Marks"))
            readMark(record);
        for (const Record& record : file_.list("Lights"))
            clip_.lights.append(readLightFixture(record));
        for (const Record& record : file_.list("Cameras"))
            clip_.cameras.append(readCameraFixture(record));
        if (!file_.list("MorphEvents").empty())
            file_.place()
                .at("MorphEvents")
                .warning(Code::Unsupported,
                         Core::tr("Morph events are left out. Key the morph weights in their place."));
        return {clip_, bones_.unmatched()};
    }

private:
    void readObject(const Record& record) {
        auto object = readPlaced<RigObject>(record);
        claimName(object.name, "object", objectNames_, record);
        warnOfModel(record, "Model", object.name);
        readParts(record.list("Parts"), object);
        if (!record.text("FollowBone").empty() && object.parts.empty() && !keyedOwners_.contains(object.name)) {
            held_.emplace_back(record, object);
            return;
        }
        warnOfFollowing(record, object.name);
        clip_.objects.append(std::move(object));
    }

    /// A bone of an object is in a model that has yet to be chosen.
    std::string boneFor(const std::string& name, const Reporter& place) {
        const auto isPiece = [this](const auto& split) { return pieces_.find(split.first).has_value(); };
        return std::ranges::any_of(splitsOf(name), isPiece) ? name : bones_.match(name, place);
    }

    void addTracks() {
        pieces_ = PieceNames(clip_);
        for (riganim::SourceTrack& track : tracks_)
            if (track.target.kind == TargetKind::Bone)
                track.target.name = boneFor(track.target.name, track.place.at("BoneName"));
        riganim::fitBoneLengths(tracks_, model_, file_.place().at("BoneTracks"));
        for (riganim::SourceTrack& track : tracks_) {
            const auto add = [&](RigProperty property, Curve& curve) {
                clip_.tracks.append({track.target, property, std::make_shared<const Curve>(std::move(curve))});
            };
            add(RigProperty::Translation, track.translation);
            add(RigProperty::Rotation, track.rotation);
            add(RigProperty::Scale, track.scale);
        }
    }

    void addProp(AttachedProp prop, const Record& record, const char* boneKey) {
        claimName(prop.name, "prop", propNames_, record);
        warnOfModel(record, "PropModel", prop.name);
        const std::string bone = prop.bone.value_or("");
        prop.bone = bone.empty() ? std::nullopt : std::optional(boneFor(bone, record.place().at(boneKey)));
        clip_.props.append(std::move(prop));
    }

    void readEvent(const Record& record) {
        AttachedProp prop;
        prop.name = record.text("Name");
        prop.position = record.position("PositionOffset");
        prop.rotation = record.rotation("RotationOffset");
        prop.scale = record.scale("ScaleOffset");
        prop.bone = record.text("AttachBone");
        prop.followsBone = record.value("FollowBone", true);
        prop.startFrame = record.number("StartFrame", 0);
        prop.endFrame = record.number("EndFrame", prop.startFrame, prop.startFrame);
        addProp(std::move(prop), record, "AttachBone");
    }

    void readMark(const Record& record) {
        const std::string name = record.text("Name");
        clip_.markers.append({name.empty() ? "marker" : name, record.number("Frame", 0, 0), record.text("Note")});
    }

    const Record& file_;
    const Model& model_;
    std::vector<riganim::SourceTrack> tracks_;
    riganim::BoneMatcher bones_;
    std::set<std::string> keyedOwners_;
    RigClip clip_;
    PieceNames pieces_;
    /// Objects that follow a bone, which here are props that show throughout.
    std::vector<std::pair<Record, Piece>> held_;
    std::set<std::string> objectNames_;
    std::set<std::string> propNames_;
};

} // namespace

std::optional<ImportedRig> importRiganim(std::string_view bytes, const Model& model, const std::string& modelAsset,
                                         const Reporter& reporter) {
    const auto json = parseJson(bytes, reporter);
    if (!json)
        return std::nullopt;
    const auto isThere = [&](const char* key) { return json->find(key) != nullptr; };
    if (std::ranges::none_of(std::array{"BoneTracks", "SourceModel", "AnimationSpeed", "FrameCount"}, isThere)) {
        reporter.error(Code::UnknownFormat, Core::tr("This is no .riganim clip: it has no “BoneTracks”."));
        return std::nullopt;
    }
    riganim::warnOfUnknownFields(*json, reporter);
    const Record file(*json, reporter);
    ImportedRig imported = Importer(file, model).read(modelAsset);
    return reporter.failed() ? std::nullopt : std::optional(std::move(imported));
}

} // namespace playset
