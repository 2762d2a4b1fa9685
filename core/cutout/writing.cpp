#include "core/curves/curve_codec.h"
#include "core/cutout/fields.h"
#include "core/cutout/migration.h"

namespace playset {
namespace {

namespace field = fields::cutout;

template <class Record, class Value>
void writeNullable(RecordWriter& writer, const Record& record, const Field<Record, std::optional<Value>>& nullable) {
    const auto& value = nullable.of(record);
    writer.put(nullable.info.key, value ? toJson(*value) : Json());
}

/// Puts fields that are only carried along where other programs have them, so that saving moves no lines.
void carry(RecordWriter& writer, const Kept& kept, std::initializer_list<const char*> keys) {
    for (const char* key : keys)
        if (kept.holds(key))
            writer.put(key, {});
}

template <class Part, class Write>
Json::Object named(const SharedList<Part>& parts, const Write& writePart) {
    Json::Object members;
    for (const Part& part : parts)
        members.emplace_back(part.name, writePart(part));
    return members;
}

Json writeBone(const CutoutBone& bone) {
    RecordWriter writer(bone.kept);
    writer.write(bone, field::boneName);
    writeNullable(writer, bone, field::boneParent);
    writer.write(bone, field::boneX, field::boneY, field::boneRotation, field::boneScaleX, field::boneScaleY);
    return writer.finish();
}

Json writeSlot(const CutoutSlot& slot) {
    RecordWriter writer(slot.kept);
    writer.write(slot, field::slotName, field::slotBone, field::slotOrder);
    writeNullable(writer, slot, field::slotAttachment);
    return writer.finish();
}

Json writeAttachment(const Attachment& attachment, const Path& folder) {
    RecordWriter writer(attachment.kept);
    writer.put("path", makeReference(folder, attachment.path));
    writer.write(attachment, field::attachmentAnchor, field::attachmentX, field::attachmentY);
    writeNullable(writer, attachment, field::attachmentWidth);
    writeNullable(writer, attachment, field::attachmentHeight);
    return writer.finish();
}

Json writeSkin(const CutoutSkin& skin, const Path& folder) {
    const auto writeArt = [&](const Attachment& attachment) { return writeAttachment(attachment, folder); };
    RecordWriter writer(skin.kept);
    writer.write(skin, field::skinName);
    writer.put("slots", named(skin.slotList, [&](const SkinSlot& slot) {
                   return slot.kept.whole.value_or(named(slot.attachments, writeArt));
               }));
    return writer.finish();
}

Json writeSwapSet(const SwapSet& set) {
    Json::Object members = named(set.keys, [](const SwapKey& key) { return key.attachment; });
    for (const KeptField& rejected : set.kept.fields)
        if (!indexOfName(set.keys, rejected.key))
            members.emplace_back(rejected.key, rejected.value.value_or(Json()));
    return set.kept.whole.value_or(std::move(members));
}

Json writeTrack(const CutoutTrack& track) {
    RecordWriter writer(track.kept);
    writer.put("target", track.target.spelling());
    writer.write(track, field::trackType, field::amplitude, field::phase, field::period);
    Json::Array frames;
    for (std::size_t key = 0; key < track.curve.size(); ++key)
        frames.emplace_back(Json::Array{track.curve.frames[key], track.curve.values[key]});
    for (const SwapFrame& frame : track.swaps)
        frames.emplace_back(Json::Array{frame.seconds, frame.attachment});
    writer.put("frames", std::move(frames));
    writeKeyShapes(writer, Ease::Linear, track.curve);
    return writer.finish();
}

Json writeAnimation(const CutoutAnimation& animation) {
    RecordWriter writer(animation.kept);
    writer.write(animation, field::animationName, field::duration, field::loop);
    writer.list("tracks", animation.tracks, writeTrack);
    return writer.finish();
}

SchemaVersion versionNeeded(const Cutout& cutout) {
    const bool hasRestPose = cutout.restRotation && std::ranges::any_of(cutout.bones, &CutoutBone::hasRestTransform);
    const bool needsLatest = hasRestPose || cutout.origin || cutout.nesting != Nesting::Flat;
    return std::max(cutout.version, needsLatest ? latestSchema : plainSchema);
}

} // namespace

Json writeDefinition(const Cutout& cutout, const Path& folder) {
    const SchemaVersion version = versionNeeded(cutout);
    RecordWriter writer(cutout.kept);
    writer.put("schema_version", spelling(version));
    writer.put("kind", descriptorKind);
    writer.write(cutout, field::name);
    carry(writer, cutout.kept, {"display_name"});
    writer.write(cutout, field::viewBox);
    if (version >= latestSchema)
        writer.write(cutout, field::origin, field::nesting, field::restRotation);
    carry(writer, cutout.kept, {"voice_ref", "source_svg"});
    writer.list("bones", cutout.bones, writeBone);
    writer.list("slots", cutout.slotList, writeSlot);
    writer.put("skins", named(cutout.skins, [&](const CutoutSkin& skin) { return writeSkin(skin, folder); }));
    writer.put("asset_sets", named(cutout.swapSets, writeSwapSet));
    writer.put("animations", named(cutout.animations, writeAnimation));
    carry(writer, cutout.kept, {"source"});
    writer.write(cutout, field::faceOverlay);
    return writer.finish();
}

} // namespace playset
