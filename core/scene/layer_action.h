#pragma once

#include "core/base/record.h"
#include "core/scene/scene.h"

namespace playset {

/// The fields that only a `layer` action has.
void readLayerFields(RecordReader& reader, Action& action);
void writeLayerFields(RecordWriter& writer, const Action& action);

/// Has the action's typed settings count from now on, in place of any that were rejected.
void setLayerSettings(Action& action, std::optional<LayerSettings> settings);

} // namespace playset
