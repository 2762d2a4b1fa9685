#include "core/base/geometry.h"
#include "widgets/common/controls.h"
#include "widgets/path_editor/path_editor.h"
#include "widgets/timeline/timeline_painter.h"

namespace playset {

namespace {

constexpr float gripPixels = 8;
constexpr float linePixels = 5;
constexpr float clickPixels = 3;
constexpr double snapDegrees = 15;

bool extends(Qt::KeyboardModifiers modifiers) {
    return modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
}

} // namespace

double gridStepAt(const PlaneOnScreen& screen, const glm::dvec2& point) {
    return roundStep(screen.unitsPerPixel(point) * 12);
}

std::optional<PathEditor::Grip> PathEditor::gripAt(const Pointer& pointer) const {
    const PlaneOnScreen screen = onScreen(pointer.view);
    std::optional<Grip> nearest;
    float least = gripPixels;
    const auto consider = [&](const glm::dvec2& point, const Grip& grip) {
        // Of points that lie on each other, a selected one can be dragged off the rest.
        const float distance = screen.distance(point, pointer.point) - (selected_.contains(grip.anchor) ? 0.5F : 0);
        if (distance < least)
            std::tie(nearest, least) = std::pair(grip, distance);
    };
    for (std::size_t i = 0; i < contour_.anchors.size(); ++i) {
        consider(contour_.anchors[i].point, {i, std::nullopt});
        for (const HandleSide side : {HandleSide::In, HandleSide::Out})
            if (showsHandle(i, side))
                consider(contour_.anchors[i].handle(side), {i, side});
    }
    return nearest;
}

bool PathEditor::snapsToGrid(const Pointer& pointer) const {
    return actions_.isOn(ActionId::SnapTransforms) != pointer.modifiers.testFlag(Qt::ControlModifier);
}

glm::dvec2 PathEditor::snapped(const Pointer& pointer, const glm::dvec2& point, const std::optional<glm::dvec2>& origin,
                               const Indices& moving) const {
    const PlaneOnScreen screen = onScreen(pointer.view);
    const int decimals = screen.decimalsAt(point);
    const double step = gridStepAt(screen, point);
    if (origin && pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        const glm::dvec2 arm = point - *origin;
        const double angle =
            glm::radians(std::round(glm::degrees(std::atan2(arm.y, arm.x)) / snapDegrees) * snapDegrees);
        const glm::dvec2 way(std::cos(angle), std::sin(angle));
        const double length = glm::dot(arm, way);
        return roundedTo(
            *origin + way * (snapsToGrid(pointer) ? std::round(length / step) * step : roundedTo(length, decimals)),
            decimals + 3);
    }
    if (const auto pixel = screen.project(point); pixel && actions_.isOn(ActionId::SnapToPoints)) {
        std::optional<glm::dvec2> nearest;
        float least = linePixels;
        for (std::size_t i = 0; i < contour_.anchors.size(); ++i)
            if (const float distance = screen.distance(contour_.anchors[i].point, *pixel);
                distance < least && !moving.contains(i))
                std::tie(nearest, least) = std::pair(contour_.anchors[i].point, distance);
        if (nearest)
            return *nearest;
    }
    return snapsToGrid(pointer) ? roundedTo(glm::round(point / step) * step, 9) : roundedTo(point, decimals);
}

bool PathEditor::closesAt(const Pointer& pointer) const {
    return contour_.anchors.size() > 1 &&
           onScreen(pointer.view).distance(contour_.anchors.front().point, pointer.point) < gripPixels;
}

std::optional<glm::dvec2> PathEditor::penPoint(const Pointer& pointer) const {
    if (closesAt(pointer))
        return contour_.anchors.front().point;
    const auto point = onScreen(pointer.view).under(pointer.point);
    const auto last = contour_.anchors.empty() ? std::nullopt : std::optional(contour_.anchors.back().point);
    return point ? std::optional(snapped(pointer, *point, last, {})) : std::nullopt;
}

bool PathEditor::pressPen(const Pointer& pointer) {
    const auto point = penPoint(pointer);
    if (!point) {
        host_.say(tr("The ground is not under the pointer. Look at it from above."));
        return true;
    }
    Contour next = contour_;
    std::vector<Anchor>& anchors = next.anchors;
    if (closesAt(pointer))
        next.closed = true;
    else if (!anchors.empty() && onScreen(pointer.view).distance(anchors.back().point, pointer.point) < gripPixels)
        anchors.back().out = anchors.back().point;
    else
        anchors.push_back({*point});
    const std::size_t anchor = next.closed ? 0 : anchors.size() - 1;
    selected_ = {anchor};
    penAt_.reset();
    drag_ = Drag{Drag::Kind::Pen, {anchor, HandleSide::Out}, 0, pointer.point, next, contour_};
    change(tr("Draw Path"), next, Gesture::Ongoing);
    return true;
}

void PathEditor::pressPoint(std::size_t anchor, Qt::KeyboardModifiers modifiers) {
    if (!extends(modifiers) && !selected_.contains(anchor))
        selected_.clear();
    // Ctrl takes a point out only on release, since it also asks a drag to snap.
    if (!modifiers.testFlag(Qt::ControlModifier))
        selected_.insert(anchor);
    host_.changed();
}

bool PathEditor::beginDrag(const Pointer& pointer) {
    if (hasPen_)
        return pressPen(pointer);
    if (const auto grip = gripAt(pointer)) {
        drag_ = Drag{grip->side ? Drag::Kind::Handle : Drag::Kind::Points, *grip, 0, pointer.point, contour_, contour_};
        if (!grip->side)
            pressPoint(grip->anchor, pointer.modifiers);
    } else if (const auto place = placeNear(contour_, onScreen(pointer.view), pointer.point, linePixels)) {
        drag_ = Drag{Drag::Kind::Segment, {place->segment, std::nullopt}, place->t, pointer.point, contour_, contour_};
        Indices ends{place->segment, contour_.after(place->segment)};
        if (extends(pointer.modifiers))
            ends.insert(selected_.begin(), selected_.end());
        select(ends);
    }
    return drag_.has_value();
}

bool PathEditor::usesPivot() const {
    return selected_.size() > 1 && (actions_.isOn(ActionId::RotateTool) || actions_.isOn(ActionId::ScaleTool));
}

Contour PathEditor::draggedAboutPivot(const Drag& drag, const Pointer& pointer, const glm::dvec2& offset) const {
    const glm::dvec2 from = drag.start.anchors[drag.grip.anchor].point - centreOf(drag.start, selected_);
    const glm::dvec2 to = from + offset;
    if (from == glm::dvec2(0))
        return drag.start;
    const bool snaps = snapsToGrid(pointer) || pointer.modifiers.testFlag(Qt::ShiftModifier);
    if (actions_.isOn(ActionId::ScaleTool)) {
        const double factor = roundedTo(glm::dot(from, to) / glm::dot(from, from), snaps ? 1 : 3);
        host_.say(tr("Scaled by %1").arg(displayNumber(factor)));
        return turnAndScalePoints(drag.start, selected_, 0, factor);
    }
    const double turn = std::remainder(glm::degrees(std::atan2(to.y, to.x) - std::atan2(from.y, from.x)), 360);
    const double degrees = snaps ? std::round(turn / snapDegrees) * snapDegrees : roundedTo(turn, 1);
    host_.say(tr("Turned by %1°").arg(displayNumber(degrees)));
    return turnAndScalePoints(drag.start, selected_, degrees, 1);
}

std::optional<Contour> PathEditor::dragged(const Drag& drag, const Pointer& pointer) const {
    const PlaneOnScreen screen = onScreen(pointer.view);
    const auto from = screen.under(drag.pressedAt);
    const auto to = screen.under(pointer.point);
    if (!from || !to)
        return std::nullopt;
    const glm::dvec2 offset = *to - *from;
    const std::size_t index = drag.grip.anchor;
    const Anchor& anchor = drag.start.anchors[index];
    if (drag.kind == Drag::Kind::Segment)
        return bendSegment(drag.start, index, drag.t, roundedTo(offset, screen.decimalsAt(*to)));
    if (drag.kind == Drag::Kind::Points && usesPivot())
        return draggedAboutPivot(drag, pointer, offset);
    if (drag.kind == Drag::Kind::Points)
        return movePoints(drag.start, selected_,
                          snapped(pointer, anchor.point + offset, anchor.point, selected_) - anchor.point);
    const HandleSide side = drag.grip.side.value_or(HandleSide::Out);
    const glm::dvec2 handle =
        snapped(pointer, drag.kind == Drag::Kind::Pen ? *to : anchor.handle(side) + offset, anchor.point, {});
    const bool breaks = pointer.modifiers.testFlag(Qt::AltModifier);
    if (drag.kind == Drag::Kind::Handle)
        return moveHandle(drag.start, index, side, handle, breaks);
    // On a point that was there, the pen leaves alone the segment that is already drawn.
    if (drag.start.closed)
        return moveHandle(drag.start, index, HandleSide::In, roundedTo(2.0 * anchor.point - handle, 9), true);
    if (breaks || drag.start.anchors.size() == drag.before.anchors.size())
        return moveHandle(contour_, index, side, handle, true);
    return pullHandles(drag.start, index, handle);
}

void PathEditor::drag(const Pointer& pointer, bool finished) {
    if (!drag_)
        return;
    if (!drag_->hasMoved && glm::distance(drag_->pressedAt, pointer.point) >= clickPixels) {
        drag_->hasMoved = true;
        if (drag_->kind == Drag::Kind::Points)
            selected_.insert(drag_->grip.anchor);
    }
    const bool hasMoved = drag_->hasMoved;
    const Drag::Kind kind = drag_->kind;
    const std::size_t anchor = drag_->grip.anchor;
    const Contour next = (hasMoved ? dragged(*drag_, pointer) : std::nullopt).value_or(contour_);
    gridAt_ =
        snapsToGrid(pointer) && hasMoved && !finished ? onScreen(pointer.view).under(pointer.point) : std::nullopt;
    if (finished) {
        drag_.reset();
        hasPen_ = hasPen_ && !next.closed;
    }
    const QString aboutPivot = actions_.isOn(ActionId::ScaleTool) ? tr("Scale Points") : tr("Turn Points");
    const std::array labels{usesPivot() ? aboutPivot : tr("Move Points"), tr("Move Handle"), tr("Bend Segment"),
                            tr("Draw Path")};
    if (hasMoved || (finished && kind == Drag::Kind::Pen)) {
        change(labels.at(static_cast<std::size_t>(kind)), next, finished ? Gesture::Finished : Gesture::Ongoing);
    } else if (finished && kind == Drag::Kind::Points) {
        Indices chosen = extends(pointer.modifiers) ? selected_ : Indices();
        if (!pointer.modifiers.testFlag(Qt::ControlModifier) || chosen.erase(anchor) == 0)
            chosen.insert(anchor);
        select(chosen);
    } else if (finished) {
        host_.changed();
    }
}

void PathEditor::cancelDrag() {
    const auto drag = std::exchange(drag_, std::nullopt);
    if (!drag)
        return;
    gridAt_.reset();
    host_.cancelGesture();
    contour_ = drag->before;
    selected_.erase(selected_.lower_bound(contour_.anchors.size()), selected_.end());
    host_.changed();
}

bool PathEditor::doubleClick(const Pointer& pointer) {
    const auto grip = gripAt(pointer);
    if (hasPen_) {
        setPen(false);
    } else if (grip && !grip->side) {
        selected_ = {grip->anchor};
        if (showsHandle(grip->anchor, HandleSide::In) || showsHandle(grip->anchor, HandleSide::Out))
            change(tr("Make Corner"), makeCorners(contour_, selected_));
        else
            change(tr("Make Smooth"), makeSmooth(contour_, selected_));
    } else if (const auto place =
                   grip ? std::nullopt : placeNear(contour_, onScreen(pointer.view), pointer.point, linePixels)) {
        selected_ = {place->segment + 1};
        change(tr("Insert Point"), insertPoint(contour_, place->segment, place->t));
    } else {
        return false;
    }
    return true;
}

bool PathEditor::selectForMenu(const Pointer& pointer) {
    if (const auto grip = gripAt(pointer)) {
        pressPoint(grip->anchor, {});
        return true;
    }
    const auto place = placeNear(contour_, onScreen(pointer.view), pointer.point, linePixels);
    if (place)
        select({place->segment, contour_.after(place->segment)});
    return place.has_value();
}

void PathEditor::hover(const Pointer& pointer) {
    const auto grip = hasPen_ ? std::nullopt : gripAt(pointer);
    const bool hasLeft = pointer.point.x < 0;
    const auto pen = hasPen_ && !hasLeft ? penPoint(pointer) : std::nullopt;
    gridAt_ = snapsToGrid(pointer) ? pen : std::nullopt;
    const bool gripChanged = std::exchange(hovered_, grip) != grip;
    if (std::exchange(penAt_, pen) != pen || gripChanged)
        host_.redraw();
}

void PathEditor::selectBox(const Pointer& pointer, const QRectF& box) {
    const PlaneOnScreen screen = onScreen(pointer.view);
    Indices chosen = extends(pointer.modifiers) ? selected_ : Indices();
    for (std::size_t i = 0; i < contour_.anchors.size(); ++i)
        if (const auto pixel = screen.project(contour_.anchors[i].point); pixel && box.contains(pixel->x, pixel->y))
            chosen.insert(i);
    select(chosen);
}

} // namespace playset
