#include "core/scene/layer.h"

#include <algorithm>
#include <atomic>

namespace playset {

namespace {

std::uint64_t nextTurn() {
    static std::atomic<std::uint64_t> last{0};
    return ++last;
}

/// Nothing can be placed inside something that has been scaled flat.
void placeInWorld(EntityTree& tree, EntityId entity, const glm::dmat4& world) {
    if (const glm::dmat4 parent = worldMatrixIn(tree, tree.parentOf(entity)); std::isnormal(glm::determinant(parent)))
        tree.live(entity)->placement = decompose(glm::inverse(parent) * world);
}

} // namespace

glm::dmat4 worldMatrixIn(EntityTree& tree, std::optional<EntityId> entity) {
    glm::dmat4 matrix(1);
    for (; entity && tree.live(*entity) != nullptr; entity = tree.parentOf(*entity))
        matrix = tree.live(*entity)->placement.matrix() * matrix;
    return matrix;
}

Layer::Layer(EntityTree& tree, EntityId character, std::string name, LayerPlayer player, PartBindings parts)
    : character_(character), name_(std::move(name)), player_(std::move(player)), parts_(std::move(parts)),
      turn_(nextTurn()) {
    spawn(tree);
    bind(tree);
    show(tree);
}

void Layer::play(EntityTree& tree) {
    bind(tree);
    if (!player_.showing() || player_.frame() >= player_.rig()->lastFrame)
        turn_ = nextTurn();
    player_.play();
    show(tree);
}

void Layer::stop(EntityTree& tree) {
    player_.stop();
    show(tree);
}

void Layer::seek(EntityTree& tree, double frame) {
    player_.seek(frame);
    if (!player_.showing())
        placeParts(tree);
    show(tree);
}

void Layer::rewind(EntityTree& tree) {
    player_.rewind();
    show(tree);
}

void Layer::hold(EntityTree& tree, double frame) {
    player_.rewind();
    player_.play();
    player_.pause();
    player_.seek(frame);
    finishFade(tree);
}

void Layer::finishFade(EntityTree& tree) {
    player_.finishFade();
    show(tree);
}

void Layer::retune(EntityTree& tree, LayerSettings settings, PartBindings parts) {
    // A game may change the weight on every frame.
    const bool meansTheSame =
        settings.mode == player_.settings().mode && settings.mask == player_.settings().mask && parts == parts_;
    player_.retune(std::move(settings));
    parts_ = std::move(parts);
    if (!meansTheSame)
        bind(tree);
    show(tree);
}

void Layer::disable(EntityTree& tree) {
    releaseBones(tree);
    for (auto* spawned : {&props_, &fixtures_})
        for (const EntityId entity : std::exchange(*spawned, {}))
            if (tree.live(entity) != nullptr)
                tree.remove(entity);
}

void Layer::releaseBones(EntityTree& tree) const {
    for (const Skeleton& skeleton : skeletons_)
        if (WorldEntity* entity = tree.live(skeleton.entity))
            std::erase_if(entity->poseLayers, [this](const PoseLayer& layer) { return layer.turn == turn_; });
}

void Layer::poseBones(EntityTree& tree) const {
    releaseBones(tree);
    for (const Skeleton& skeleton : skeletons_)
        if (WorldEntity* entity = player_.showing() ? tree.live(skeleton.entity) : nullptr)
            entity->poseLayers.insert(std::ranges::lower_bound(entity->poseLayers, turn_, {}, &PoseLayer::turn),
                                      {turn_, skeleton.binding, player_.settings().mode, player_.frame(),
                                       static_cast<float>(player_.weight())});
}

void Layer::show(EntityTree& tree) const {
    poseBones(tree);
    if (player_.showing())
        placeParts(tree);
    placeProps(tree);
}

void Layer::placeParts(EntityTree& tree) const {
    for (const DrivenPart& part : drivenParts_)
        if (WorldEntity* entity = tree.live(part.entity))
            part.tracks->apply(player_.frame(), entity->placement);
    for (const Follower& follower : followers_)
        if (tree.live(follower.entity) != nullptr && tree.live(follower.owner) != nullptr)
            placeInWorld(tree, follower.entity,
                         worldMatrixIn(tree, follower.owner) *
                             player_.rig()->partInObject(follower.object, follower.part, player_.frame()));
}

void Layer::placeProps(EntityTree& tree) const {
    for (std::size_t i = 0; i < props_.size(); ++i) {
        const AttachedProp& prop = player_.rig()->clip.props[i];
        WorldEntity* entity = tree.live(props_[i]);
        if (entity == nullptr)
            continue;
        const auto& bone = sockets_[i].bone;
        const EntityId holderId = bone ? bone->entity : character_;
        WorldEntity* holder = tree.live(holderId);
        entity->hidden = holder == nullptr || !player_.showing() || player_.frame() < prop.startFrame - sameFrame ||
                         player_.frame() > prop.endFrame + sameFrame;
        if (entity->hidden)
            continue;
        const glm::dmat4 socket = bone && prop.followsBone
                                      ? glm::dmat4(nodeMatrix(*holder->model, *holder->pose(), bone->node))
                                      : sockets_[i].atStart;
        placeInWorld(tree, props_[i], worldMatrixIn(tree, holderId) * socket * prop.placement().matrix());
    }
}

double Layer::advance(EntityTree& tree, double units) {
    const bool wasShowing = player_.showing();
    const LayerPlayer::Step step = player_.advance(units / unitsPerSecond);
    const PreparedRig& rig = *player_.rig();
    if (!rig.markers.markers().empty()) {
        WorldEntity& character = *tree.live(character_);
        EventQueue fired;
        rig.markers.fire(step.sweep, name_, {character.clockUnits() - units, unitsPerSecond / rig.clip.fps}, fired);
        character.events().merge(std::move(fired));
    }
    if (wasShowing)
        poseBones(tree);
    return player_.showing() ? units : step.shownSeconds * unitsPerSecond;
}

void advanceLayers(EntityTree& tree, std::vector<Layer*> layers, double units) {
    std::ranges::sort(layers, {}, &Layer::turn);
    std::vector<std::pair<double, const Layer*>> shown;
    for (Layer* layer : layers) {
        const bool wasShowing = layer->player().showing();
        const double shownUnits = layer->advance(tree, units);
        // One that goes on outlasts one that ends with the step. Rounding makes simultaneous ends equal.
        if (wasShowing)
            shown.emplace_back(layer->player().showing() ? std::numeric_limits<double>::infinity()
                                                         : std::round(shownUnits * 1e6),
                               layer);
    }
    // Of two layers on one part, the one that held it last has its way, as it would in small steps.
    std::ranges::stable_sort(shown, {}, [](const auto& entry) { return entry.first; });
    for (const auto& [shownUnits, layer] : shown)
        layer->placeParts(tree);
    for (const Layer* layer : layers)
        layer->placeProps(tree);
}

} // namespace playset
