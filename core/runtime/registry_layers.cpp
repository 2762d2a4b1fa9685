#include "core/runtime/layer_state.h"

#include <set>

namespace playset::runtime::detail {

playset::Layer* LayerState::find() {
    return own ? &*own : character->stage->player.world().findLayer(character->index, name);
}

EntityTree& LayerState::tree() const {
    if (own)
        return *character->registry;
    return character->stage->player.world();
}

Instance* LayerState::instanceOf(EntityId entity) const {
    return character->registry->find(own ? entity : character->stage->serialOf(entity));
}

void LayerState::watch(std::vector<Ending>& endings) {
    const playset::Layer* layer = find();
    if (layer == nullptr) {
        forget();
        return;
    }
    const LayerPlayer& player = layer->player();
    if (std::exchange(seenFinishes, player.finishCount()) != player.finishCount())
        endings.push_back({std::round(endsAtUnits * 1e3), layer->turn(), onFinished});
    const double secondsLeft = (player.rig()->lastFrame - player.frame()) / player.rig()->clip.fps;
    endsAtUnits = character->state().clockUnits() + character->clockOffsetUnits + (secondsLeft * unitsPerSecond);
}

void LayerState::forget() {
    const auto self = shared_from_this();
    std::erase(character->layers, self);
}

std::vector<LayerState*> layersOf(Instance& character) {
    Stage& stage = *character.stage;
    for (const playset::Layer& layer : stage.player.world().layers()) {
        const auto standsForIt = [&](const auto& state) { return !state->own && state->name == layer.name(); };
        if (layer.character() != character.index || std::ranges::any_of(character.layers, standsForIt))
            continue;
        LayerState& state = *character.layers.emplace_back(std::make_shared<LayerState>());
        state.character = &character;
        state.name = layer.name();
        state.seenFinishes = layer.player().finishCount();
        stage.watched.push_back(state.weak_from_this());
    }
    std::vector<LayerState*> all;
    all.reserve(character.layers.size());
    for (const auto& state : character.layers)
        all.push_back(state.get());
    std::ranges::sort(all, {}, [](LayerState* state) { return state->find()->turn(); });
    return all;
}

void Stage::watchLayers(std::vector<Ending>& endings) {
    for (const auto& handle : watched)
        if (const auto state = handle.lock())
            state->watch(endings);
    std::erase_if(watched, std::mem_fn(&std::weak_ptr<LayerState>::expired));
}

void Instance::placeProps() const {
    playset::World& world = stage->player.world();
    for (const playset::Layer& layer : world.layers())
        if (layer.character() == index)
            layer.placeProps(world);
    for (const auto& state : layers)
        if (const auto& layer = state->own)
            layer->placeProps(*registry);
}

Instance* Registry::find(std::uint64_t serial) const {
    const auto found = instances_.find(serial);
    return found != instances_.end() ? found->second.get() : nullptr;
}

WorldEntity* Registry::live(EntityId entity) {
    const Instance* instance = find(entity);
    return instance != nullptr ? &instance->state() : nullptr;
}

std::optional<EntityId> Registry::parentOf(EntityId entity) const {
    const Instance* instance = find(entity);
    return instance != nullptr && instance->parent != nullptr ? std::optional(instance->parent->serial) : std::nullopt;
}

std::vector<EntityId> Registry::childrenOf(EntityId entity) const {
    std::vector<EntityId> serials;
    if (const Instance* instance = find(entity))
        for (const auto& [serial, child] : instance->children)
            serials.push_back(serial);
    return serials;
}

EntityId Registry::spawn(WorldEntity entity, EntityId parent) {
    return addAlone(std::move(entity), find(parent), nullptr).serial;
}

void Registry::remove(EntityId entity) {
    if (Instance* instance = find(entity))
        destroy(*instance);
}

LayerState& Registry::addLayer(Instance& character, playset::Layer layer) {
    LayerState& state = *character.layers.emplace_back(std::make_shared<LayerState>());
    state.character = &character;
    state.name = layer.name();
    state.seenFinishes = layer.player().finishCount();
    state.own = std::move(layer);
    return state;
}

void Registry::adoptSpawned(const std::shared_ptr<Stage>& stage) {
    const playset::World& world = stage->player.world();
    for (std::size_t i = stage->serials.size(); i < world.size(); ++i)
        if (const WorldEntity& state = world[i]; !state.removed && state.parent)
            add(stage, i, find(stage->serialOf(*state.parent)),
                state.model ? stage->infos->at(state.model.get()) : nullptr);
}

void Registry::copyLayers(const std::vector<std::pair<Instance*, Instance*>>& twins) const {
    std::map<EntityId, EntityId> bySerial;
    std::map<const Stage*, std::map<EntityId, EntityId>> byIndex;
    std::set<const Stage*> wholeStages;
    for (const auto& [source, twin] : twins) {
        bySerial[source->serial] = byIndex[source->stage.get()][source->index] = twin->serial;
        if (source->leadsStage)
            wholeStages.insert(source->stage.get());
    }
    std::set<std::uint64_t> turns;
    const auto carry = [&](playset::Layer layer, const std::map<EntityId, EntityId>& ids) {
        turns.insert(layer.turn());
        layer.moveTo(ids);
        Instance& character = *find(layer.character());
        addLayer(character, std::move(layer));
    };
    // A layer that leaves its timeline behind plays on as the game's own.
    for (const auto& [stage, ids] : byIndex)
        for (const playset::Layer& layer : stage->player.world().layers())
            if (wholeStages.contains(stage))
                turns.insert(layer.turn());
            else if (ids.contains(layer.character()))
                carry(layer, ids);
    for (const auto& [source, twin] : twins)
        for (const auto& state : source->layers)
            if (const auto& layer = state->own)
                carry(*layer, bySerial);
    // The copy of a part or a prop is free of the layer that held the original.
    for (const auto& [source, twin] : twins)
        std::erase_if(twin->state().poseLayers, [&](const PoseLayer& layer) { return !turns.contains(layer.turn); });
    WorldEntity& top = twins.front().second->state();
    top.isSpawned = top.hidden = false;
}

void Registry::advanceOwnLayers(const std::vector<std::shared_ptr<Stage>>& staged, double units) {
    std::vector<playset::Layer*> layers;
    for (const auto& [serial, instance] : instances_)
        for (const auto& state : instance->layers)
            if (auto& layer = state->own)
                layers.push_back(&*layer);
    if (layers.empty())
        return;
    advanceLayers(*this, layers, units);
    if (staged.empty())
        return;
    // The two kinds of layer may share a part or a skeleton, so all are placed once more, in their one order.
    std::vector<std::pair<const playset::Layer*, EntityTree*>> all;
    all.reserve(layers.size());
    for (const playset::Layer* layer : layers)
        all.emplace_back(layer, this);
    for (const auto& stage : staged)
        for (const playset::Layer& layer : stage->player.world().layers())
            all.emplace_back(&layer, &stage->player.world());
    std::ranges::sort(all, {}, [](const auto& entry) { return entry.first->turn(); });
    for (const auto& [layer, tree] : all)
        if (layer->player().showing())
            layer->placeParts(*tree);
    for (const auto& [layer, tree] : all)
        layer->placeProps(*tree);
}

} // namespace playset::runtime::detail
