#include "core/scene/rig_preview.h"

#include <glm/ext/matrix_transform.hpp>

namespace playset {

namespace {

constexpr double restSeconds = 0.6;

} // namespace

void RigPreview::use(std::shared_ptr<const PreparedRig> rig, const Underlay& underlay) {
    if (rig == rig_ && underlay == underlay_)
        return;
    const bool keepsBeneath = rig_ && underlay.set == underlay_.set && underlay.alias == underlay_.alias;
    const bool wasMoving = rig_ && (layer().player().playing() || restedSeconds_ > 0);
    std::optional<SetPlayer> beneath = keepsBeneath && wasMoving ? world_[0].player : std::nullopt;
    rig_ = std::move(rig);
    underlay_ = underlay;
    build();
    seek(frame_);
    if (beneath)
        world_[0].player = std::move(beneath);
    if (wasMoving)
        layer().play(world_);
    layer().finishFade(world_);
}

void RigPreview::build() {
    const RigClip& clip = rig_->clip;
    world_ = {};
    pieces_.clear();
    world_.add({.model = rig_->model});
    PartBindings parts;
    for (const PieceIndex& piece : clip.pieces()) {
        // Under the character, the whole world would count as its own skeleton's.
        const auto parent = piece.part ? std::optional(pieces_.at({piece.object, std::nullopt})) : std::nullopt;
        parts[clip.pathOf(piece)] = pieces_[piece] =
            world_.add({clip.piece(piece).name, parent, clip.piece(piece).placement(), rig_->modelOf(piece)});
    }
    // The layer puts up those that are exported.
    for (const Fixture& light : clip.lights)
        if (light.enabled && !light.exported)
            world_.add({.name = light.name, .placement = light.placement(), .light = light.light});
    // It leaves alone a follower whose chain has no keys.
    for (const auto& [piece, entity] : pieces_)
        if (piece.part && clip.objects[piece.object].leaderOf(*piece.part))
            world_[entity].placement = decompose(rig_->partInObject(piece.object, *piece.part, 0));
    world_.addLayer(0, layerName, {rig_, underlay_.settings}, parts);
}

void RigPreview::seek(double frame) {
    frame_ = frame;
    restedSeconds_ = 0;
    if (!rig_)
        return;
    if (underlay_.set) {
        SetPlayer& player = world_[0].player.emplace(underlay_.set);
        player.play(underlay_.alias);
        player.finishFade();
        player.advance(frame / rig_->clip.fps * unitsPerSecond);
        player.events().clear();
    }
    layer().hold(world_, frame);
}

void RigPreview::start() {
    if (frame_ >= rig_->lastFrame)
        seek(0);
    if (frame_ == 0) {
        layer().stop(world_);
        layer().finishFade(world_);
        layer().rewind(world_);
    }
    layer().play(world_);
}

std::vector<WorldEvent> RigPreview::advance(double seconds) {
    world_.advance(seconds * unitsPerSecond);
    world_[0].placement = {};
    restedSeconds_ += layer().player().moving() ? 0 : seconds;
    if (restedSeconds_ > restSeconds) {
        restedSeconds_ = 0;
        layer().play(world_);
    }
    frame_ = layer().player().frame();
    return world_.takeEvents();
}

std::optional<std::size_t> RigPreview::entityOf(const Subject& subject) const {
    if (subject.kind == Subject::Kind::Prop)
        return world_.layers().front().props().at(subject.index);
    if (subject.piece)
        return pieces_.at(*subject.piece);
    return subject.kind == Subject::Kind::Bone ? std::optional<std::size_t>(0) : std::nullopt;
}

std::optional<Subject> RigPreview::subjectAt(std::size_t entity) const {
    for (const auto& [piece, own] : pieces_)
        if (own == entity)
            return Subject::of(piece);
    const std::vector<EntityId>& props = world_.layers().front().props();
    const auto prop = std::ranges::find(props, entity);
    return prop != props.end()
               ? std::optional(Subject{Subject::Kind::Prop, static_cast<std::size_t>(prop - props.begin())})
               : std::nullopt;
}

glm::dmat4 RigPreview::parentMatrix(const Subject& subject) {
    using enum Subject::Kind;
    const RigClip& clip = rig_->clip;
    if (subject.kind == Bone) {
        const auto parent = rig_->modelOf(subject.piece)->nodes[subject.index].parent;
        return parent ? worldMatrix({Bone, *parent, subject.piece}) : world_.worldMatrix(entityOf(subject).value_or(0));
    }
    if (subject.kind == Piece && subject.piece && subject.piece->part)
        return rig_->pieceInCharacter(
            {subject.piece->object, clip.objects[subject.piece->object].leaderOf(*subject.piece->part)}, frame_);
    if (subject.kind == Chain)
        return rig_->chainAt(subject.index, frame_).space;
    if (subject.kind != Prop)
        return glm::identity<glm::dmat4>();
    const AttachedProp& prop = clip.props[subject.index];
    if (const std::size_t entity = entityOf(subject).value_or(0); !prop.followsBone && !world_[entity].hidden)
        return world_.worldMatrix(entity) * glm::inverse(prop.placement().matrix());
    const auto bone = rig_->findBone(prop.bone.value_or(""));
    return bone ? worldMatrix(Subject::of(*bone)) : glm::dmat4(1);
}

glm::dmat4 RigPreview::worldMatrix(const Subject& subject) {
    using enum Subject::Kind;
    if (subject.kind == Bone) {
        const std::size_t entity = entityOf(subject).value_or(0);
        return world_.worldMatrix(entity) *
               glm::dmat4(nodeMatrix(*world_[entity].model, *world_[entity].pose(), subject.index));
    }
    if (subject.kind == Piece)
        return world_.worldMatrix(entityOf(subject).value_or(0));
    if (subject.kind == Pole)
        return Placement{rig_->chainAt(subject.index, frame_).pole}.matrix();
    const Placement local = subject.kind == Chain ? rig_->chainAt(subject.index, frame_).target
                                                  : recordOf(rig_->clip, subject)->placement();
    return parentMatrix(subject) * local.matrix();
}

std::optional<Pose> RigPreview::poseBeneath() const {
    std::optional<SetPlayer> player = underlay_.settings.mode == LayerMode::Overlay ? world_[0].player : std::nullopt;
    return player ? std::optional(player->pose()) : std::nullopt;
}

Indices RigPreview::drivenNodes() const {
    Indices nodes;
    for (const PoseLayer& layer : world_[0].poseLayers)
        nodes.insert(layer.binding->drivenNodes().begin(), layer.binding->drivenNodes().end());
    return nodes;
}

} // namespace playset
