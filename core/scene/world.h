#pragma once

#include "core/model/posed_model.h"
#include "core/scene/prepared_scene.h"

namespace playset {

struct WorldEntity {
    std::string name;
    /// Always an earlier entity.
    std::optional<std::size_t> parent;
    Placement placement;
    std::shared_ptr<const Model> model;
    std::optional<SetPlayer> player;
    std::optional<Light> light;
    std::optional<Camera> camera;
    /// Since the step began.
    RootDelta rootDelta;
    /// Its place stays, so that indices never change and its last events can still be read.
    bool removed = false;

    /// Null without a model.
    const Pose* pose();
};

struct WorldEvent : FiredEvent {
    std::size_t entity = 0;
};

/// Live entities. It shares only immutable values with the documents and with other worlds.
class World {
public:
    std::size_t add(WorldEntity entity);
    /// Adds a scene's entities, stopped, and returns the index of its first.
    std::size_t add(const PreparedScene& scene, std::optional<std::size_t> parent = std::nullopt);
    /// With everything beneath it.
    void remove(std::size_t entity);

    [[nodiscard]] std::size_t size() const { return entities_.size(); }
    WorldEntity& operator[](std::size_t entity) { return entities_[entity]; }
    const WorldEntity& operator[](std::size_t entity) const { return entities_[entity]; }

    /// Resets the root deltas, which gather over every `advance` until the next call.
    void beginStep();
    void advance(double units);
    /// Whether time still changes anything.
    [[nodiscard]] bool moving() const;
    /// Empties every entity's queue into one list, in the order of firing.
    std::vector<WorldEvent> takeEvents();

    [[nodiscard]] glm::dmat4 worldMatrix(std::size_t entity) const;
    /// Of all entities at once.
    [[nodiscard]] std::vector<glm::dmat4> worldMatrices() const;

private:
    std::vector<WorldEntity> entities_;
};

} // namespace playset
