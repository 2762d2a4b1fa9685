#include "core/scene/stage_records.h"

#include "core/scene/stage_fields.h"

namespace playset {

bool isOnStage(const Json& entity) {
    const auto has = [&](const char* key) { return entity.find(key) != nullptr; };
    if (has("model") || has("light") || has("camera"))
        return false;
    if (has("cutout") || has("sprite") || has("shape"))
        return true;
    if (const Json* position = entity.find("position"))
        return position->array() != nullptr && position->array()->size() == 2;
    return has("rotation") && entity.find("rotation")->number();
}

void readStageTransform(RecordReader& reader, Entity& entity) {
    entity.is2d = true;
    entity.position = {reader.take<glm::dvec2>("position").value_or(glm::dvec2(0)), 0};
    reader.read(entity, fields::angle);
    const Json* scale = reader.takeJson("scale");
    if (const auto uniform = scale != nullptr ? scale->number() : std::nullopt;
        uniform && std::abs(*uniform) <= largestFloat)
        entity.scale = {*uniform, *uniform, 1};
    else
        entity.scale = {reader.take<glm::dvec2>("scale").value_or(glm::dvec2(1)), 1};
}

void writeStageTransform(RecordWriter& writer, const Entity& entity) {
    // Even at the origin, since it is what makes a group 2D.
    writer.put("position", toJson(glm::dvec2(entity.position)));
    writer.writeUnlessDefault(entity, fields::angle);
    if (glm::dvec2(entity.scale) != glm::dvec2(1))
        writer.put("scale", toJson(glm::dvec2(entity.scale)));
}

StageSize readStageSize(const Json& json) {
    StageSize stage;
    RecordReader reader(json, stage.kept);
    reader.read(stage, fields::stageWidth, fields::stageHeight);
    reader.keepUnknown();
    return stage;
}

Json writeStageSize(const StageSize& stage) {
    RecordWriter writer(stage.kept);
    writer.write(stage, fields::stageWidth, fields::stageHeight);
    return writer.finish();
}

void readSayFields(RecordReader& reader, const Path& folder, Action& action) {
    for (const auto& field : {fields::sayCues, fields::sayAudio}) {
        const auto path = reader.take<std::string>(field.info.key);
        if (path && isUrl(*path))
            reader.keep(field.info.key, remoteReference(*path));
        else if (path && (path->empty() || path->find('\0') != std::string::npos))
            reader.reject(field.info.key, Core::tr("the path of a file"));
        else if (path)
            action.*field.member = resolveReference(folder, *path);
    }
}

void writeSayFields(RecordWriter& writer, const Path& folder, const Action& action) {
    for (const auto& field : {fields::sayCues, fields::sayAudio})
        if (!field.of(action).empty())
            writer.put(field.info.key, makeReference(folder, field.of(action)));
}

} // namespace playset
