#include "core/runtime/registry.h"

namespace playset::runtime {

using detail::Access;

World::World() = default;
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

detail::Registry& World::registry() {
    if (!registry_)
        registry_ = std::make_unique<detail::Registry>();
    return *registry_;
}

Entity World::create(const Asset& asset) {
    return registry().create(Access::data(asset), nullptr).handle();
}

Result<Entity> World::createUnder(const Entity& parent, const Asset& asset) {
    const auto above = Access::instance(parent);
    if (!above)
        return detail::staleHandle();
    return above->registry->create(Access::data(asset), above.get()).handle();
}

Result<Entity> World::copy(const Entity& original) {
    const auto source = Access::instance(original);
    if (!source)
        return detail::staleHandle();
    return registry().copy(*source, nullptr).handle();
}

Result<Entity> World::copyUnder(const Entity& parent, const Entity& original) {
    const auto above = Access::instance(parent);
    const auto source = Access::instance(original);
    if (!above || !source)
        return detail::staleHandle();
    return above->registry->copy(*source, above.get()).handle();
}

void World::advance(Seconds step) {
    const double seconds = step.count();
    // A callback may destroy this world, or replace itself.
    for (const detail::Ending& ending : registry().advance(seconds >= 0 && seconds <= 1e15 ? seconds : 0))
        if (const std::function<void()> callback = *ending.callback)
            callback();
}

std::vector<Event> World::takeEvents() {
    return registry().takeEvents();
}

std::vector<Entity> World::entities() const {
    return registry_ ? registry_->entities() : std::vector<Entity>();
}

} // namespace playset::runtime
