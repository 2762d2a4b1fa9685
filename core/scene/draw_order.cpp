#include "core/scene/draw_order.h"

namespace playset {

std::vector<std::size_t> siblingsOf(const Scene& scene, std::size_t entity) {
    const auto parents = authoredParents(scene);
    std::vector<std::size_t> siblings;
    for (std::size_t i = 0; i < parents.size(); ++i)
        if (parents[i] == parents[entity])
            siblings.push_back(i);
    return siblings;
}

std::optional<std::size_t> siblingToPass(const Scene& scene, const Indices& entities, bool later) {
    const Indices moved = topmostOf(scene, entities);
    if (moved.empty())
        return std::nullopt;
    const std::vector<std::size_t> siblings = siblingsOf(scene, *moved.begin());
    if (!std::ranges::includes(siblings, moved))
        return std::nullopt;
    const auto edge = std::ranges::find(siblings, later ? *moved.rbegin() : *moved.begin());
    if (*edge == (later ? siblings.back() : siblings.front()))
        return std::nullopt;
    return later ? *std::next(edge) : *std::prev(edge);
}

Scene listBeside(Scene scene, Indices& entities, std::size_t anchor, bool later) {
    const Indices moved = withDescendants(scene, entities);
    if (moved.contains(anchor))
        return scene;
    const Indices passed = withDescendants(scene, {anchor});
    const std::size_t place = later ? *passed.rbegin() + 1 : *passed.begin();
    std::vector<std::size_t> order;
    for (std::size_t i = 0; i <= scene.entities.size(); ++i) {
        if (i == place)
            order.insert(order.end(), moved.begin(), moved.end());
        if (i < scene.entities.size() && !moved.contains(i))
            order.push_back(i);
    }
    const SharedList<Entity> before = scene.entities;
    const Indices selected = std::exchange(entities, {});
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (order[i] != i)
            scene.entities.set(i, before[order[i]]);
        if (selected.contains(order[i]))
            entities.insert(i);
    }
    return scene;
}

} // namespace playset
