#include "core/cutout/defaults.h"
#include "widgets/cutout_tab/cutout_tab.h"
#include "widgets/cutout_tab/cutout_view.h"

namespace playset {

namespace {

using Kind = CutoutPart::Kind;

constexpr float jointReachPixels = 8;
constexpr float wobblePixels = 3;

} // namespace

std::optional<CutoutPart> CutoutView::pick(const Pointer& pointer) {
    if (!tab_.isCurrent())
        return std::nullopt;
    const Layout now = layout();
    const glm::dvec2 point = stagePointAt(pointer.view, pointer.point);
    std::optional<CutoutPart> nearest;
    double least = jointReachPixels * pointer.view.unitsPerPixel({});
    for (std::size_t bone = 0; bone < now.bones.size() && tab_.editor().actions().isOn(ActionId::ShowSkeleton);
         ++bone) {
        if (const double distance = glm::distance(glm::dvec2(now.bones[bone][2]), point); distance < least) {
            least = distance;
            nearest = {Kind::Bone, bone};
        }
    }
    const CutoutSprites drawn = spritesOf(*now.cutout, now.pose, now.toStage);
    std::vector<FrameSprite> sprites;
    sprites.reserve(drawn.sprites.size());
    for (const Sprite& sprite : drawn.sprites)
        sprites.push_back({sprite});
    const auto hit = nearest ? std::nullopt : picker_.pick(sprites, point);
    if (!hit)
        return nearest;
    const CutoutPart slot{Kind::Slot, now.cutout->nodes[drawn.nodes[*hit]].slot.value_or(0)};
    const auto bone = tab_.boneOf(slot);
    return bone ? CutoutPart{Kind::Bone, *bone} : slot;
}

void CutoutView::click(const Pointer& pointer) {
    const auto part = pick(pointer);
    tab_.selectParts(part ? std::set{*part} : std::set<CutoutPart>(),
                     tool() == Tool::Bone || tool() == Tool::Pivot ? Qt::NoModifier : pointer.modifiers);
}

void CutoutView::selectBox(const Pointer& pointer, const QRectF& box) {
    if (!tab_.isCurrent())
        return;
    const Layout now = layout();
    std::set<CutoutPart> inside;
    for (std::size_t bone = 0; bone < now.bones.size(); ++bone)
        if (const auto point = pointer.view.project({glm::dvec2(now.bones[bone][2]), 0});
            point && box.contains(point->x, point->y))
            inside.insert({Kind::Bone, bone});
    tab_.selectParts(inside, pointer.modifiers != Qt::NoModifier ? Qt::ShiftModifier : Qt::NoModifier);
}

void CutoutView::showMenu(const Pointer& pointer, const QPoint& global) {
    if (const auto part = pick(pointer); !part || !tab_.chosen().parts.contains(*part))
        click(pointer);
    tab_.showMenu(global);
}

std::set<CutoutPart> CutoutView::draggedParts() const {
    const Cutout& cutout = tab_.definition();
    const CutoutSelection chosen = tab_.chosen();
    const ArtFiles unseen;
    const CutoutRules rules(cutout, unseen);
    std::set<CutoutPart> parts;
    for (const CutoutPart& part : chosen.parts) {
        const auto bone = tab_.boneOf(part);
        const bool isRoot = bone && cutout.bones[*bone].name == rootBoneName;
        if (bone && (chosen.isAnimating || tool() == Tool::Rotate)) {
            if (isRoot || nodeOf(part))
                parts.insert({Kind::Bone, *bone});
        } else if (part.kind == Kind::Bone || (nodeOf(part) && !chosen.isAnimating && tool() != Tool::Rotate)) {
            parts.insert(part);
        }
    }
    // What a moved bone carries along must not move twice.
    const std::set<CutoutPart> all = parts;
    std::erase_if(parts, [&](const CutoutPart& part) {
        auto above =
            part.kind == Kind::Bone ? rules.boneParent(part.index) : rules.findBone(cutout.slotList[part.index].bone);
        while (above && !all.contains({Kind::Bone, *above}))
            above = rules.boneParent(*above);
        return above && tool() == Tool::Move && (!chosen.isAnimating || cutout.nesting == Nesting::Bones);
    });
    return parts;
}

std::optional<Gizmo> CutoutView::gizmo() const {
    if (!tab_.isCurrent() || inMotion() || tool() == Tool::Bone || tool() == Tool::Pivot)
        return std::nullopt;
    const std::set<CutoutPart> parts = draggedParts();
    if (parts.empty())
        return std::nullopt;
    Gizmo handles{static_cast<Gizmo::Mode>(tool()), {positionOf(*parts.begin()), 0}};
    handles.followsView = true;
    handles.isFlat = true;
    if (tool() == Tool::Scale) {
        const glm::dvec3 across = layout().nodes[nodeOf(*parts.begin()).value_or(0)][0];
        handles.orientation = glm::angleAxis(static_cast<float>(std::atan2(across.y, across.x)), glm::vec3(0, 0, 1));
    }
    return handles;
}

bool CutoutView::beginDrag(const Pointer& pointer) {
    if (!tab_.isCurrent())
        return false;
    const bool selects = pointer.modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    if (tool() == Tool::Bone || tool() == Tool::Pivot) {
        const std::set<CutoutPart> parts = tab_.chosen().parts;
        if (selects || (tool() == Tool::Pivot && (parts.size() != 1 || !nodeOf(*parts.begin()))))
            return false;
        drag_ = Drag{layout(), pointer, std::nullopt, parts, {}, true};
        drag(pointer, false);
        return true;
    }
    auto handles = gizmo();
    auto handle = handles ? handles->handleAt(pointer) : std::nullopt;
    if (!handle) {
        // A part that is taken anywhere works like the gizmo's own handle.
        const auto part = selects ? std::nullopt : pick(pointer);
        if (!part)
            return false;
        const auto slot = tab_.slotOf(*part);
        if (const auto parts = tab_.chosen().parts;
            !parts.contains(*part) && !(slot && parts.contains({Kind::Slot, *slot})))
            tab_.selectParts({*part});
        handles = gizmo();
        handle = tool() == Tool::Rotate ? Gizmo::Handle{Gizmo::Handle::Kind::Axis, 2} : Gizmo::Handle();
    }
    if (!handles)
        return false;
    Drag begun{layout(), pointer, GizmoDrag(*handles, *handle, pointer), draggedParts()};
    for (const CutoutPart& part : tab_.isAnimating() ? begun.parts : std::set<CutoutPart>()) {
        const std::string& bone = tab_.definition().bones[part.index].name;
        for (const auto& property : enumNames(BoneProperty{}))
            begun.deviations.bones[{bone, property.value}] = tab_.deviation(bone, property.value);
    }
    begun.isPosing = tab_.isAnimating();
    drag_ = std::move(begun);
    return true;
}

void CutoutView::drag(const Pointer& pointer, bool finished) {
    if (!drag_)
        return;
    // A shortcut may have changed the character, or the mode, under the drag.
    if ((!tab_.workspace().hasGesture() && drag_->start.cutout != tab_.shown()) ||
        drag_->isPosing != tab_.isAnimating()) {
        cancelDrag();
        return;
    }
    const bool snaps =
        tab_.editor().actions().isOn(ActionId::SnapTransforms) != pointer.modifiers.testFlag(Qt::ControlModifier);
    const Manipulation change = drag_->handle ? drag_->handle->update(pointer, snaps) : Manipulation();
    drag_->hasMoved = drag_->hasMoved || glm::distance(pointer.point, drag_->pressed.point) > wobblePixels;
    const Drag current = *drag_;
    if (finished)
        drag_.reset();
    const Gesture gesture = finished ? Gesture::Finished : Gesture::Ongoing;
    if (!current.hasMoved) {
        // A click on a handle is a click on what lies behind it.
        if (finished && pick(pointer))
            click(pointer);
    } else if (tool() == Tool::Bone) {
        drawBone(current, stagePointAt(pointer.view, pointer.point), gesture);
    } else if (tool() == Tool::Pivot) {
        placePivot(current, stagePointAt(pointer.view, pointer.point), gesture);
    } else if (tab_.isAnimating()) {
        poseBones(current, change, gesture);
    } else {
        arrange(current, change, gesture);
    }
    if (finished)
        tab_.editor().actions().refresh();
}

void CutoutView::cancelDrag() {
    if (std::exchange(drag_, std::nullopt))
        tab_.workspace().cancelGesture();
}

void CutoutView::hover(const Pointer& pointer) {
    const auto handles = gizmo();
    if (std::exchange(hovered_, handles ? handles->handleAt(pointer) : std::nullopt) != hovered_)
        Q_EMIT changed();
}

} // namespace playset
