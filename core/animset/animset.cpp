#include "core/animset/animset.h"

#include "core/animset/fields.h"
#include "core/base/record.h"

namespace playset {
namespace {

ClipEvent readEvent(const Json& json) {
    ClipEvent event;
    RecordReader reader(json, event.kept);
    reader.read(event, fields::eventName, fields::eventTime, fields::eventUnit);
    reader.keepUnknown();
    return event;
}

Json writeEvent(const ClipEvent& event) {
    RecordWriter writer(event.kept);
    writer.write(event, fields::eventName, fields::eventTime, fields::eventUnit);
    return writer.finish();
}

Mapping readMapping(const Json& json) {
    Mapping clip;
    RecordReader reader(json, clip.kept);
    reader.read(clip, fields::alias, fields::source, fields::playMode, fields::speed, fields::blend);
    clip.events = reader.list("events", false, readEvent);
    reader.keepUnknown();
    return clip;
}

Json writeMapping(const Mapping& clip) {
    RecordWriter writer(clip.kept);
    writer.write(clip, fields::alias, fields::source, fields::playMode, fields::speed, fields::blend);
    if (!clip.events.empty())
        writer.list("events", clip.events, writeEvent);
    return writer.finish();
}

RootMotion readRootMotion(const Json& json) {
    RootMotion root;
    RecordReader reader(json, root.kept);
    reader.read(root, fields::rootMode, fields::rootBone, fields::rootVertical, fields::rootYaw);
    reader.keepUnknown();
    return root;
}

Json writeRootMotion(const RootMotion& root) {
    RecordWriter writer(root.kept);
    writer.write(root, fields::rootMode, fields::rootBone, fields::rootVertical, fields::rootYaw);
    return writer.finish();
}

} // namespace

AnimSet readAnimSet(const Json& definition) {
    AnimSet set;
    RecordReader reader(definition, set.kept);
    reader.read(set, fields::setModel);
    set.clips = reader.list("clips", true, readMapping);
    if (const Json* root = reader.takeJson("rootMotion"))
        set.rootMotion = readRootMotion(*root);
    reader.keepUnknown();
    return set;
}

Json writeDefinition(const AnimSet& set) {
    RecordWriter writer(set.kept);
    writer.write(set, fields::setModel);
    writer.list("clips", set.clips, writeMapping);
    if (set.rootMotion != RootMotion())
        writer.put("rootMotion", writeRootMotion(set.rootMotion));
    return writer.finish();
}

Names usedAssets(const AnimSet& set) {
    return set.kept.holds(fields::setModel.info.key) ? Names() : Names{set.model};
}

AnimSet withAssetsRenamed(AnimSet set, const std::map<std::string, std::string>& newNames) {
    if (const auto renamed = newNames.find(set.model); renamed != newNames.end())
        set.model = renamed->second;
    return set;
}

} // namespace playset
