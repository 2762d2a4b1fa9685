#pragma once

#include "core/runtime/asset_data.h"
#include "core/scene/scene_player.h"

namespace playset::runtime::detail {

/// What one `create` made, on a clock of its own. A `playset::World` never frees a place, so each is a world apart,
/// and goes with its last entity.
struct Stage {
    ScenePlayer player;
    double seconds = 0;
};

/// What an `Entity` stands for.
struct Instance : std::enable_shared_from_this<Instance> {
    Registry* registry = nullptr;
    /// Counts up, so a parent's is lower than its children's.
    std::uint64_t serial = 0;
    Instance* parent = nullptr;
    std::map<std::uint64_t, Instance*> children;

    std::shared_ptr<Stage> stage;
    std::size_t index = 0;
    /// The topmost entity of a stage is the one that advances it.
    bool leadsStage = false;
    /// The world's clock, less that of this entity's set player.
    double clockOffsetUnits = 0;
    std::shared_ptr<const ModelInfo> info;

    [[nodiscard]] WorldEntity& state() const { return stage->player.world()[index]; }
    /// Null without a set.
    [[nodiscard]] SetPlayer* player() const {
        auto& player = state().player;
        return player ? &*player : nullptr;
    }
    [[nodiscard]] Entity handle() { return Access::entity(weak_from_this()); }
    /// Itself and everything beneath it, oldest first.
    [[nodiscard]] std::vector<Instance*> subtree();
};

/// The entities of one world.
class Registry {
public:
    Instance& create(const AssetData& asset, Instance* parent);
    Instance& copy(Instance& original, Instance* parent);
    void destroy(Instance& top);

    /// Call it when the entity has been given a set player.
    void alignClock(Instance& instance) const;
    void advance(double seconds);
    std::vector<Event> takeEvents();

    [[nodiscard]] std::vector<Entity> entities() const;

private:
    /// The world's clock in units, and whether the event lay where its clip started.
    using Moment = std::pair<double, bool>;

    struct TimedEvent {
        Event event;
        Moment moment;
        std::uint64_t serial = 0;
    };

    Instance& add(std::shared_ptr<Stage> stage, std::size_t index, Instance* parent,
                  std::shared_ptr<const ModelInfo> info);
    Instance& addAlone(WorldEntity state, Instance* parent, std::shared_ptr<const ModelInfo> info);
    static void drainEvents(Instance& instance, std::vector<TimedEvent>& events);

    std::map<std::uint64_t, std::shared_ptr<Instance>> instances_;
    std::uint64_t lastSerial_ = 0;
    double clockUnits_ = 0;
    /// The unread events of entities that a timeline has removed.
    std::vector<TimedEvent> lastEvents_;
};

} // namespace playset::runtime::detail
