#include "widgets/scene_tab/scene_view.h"

#include "core/path/extent.h"
#include "render/world_frame.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/scene_tab/scene_paths.h"
#include "widgets/scene_tab/scene_tab.h"
#include "widgets/tab/entity_glyphs.h"
#include "widgets/tab/model_display.h"

namespace playset {

void SceneView::addCommands(Commands& commands) {
    for (const auto& [id, mode] :
         {std::pair(ActionId::MoveTool, Gizmo::Mode::Move), std::pair(ActionId::RotateTool, Gizmo::Mode::Rotate),
          std::pair(ActionId::ScaleTool, Gizmo::Mode::Scale)}) {
        const auto choose = [this, chosen = mode] {
            mode_ = chosen;
            hovered_.reset();
            Q_EMIT changed();
        };
        commands[id] = {choose, [this] { return !drag_; }, [this, chosen = mode] { return mode_ == chosen; }};
    }
    const auto toggleCamera = [this] {
        lookingThrough_ = lookingThrough_ ? std::nullopt : cameraToUse();
        setFlat(false);
        tab_.refresh();
    };
    const auto toggleStage = [this] {
        setFlat(!isFlat_);
        tab_.refresh();
    };
    commands[ActionId::StageView] = {toggleStage, [this] { return !drag_; }, [this] { return isFlat_; }};
    commands[ActionId::LookThrough] = {toggleCamera, [this] { return lookingThrough_ || cameraToUse(); },
                                       [this] { return lookingThrough_.has_value(); }};
}

const PreparedEntity& SceneView::prepared(std::size_t entity) const {
    const ScenePlayer& player = *tab_.player();
    while (entity >= player.scene()->entities.size())
        entity = player.world()[entity].parent.value_or(0);
    return player.scene()->entities[entity];
}

std::vector<std::size_t> SceneView::addModels(Frame& frame) {
    if (tab_.player() == nullptr)
        return {};
    std::vector<std::size_t> entities = addWorld(frame, tab_.player()->world());
    applyVisibility(tab_.editor(), frame);
    return entities;
}

std::optional<Gizmo> SceneView::gizmo() const {
    const Indices selected = inThisView(tab_.selection().items);
    const auto& node = tab_.node();
    if (selected.empty() || inMotion() || lookingThrough_ || (node && node->isSelected) || tab_.paths().isEditing())
        return std::nullopt;
    const AuthoredLayout layout = tab_.layout();
    const Indices topmost = topmostOf(tab_.definition(), selected);
    Gizmo gizmo{.mode = mode_, .followsView = isFlat_, .isFlat = isFlat_};
    for (const std::size_t index : topmost) {
        const Entity& entity = tab_.definition().entities[index];
        const glm::dmat4 matrix = layout.worldMatrix(entity.name);
        const Transform world = narrow(decompose(matrix));
        // A drawn shape's origin is the stage's corner, which may be far from its line.
        const glm::dvec2 middle = entity.shape ? FigureExtent(entity.shape->path.figure()).centre() : glm::dvec2(0);
        gizmo.origin += glm::vec3(matrix * glm::dvec4(middle, 0, 1)) / static_cast<float>(topmost.size());
        // A transform scales along its own axes only.
        if (index == *topmost.begin() &&
            (mode_ == Gizmo::Mode::Scale || tab_.editor().actions().isOn(ActionId::LocalSpace)))
            gizmo.orientation = world.rotation;
    }
    return gizmo;
}

bool SceneView::showsGlyph(std::size_t entity) const {
    return hasGlyph(tab_.player()->world()[entity]) && onStage_.contains(prepared(entity).authored) == isFlat_ &&
           (isFlat_ || !prepared(entity).is2d);
}

void SceneView::compose(Frame& frame) {
    const std::vector<std::size_t> entities = isFlat_ ? std::vector<std::size_t>() : addModels(frame);
    const std::vector<std::size_t> sprites = addStage(frame);
    if (tab_.player() == nullptr) {
        tab_.paths().compose(frame, {});
        return;
    }
    const Indices selected = tab_.selection().items;
    const auto& node = tab_.node();
    const World& world = tab_.player()->world();
    for (std::size_t i = 0; i < entities.size(); ++i) {
        if (world[entities[i]].isSpawned)
            continue;
        const PreparedEntity& entity = prepared(entities[i]);
        const bool hasNode = node && node->isSelected && node->entity == entity.name;
        if (selected.contains(entity.authored) && !hasNode && !lookingThrough_)
            std::ranges::copy(frame.models[i].posed.meshNodes(),
                              std::inserter(frame.models[i].outlinedNodes, frame.models[i].outlinedNodes.end()));
        decorateModel(tab_.editor(), frame, frame.models[i],
                      node && hasNode ? std::optional(node->node) : std::nullopt);
    }
    const std::vector<glm::dmat4> matrices = world.worldMatrices();
    for (std::size_t i = 0; i < world.size() && !lookingThrough_; ++i)
        if (showsGlyph(i))
            addEntityGlyph(frame.onTop, frame.view, world[i], matrices[i],
                           toColour(selected.contains(prepared(i).authored) ? theme().highlight : theme().dim));
    if (!lookingThrough_)
        tab_.paths().compose(frame, {entities, sprites});
    if (const auto handles = gizmo())
        handles->draw(frame.onTop, frame.view, drag_ ? drag_->handle() : hovered_);
}

Bounds SceneView::modelBounds() {
    Frame frame;
    addModels(frame);
    Bounds bounds;
    for (const FrameModel& model : frame.models)
        bounds.include(model.posed.visibleBounds());
    return bounds;
}

Bounds SceneView::focusBounds() {
    if (Bounds path = tab_.paths().bounds(); !path.empty()) {
        if (!isFlat_)
            path.include(modelBounds());
        return path;
    }
    if (isFlat_)
        return stageFocus();
    const Indices selected = withDescendants(tab_.definition(), inThisView(tab_.selection().items));
    if (selected.empty() || tab_.player() == nullptr)
        return modelBounds();
    Frame frame;
    const std::vector<std::size_t> entities = addModels(frame);
    const auto& node = tab_.node();
    Bounds bounds;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        if (node && node->isSelected && node->entity == tab_.player()->world()[entities[i]].name)
            return nodeBounds(frame.models[i].posed, node->node);
        if (selected.contains(prepared(entities[i]).authored))
            bounds.include(frame.models[i].posed.visibleBounds());
    }
    const bool hasModels = !bounds.empty();
    const World& world = tab_.player()->world();
    for (std::size_t i = 0; i < world.size() && !hasModels; ++i)
        if (!world[i].isSpawned && selected.contains(prepared(i).authored))
            bounds.include(Bounds{glm::vec3(-0.5F), glm::vec3(0.5F)}.transformed(world.worldMatrix(i)));
    return bounds;
}

