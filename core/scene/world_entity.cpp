#include "core/scene/world_entity.h"

#include <algorithm>

namespace playset {

bool WorldEntity::isSuspended() const {
    return std::ranges::find(poseLayers, LayerMode::Exclusive, &PoseLayer::mode) != poseLayers.end();
}

const Pose* WorldEntity::pose() {
    if (!model)
        return nullptr;
    const Pose& beneath = player && !isSuspended() ? player->pose() : model->rest;
    if (poseLayers.empty())
        return &beneath;
    layeredPose = beneath;
    for (const PoseLayer& layer : poseLayers)
        layer.binding->layer(layer.mode, layer.frame, layer.weight, layeredPose);
    return &layeredPose;
}

void WorldEntity::advance(double units) {
    ownClockUnits += units;
    if (cutout)
        cutout->advance(units / unitsPerSecond);
    if (!player)
        return;
    if (isSuspended()) {
        player->wait(units);
        return;
    }
    const RootDelta delta = player->advance(units);
    rootDelta = rootDelta.then(delta);
    if (player->set()->rootMode == RootMotionMode::Apply)
        placement = delta.appliedTo(placement);
}

} // namespace playset
