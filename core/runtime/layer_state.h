#pragma once

#include "core/runtime/registry.h"

namespace playset::runtime::detail {

/// What a `Layer` stands for. A game's layer plays in the registry, whose ids are serials. A timeline's plays in the
/// world of its stage, whose ids are indices, and gets one of these only when the game asks for it.
struct LayerState : std::enable_shared_from_this<LayerState> {
    Instance* character = nullptr;
    std::string name;
    /// Absent for a timeline's layer.
    std::optional<playset::Layer> own;

    /// Shared with the endings that wait to be told, which may outlast the layer.
    std::shared_ptr<std::function<void()>> onFinished = std::make_shared<std::function<void()>>();
    std::uint64_t seenFinishes = 0;
    /// On the world's clock, if it plays on.
    double endsAtUnits = 0;

    /// Null once a timeline has disabled it.
    [[nodiscard]] playset::Layer* find();
    [[nodiscard]] EntityTree& tree() const;
    /// Null if it is gone.
    [[nodiscard]] Instance* instanceOf(EntityId entity) const;
    [[nodiscard]] Layer handle() { return Layer(weak_from_this()); }

    /// Takes note of an ending since the last call, and of when the next is due.
    void watch(std::vector<Ending>& endings);
    /// Has the character let go of this, which makes its handles stale.
    void forget();
};

/// Every layer of the entity, in the order that they stack in.
std::vector<LayerState*> layersOf(Instance& character);

} // namespace playset::runtime::detail
