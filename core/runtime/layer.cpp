#include "core/runtime/layer_state.h"

namespace playset::runtime {
namespace {

using detail::Access;
using detail::Instance;
using detail::LayerState;

static_assert(static_cast<int>(LayerMode::Overlay) == static_cast<int>(playset::LayerMode::Overlay));
static_assert(static_cast<int>(LayerMode::Additive) == static_cast<int>(playset::LayerMode::Additive));

/// The longest step that a world takes.
constexpr double longestFadeSeconds = 1e15;

double clamped(double value, double most) {
    return value > 0 ? std::min(value, most) : 0;
}

LayerSettings settingsOf(const LayerOptions& options) {
    return {static_cast<playset::LayerMode>(options.mode <= LayerMode::Additive ? options.mode : LayerMode::Exclusive),
            options.loop,
            clamped(options.weight, 1),
            clamped(options.blendIn.count(), longestFadeSeconds),
            clamped(options.blendOut.count(), longestFadeSeconds),
            options.mask};
}

Error foreignPart(const Text& message) {
    // Only a program can make this mistake, so it is not among the codes of files.
    const Diagnostic foreign{Severity::Error, "foreign-entity", message.str(), {}, {}};
    return {foreign.code, foreign.message, {foreign}};
}

Result<PartBindings> bindingsOf(const LayerOptions& options, const Instance& character, bool isOfTimeline) {
    PartBindings parts;
    for (const auto& [name, entity] : options.parts) {
        const auto part = Access::instance(entity);
        if (!part)
            continue;
        if (part->registry != character.registry)
            return foreignPart(Core::tr("The entity for “%1” is in another world.").arg(name));
        if (isOfTimeline && part->stage != character.stage)
            return foreignPart(
                Core::tr("The entity for “%1” is outside the scene whose timeline started the layer.").arg(name));
        parts[name] = isOfTimeline ? part->index : part->serial;
    }
    return parts;
}

template <class Change>
void change(const std::weak_ptr<LayerState>& handle, const Change& alter) {
    if (const auto state = handle.lock()) {
        alter(*state->find(), state->tree());
        state->character->placeProps();
    }
}

/// It lasts while the entity holds the layer.
const LayerPlayer* playerOf(const std::weak_ptr<LayerState>& handle) {
    const auto state = handle.lock();
    return state ? &state->find()->player() : nullptr;
}

} // namespace

Result<Layer> Entity::addLayer(const Asset& clip) const {
    return addLayer(clip, LayerOptions());
}

Result<Layer> Entity::addLayer(const Asset& clip, const LayerOptions& options) const {
    const auto instance = instance_.lock();
    const detail::AssetData& asset = Access::data(clip);
    if (!instance)
        return detail::staleHandle();
    if (!asset.value.rig)
        return detail::errorOf(Code::WrongAssetKind, Core::tr("Only a rig clip can be played as a layer."));
    const Result<PartBindings> parts = bindingsOf(options, *instance, false);
    if (!parts)
        return parts.error();
    detail::Registry& registry = *instance->registry;
    playset::Layer layer(registry, instance->serial, options.name.empty() ? asset.name : options.name,
                         {asset.value.rig, settingsOf(options)}, *parts);
    for (const EntityId serial : layer.props()) {
        Instance& prop = *registry.find(serial);
        prop.info = asset.infoOf(prop.state().model.get());
    }
    if (options.playOnStart)
        layer.play(registry);
    LayerState& state = detail::Registry::addLayer(*instance, std::move(layer));
    instance->placeProps();
    return state.handle();
}

std::vector<Layer> Entity::layers() const {
    std::vector<Layer> handles;
    if (const auto instance = instance_.lock())
        for (LayerState* state : layersOf(*instance))
            handles.push_back(state->handle());
    return handles;
}

std::string Layer::name() const {
    const auto state = state_.lock();
    return state ? state->name : std::string();
}

Entity Layer::entity() const {
    const auto state = state_.lock();
    return state ? state->character->handle() : Entity();
}

std::vector<Entity> Layer::spawned() const {
    std::vector<Entity> handles;
    const auto state = state_.lock();
    if (!state)
        return handles;
    for (const auto* list : {&state->find()->fixtures(), &state->find()->props()})
        for (const EntityId entity : *list)
            if (Instance* instance = state->instanceOf(entity))
                handles.push_back(instance->handle());
    return handles;
}

void Layer::play() const {
    change(state_, [](playset::Layer& layer, EntityTree& tree) { layer.play(tree); });
}

void Layer::restart() const {
    change(state_, [](playset::Layer& layer, EntityTree& tree) {
        layer.rewind(tree);
        layer.play(tree);
    });
}

void Layer::pause() const {
    change(state_, [](playset::Layer& layer, EntityTree& /*tree*/) { layer.pause(); });
}

void Layer::stop() const {
    change(state_, [](playset::Layer& layer, EntityTree& tree) { layer.stop(tree); });
}

void Layer::seek(double frame) const {
    if (!std::isnan(frame))
        change(state_, [frame](playset::Layer& layer, EntityTree& tree) { layer.seek(tree, frame); });
}

void Layer::disable() const {
    const auto state = state_.lock();
    if (!state)
        return;
    for (const Entity& entity : spawned())
        entity.destroy();
    Instance& character = *state->character;
    if (auto& layer = state->own)
        layer->disable(*character.registry);
    else
        character.stage->player.world().disableLayer(character.index, state->name);
    state->forget();
    character.placeProps();
}

LayerOptions Layer::options() const {
    const auto state = state_.lock();
    if (!state)
        return {};
    const playset::Layer& layer = *state->find();
    const LayerSettings& settings = layer.player().settings();
    LayerOptions options{.mode = static_cast<LayerMode>(settings.mode),
                         .loop = settings.loop,
                         .weight = settings.weight,
                         .blendIn = Seconds(settings.blendInSeconds),
                         .blendOut = Seconds(settings.blendOutSeconds),
                         .mask = settings.mask,
                         .name = state->name};
    for (const auto& [name, entity] : layer.parts())
        if (Instance* part = state->instanceOf(entity))
            options.parts[name] = part->handle();
    return options;
}

Result<void> Layer::setOptions(const LayerOptions& options) const {
    const auto state = state_.lock();
    if (!state)
        return detail::staleHandle();
    const Result<PartBindings> parts = bindingsOf(options, *state->character, !state->own);
    if (!parts)
        return parts.error();
    change(state_, [&](playset::Layer& layer, EntityTree& tree) { layer.retune(tree, settingsOf(options), *parts); });
    return {};
}

Result<void> Layer::setPart(const std::string& name, const Entity& entity) const {
    LayerOptions changed = options();
    changed.parts[name] = entity;
    return setOptions(changed);
}

void Layer::setWeight(double weight) const {
    change(state_, [weight](playset::Layer& layer, EntityTree& tree) {
        LayerSettings settings = layer.player().settings();
        settings.weight = clamped(weight, 1);
        layer.retune(tree, std::move(settings), layer.parts());
    });
}

double Layer::frame() const {
    const LayerPlayer* player = playerOf(state_);
    return player != nullptr ? player->frame() : 0;
}

Seconds Layer::duration() const {
    const LayerPlayer* player = playerOf(state_);
    return Seconds(player != nullptr ? player->rig()->seconds() : 0);
}

double Layer::normalizedTime() const {
    const LayerPlayer* player = playerOf(state_);
    return player != nullptr ? player->normalizedTime() : 0;
}

double Layer::blend() const {
    const LayerPlayer* player = playerOf(state_);
    return player != nullptr ? player->blend() : 0;
}

bool Layer::playing() const {
    const LayerPlayer* player = playerOf(state_);
    return player != nullptr && player->playing();
}

void Layer::onFinished(std::function<void()> callback) const {
    if (const auto state = state_.lock())
        state->onFinished->swap(callback);
}

} // namespace playset::runtime
