#include "core/scene/world_sprites.h"

#include "core/cutout/posing.h"

namespace playset {

glm::dmat3 stagePart(const glm::dmat4& matrix) {
    return {glm::dvec3(matrix[0].x, matrix[0].y, 0), glm::dvec3(matrix[1].x, matrix[1].y, 0),
            glm::dvec3(matrix[3].x, matrix[3].y, 1)};
}

double stageAngleDegrees(const Placement& placement) {
    return (std::round(glm::degrees(2 * std::atan2(placement.rotation.z, placement.rotation.w)) * 1e9) / 1e9) + 0.0;
}

std::vector<Sprite> spritesOf(const WorldEntity& entity, const glm::dmat3& toStage) {
    if (entity.removed || entity.hidden)
        return {};
    if (const auto& sprite = entity.sprite)
        return {{sprite->art, toStage * sprite->toStage, sprite->opacity}};
    if (const auto& player = entity.cutout)
        return spritesOf(*player->cutout(), player->pose(), toStage).sprites;
    return {};
}

WorldSprites spritesOf(const World& world) {
    const std::vector<glm::dmat4> matrices = world.worldMatrices();
    // A crowd's list is large, and growing it step by step costs more than posing the crowd.
    std::size_t most = 0;
    for (std::size_t i = 0; i < world.size(); ++i) {
        const auto& player = world[i].cutout;
        most += player ? player->cutout()->paintOrder.size() : static_cast<std::size_t>(world[i].sprite.has_value());
    }
    WorldSprites drawn;
    drawn.sprites.reserve(most);
    drawn.entities.reserve(most);
    for (std::size_t i = 0; i < world.size(); ++i) {
        std::ranges::move(spritesOf(world[i], stagePart(matrices[i])), std::back_inserter(drawn.sprites));
        drawn.entities.resize(drawn.sprites.size(), i);
    }
    return drawn;
}

} // namespace playset
