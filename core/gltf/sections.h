#pragma once

#include "core/base/cancellation.h"
#include "core/gltf/accessors.h"
#include "core/model/model.h"

/// Each reads one section of the file into the model, in this order. After an error, the model is only good
/// for checking the later sections: its lists are complete, but their contents may not be.
namespace playset::gltf {

void readMaterials(const Entry& root, Storage& storage, Model& model);
void readMeshes(const Entry& root, Accessors& accessors, const Cancellation& cancellation, Model& model);
void readNodes(const Entry& root, Accessors& accessors, Model& model);
void readAnimations(const Entry& root, Accessors& accessors, const Cancellation& cancellation, Model& model);

} // namespace playset::gltf