std::optional<glm::vec3> SceneView::followedPoint() {
    const Entity* sole = tab_.soleEntity();
    const auto entity =
        sole != nullptr && tab_.player() != nullptr ? tab_.player()->scene()->findEntity(sole->name) : std::nullopt;
    if (std::exchange(followed_, entity) != entity || !entity)
        return std::nullopt;
    // The camera goes with what playing does to an entity, and back on Stop; never with an edit or a new selection.
    glm::dvec4 authored(0, 0, 0, 1);
    for (auto link = entity; link; link = prepared(*link).parent)
        authored = prepared(*link).placement.matrix() * authored;
    return tab_.player()->world().worldMatrix(*entity)[3] - authored;
}

bool SceneView::inMotion() const {
    return tab_.timeline().playing();
}

QString SceneView::notice() const {
    if (QString blocked = tab_.blockedNotice(tab_.player() != nullptr); !blocked.isEmpty())
        return blocked;
    if (QString pen = tab_.paths().notice(); !pen.isEmpty())
        return pen;
    if (lookingThrough_)
        return tr("Looking through “%1”. Orbit to leave.").arg(qt(*lookingThrough_));
    const SharedList<Entity>& entities = tab_.definition().entities;
    if (isFlat_)
        return onStage_.empty() ? tr("Drop an image or a cutout on the stage, or draw a shape with the pen.")
                                : QString();
    if (entities.empty())
        return tr("Drop a character, a cutout or a drawing here.");
    const bool isBareCharacter = entities.size() == 1 && tab_.player() != nullptr && prepared(0).model &&
                                 !prepared(0).model->clips.empty() && !prepared(0).set &&
                                 tab_.definition().timeline.empty();
    const bool hasSet = std::ranges::any_of(tab_.project().resources, [](const auto& resource) {
        return std::holds_alternative<AnimSet>(*resource.second);
    });
    return isBareCharacter && !hasSet ? tr("Right-click the character and choose Animation Set.") : QString();
}

std::vector<std::vector<ActionId>> SceneView::tools() const {
    using enum ActionId;
    return {
        {MoveTool, RotateTool, ScaleTool}, {PenTool, EditPath}, {LocalSpace, SnapTransforms}, {StageView, LookThrough}};
}

std::optional<std::string> SceneView::cameraToUse() const {
    if (const Entity* sole = tab_.soleEntity(); sole != nullptr && sole->camera)
        return sole->name;
    if (tab_.player() == nullptr)
        return std::nullopt;
    const World& world = tab_.player()->world();
    const Indices selected = tab_.selection().items;
    std::optional<std::string> best;
    int bestRank = -1;
    for (std::size_t i = 0; i < world.size(); ++i) {
        const WorldEntity& entity = world[i];
        if (!entity.camera || (entity.isSpawned && entity.removed))
            continue;
        const bool isOfSelected = entity.isSpawned && selected.contains(prepared(i).authored);
        if (const int rank = (isOfSelected ? 1 : 0) + (isOfSelected && entity.name == clicked_ ? 1 : 0);
            rank > bestRank)
            std::tie(best, bestRank) = std::pair(entity.name, rank);
    }
    return best;
}

std::optional<View> SceneView::fixedView(const glm::ivec2& pixels, float pixelRatio) {
    const ScenePlayer* player = tab_.player();
    const std::string name = lookingThrough_.value_or("");
    if (!lookingThrough_ || player == nullptr)
        return std::nullopt;
    // Last first, since a layer that is enabled again puts up a new camera of the old name.
    for (std::size_t i = player->world().size(); i-- > 0;)
        if (player->world()[i].name == name)
            return cameraView(player->world(), i, pixels, pixelRatio);
    const auto willPutItUp = [&](const PreparedAction& prepared) {
        return prepared.rig && name.starts_with(prepared.action.target + "/" + prepared.action.clip.value_or("") + "/");
    };
    if (std::ranges::none_of(player->scene()->actions, willPutItUp))
        lookingThrough_.reset();
    return std::nullopt;
}

void SceneView::leaveFixedView() {
    if (!std::exchange(lookingThrough_, std::nullopt))
        return;
    tab_.editor().actions().refresh();
    Q_EMIT changed();
}

} // namespace playset
