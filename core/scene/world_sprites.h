#pragma once

#include "core/scene/world.h"

namespace playset {

/// What a world matrix does to the stage.
glm::dmat3 stagePart(const glm::dmat4& matrix);
/// Of a 2D placement, clockwise.
double stageAngleDegrees(const Placement& placement);

/// Its image or the parts of its cutout, from back to front. None once it is removed.
std::vector<Sprite> spritesOf(const WorldEntity& entity, const glm::dmat3& toStage);

/// From back to front.
struct WorldSprites {
    std::vector<Sprite> sprites;
    /// For each sprite.
    std::vector<std::size_t> entities;
};

/// Entities paint in the world's order: as the scene lists them, but each after its parent.
WorldSprites spritesOf(const World& world);

} // namespace playset
