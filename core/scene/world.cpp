#include "core/scene/world.h"

#include <algorithm>
#include <tuple>

namespace playset {

const Pose* WorldEntity::pose() {
    if (player)
        return &player->pose();
    return model ? &model->rest : nullptr;
}

std::size_t World::add(WorldEntity entity) {
    entities_.push_back(std::move(entity));
    return entities_.size() - 1;
}

std::size_t World::add(const PreparedScene& scene, std::optional<std::size_t> parent) {
    const std::size_t first = entities_.size();
    for (const PreparedEntity& entity : scene.entities)
        add({entity.name, entity.parent ? first + *entity.parent : parent, entity.placement, entity.model,
             entity.set ? std::optional<SetPlayer>(entity.set) : std::nullopt, entity.light, entity.camera});
    return first;
}

void World::remove(std::size_t entity) {
    entities_[entity].removed = true;
    for (std::size_t i = entity + 1; i < entities_.size(); ++i)
        if (const auto parent = entities_[i].parent; parent && entities_[*parent].removed)
            entities_[i].removed = true;
}

void World::beginStep() {
    for (WorldEntity& entity : entities_)
        entity.rootDelta = {};
}

void World::advance(double units) {
    for (WorldEntity& entity : entities_) {
        if (entity.removed || !entity.player)
            continue;
        const RootDelta delta = entity.player->advance(units);
        entity.rootDelta = entity.rootDelta.then(delta);
        if (entity.player->set()->rootMode == RootMotionMode::Apply)
            entity.placement = delta.appliedTo(entity.placement);
    }
}

bool World::moving() const {
    return std::ranges::any_of(entities_, [](const WorldEntity& entity) {
        return !entity.removed && entity.player && entity.player->moving();
    });
}

std::vector<WorldEvent> World::takeEvents() {
    using Moment = std::pair<double, bool>;
    std::vector<WorldEvent> events;
    for (std::size_t i = 0; i < entities_.size(); ++i) {
        auto& player = entities_[i].player;
        Moment latest;
        while (auto event = player ? player->events().pop() : std::nullopt) {
            // Rounding makes simultaneous events equal, so that their order does not depend on the step size.
            latest = std::max(latest, Moment(std::round(event->atUnits * 1e3) / 1e3, event->wasAtStart));
            std::tie(event->atUnits, event->wasAtStart) = latest;
            events.push_back({std::move(*event), i});
        }
    }
    std::ranges::stable_sort(events, {},
                             [](const WorldEvent& event) { return Moment(event.atUnits, event.wasAtStart); });
    return events;
}

glm::dmat4 World::worldMatrix(std::size_t entity) const {
    glm::dmat4 matrix = entities_[entity].placement.matrix();
    for (auto above = entities_[entity].parent; above; above = entities_[*above].parent)
        matrix = entities_[*above].placement.matrix() * matrix;
    return matrix;
}

std::vector<glm::dmat4> World::worldMatrices() const {
    std::vector<glm::dmat4> matrices;
    matrices.reserve(entities_.size());
    for (const WorldEntity& entity : entities_) {
        const glm::dmat4 local = entity.placement.matrix();
        matrices.push_back(entity.parent ? matrices[*entity.parent] * local : local);
    }
    return matrices;
}

} // namespace playset
