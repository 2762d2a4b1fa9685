#pragma once

#include "core/base/record.h"
#include "core/scene/scene.h"

/// Reading and writing the parts of a scene that belong to the 2D stage.
namespace playset {

/// By its component or, for a group or a prefab, by the shape of its position.
bool isOnStage(const Json& entity);
void readStageTransform(RecordReader& reader, Entity& entity);
void writeStageTransform(RecordWriter& writer, const Entity& entity);

StageSize readStageSize(const Json& json);
Json writeStageSize(const StageSize& stage);

void readSayFields(RecordReader& reader, const Path& folder, Action& action);
void writeSayFields(RecordWriter& writer, const Path& folder, const Action& action);

} // namespace playset
