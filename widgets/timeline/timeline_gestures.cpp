#include "widgets/timeline/timeline_view.h"

#include <QMouseEvent>

namespace playset {
namespace {

constexpr double dragThresholdPixels = 4;
constexpr double playheadPullPixels = 5;

} // namespace

std::vector<TimelineView::PlacedKey> TimelineView::keysIn(const QRectF& area) const {
    std::vector<PlacedKey> found;
    const std::vector<TimelineRow> rows = model_->rows();
    for (std::size_t row = layout_.rowAt(area.top()); row <= layout_.rowAt(area.bottom()) && row < rows.size(); ++row) {
        if (!rows[row].movable)
            continue;
        for (const TimelineKey& key :
             model_->keys(row, layout_.frameAt(area.left() - 20), layout_.frameAt(area.right() + 20)))
            if (const QRectF rect = layout_.keyRect(row, rows[row].style, key); rect.intersects(area))
                found.push_back({key, rows[row], rect});
    }
    return found;
}

std::optional<TimelineView::PlacedKey> TimelineView::keyAt(const QPointF& point) const {
    if (!layout_.lanes().contains(point))
        return std::nullopt;
    const std::vector<PlacedKey> hits = keysIn(QRectF(point, QSizeF(1, 1)));
    const Indices selected = model_->selectedKeys();
    // Of keys that overlap, a selected one can be dragged off the others.
    const auto best = std::ranges::min_element(hits, {}, [&](const PlacedKey& hit) {
        return std::pair(!selected.contains(hit.key.id), std::abs(layout_.xOf(hit.key.frame) - point.x()));
    });
    return best != hits.end() ? std::optional(*best) : std::nullopt;
}

double TimelineView::snapped(double frame, Qt::KeyboardModifiers modifiers) const {
    const bool snaps = actions_.isOn(ActionId::SnapToFrames) != modifiers.testFlag(Qt::ShiftModifier);
    return snaps ? std::round(frame) : frame;
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    if (!model_ || drag_.kind != Drag::Kind::None)
        return;
    const QPointF point = event->position();
    drag_ = {Drag::Kind::None, point, point};
    if (event->button() == Qt::MiddleButton) {
        drag_.kind = Drag::Kind::Pan;
        drag_.startFrame = layout_.firstFrame;
    } else if (event->button() == Qt::LeftButton && point.x() >= TimelineLayout::headerWidth) {
        if (point.y() >= TimelineLayout::rulerHeight) {
            pressOnLanes(*event);
            return;
        }
        drag_.kind = Drag::Kind::Scrub;
        drag_.startFrame = model_->position();
        model_->pause();
        mouseMoveEvent(event);
    }
}

void TimelineView::pressOnLanes(const QMouseEvent& event) {
    const bool toggles = event.modifiers().testFlag(Qt::ControlModifier);
    const bool extends = toggles || event.modifiers().testFlag(Qt::ShiftModifier);
    Indices selected = model_->selectedKeys();
    const auto hit = keyAt(event.position());
    if (!extends && !(hit && selected.contains(hit->key.id)))
        selected.clear();
    if (!hit) {
        drag_.kind = Drag::Kind::Box;
        drag_.selectedBefore = selected;
    } else if (!toggles || selected.erase(hit->key.id) == 0) {
        selected.insert(hit->key.id);
        drag_.kind = Drag::Kind::Keys;
        drag_.startFrame = hit->key.frame;
        drag_.grabbed = hit->key.id;
    }
    model_->selectKeys(selected);
}

void TimelineView::dragKeys(const QMouseEvent& event) {
    const double free = drag_.startFrame + ((drag_.now.x() - drag_.start.x()) / layout_.pixelsPerFrame);
    const double playhead = model_->position();
    const bool meetsPlayhead = !model_->playing() && !event.modifiers().testFlag(Qt::ShiftModifier) &&
                               actions_.isOn(ActionId::SnapToFrames) &&
                               std::abs(free - playhead) * layout_.pixelsPerFrame < playheadPullPixels;
    drag_.movedFrames = (meetsPlayhead ? playhead : snapped(free, event.modifiers())) - drag_.startFrame;
    model_->moveKeys(drag_.movedFrames, Gesture::Ongoing);
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    if (!model_)
        return;
    drag_.now = event->position();
    drag_.hasMoved = drag_.hasMoved || (drag_.now - drag_.start).manhattanLength() >= dragThresholdPixels;
    if (drag_.kind == Drag::Kind::None) {
        viewport()->setCursor(keyAt(drag_.now) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    } else if (drag_.kind == Drag::Kind::Scrub) {
        model_->seek(std::clamp(snapped(layout_.frameAt(drag_.now.x()), event->modifiers()), 0.0, model_->length()));
    } else if (drag_.kind == Drag::Kind::Pan) {
        isFitted_ = false;
        layout_.firstFrame = drag_.startFrame - (drag_.now.x() - drag_.start.x()) / layout_.pixelsPerFrame;
        viewport()->update();
    } else if (drag_.kind == Drag::Kind::Keys && drag_.hasMoved) {
        dragKeys(*event);
    } else if (drag_.hasMoved) {
        Indices selected = drag_.selectedBefore;
        for (const PlacedKey& placed : keysIn(QRectF(drag_.start, drag_.now).normalized().adjusted(0, 0, 1, 1)))
            selected.insert(placed.key.id);
        model_->selectKeys(selected);
        viewport()->update();
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event) {
    const Drag drag = std::exchange(drag_, {});
    if (model_ && drag.kind == Drag::Kind::Keys) {
        if (drag.hasMoved)
            model_->moveKeys(drag.movedFrames, Gesture::Finished);
        else if (event->modifiers() == Qt::NoModifier)
            model_->selectKeys({drag.grabbed});
    }
    refresh();
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!model_ || event->button() != Qt::LeftButton || !layout_.lanes().contains(event->position())) {
        mousePressEvent(event);
        return;
    }
    const std::size_t row = layout_.rowAt(event->position().y());
    const std::vector<TimelineRow> rows = model_->rows();
    const auto hit = keyAt(event->position());
    if (hit && hit->row.renamable)
        rename(hit->key.id);
    else if (row < rows.size() && rows[row].addable)
        model_->addKey(row, std::max(0.0, snapped(layout_.frameAt(event->position().x()), event->modifiers())));
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event) {
    if (!model_ || model_->rows().empty() || drag_.kind != Drag::Kind::None)
        return;
    if (const auto hit = keyAt(event->pos()); hit && !model_->selectedKeys().contains(hit->key.id))
        model_->selectKeys({hit->key.id});
    if (event->pos().y() < TimelineLayout::rulerHeight)
        actions_.popUp(event->globalPos(), {{ActionId::TimeInSeconds, ActionId::SnapToFrames, ActionId::FitTimeline}});
    else
        model_->showMenu(std::min(layout_.rowAt(event->pos().y()), model_->rows().size() - 1),
                         std::max(0.0, snapped(layout_.frameAt(event->pos().x()), {})), event->globalPos());
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    if (event->position().x() < TimelineLayout::headerWidth) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    isFitted_ = false;
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(turn.x()) > std::abs(turn.y()))
        layout_.firstFrame -= (turn.x() + turn.y()) / 2.0 / layout_.pixelsPerFrame;
    else
        layout_.zoom(std::pow(1.2, turn.y() / 120.0), event->position().x());
    viewport()->update();
}

void TimelineView::cancelDrag() {
    const Drag drag = std::exchange(drag_, {});
    if (drag.kind == Drag::Kind::Keys)
        model_->cancelMove();
    else if (drag.kind == Drag::Kind::Scrub)
        model_->seek(drag.startFrame);
    else
        model_->selectKeys(drag.selectedBefore);
    refresh();
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && model_)
        cancelDrag();
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void TimelineView::focusOutEvent(QFocusEvent* event) {
    // A dialog that opens during a drag takes its release.
    if (model_ && drag_.kind != Drag::Kind::None)
        cancelDrag();
    QAbstractScrollArea::focusOutEvent(event);
}

} // namespace playset
