#include "widgets/timeline/curve_sheet.h"
#include "widgets/timeline/curve_view.h"

namespace playset {

void CurveView::choose(const KeySelection& keys, std::set<Channel::Id> active) {
    active_ = std::move(active);
    pickedHere_ = keys;
    model_->selectKeys({.curveKeys = keys});
    refresh();
}

void CurveView::clickChannel(const QMouseEvent& event) {
    const std::size_t row = layout_.rowAt(event.position().y());
    if (row >= curves_.channels.size())
        return;
    const QString label = curves_.channels[row].label;
    const auto shown = std::ranges::count(curves_.channels, false, &Channel::hidden);
    if (event.position().x() < 24 || event.modifiers().testFlag(Qt::ControlModifier)) {
        if (!hidden_.remove(label))
            hidden_.insert(label);
    } else {
        // A click on a name shows that curve alone, and another brings the rest back.
        const bool wasAlone = shown == 1 && !hidden_.contains(label);
        hidden_.clear();
        for (const Channel& channel : curves_.channels)
            if (!wasAlone && channel.label != label)
                hidden_.insert(channel.label);
    }
    fitsValues_ = true;
    refresh();
}

void CurveView::pressOnCurves(const QMouseEvent& event) {
    const bool toggles = event.modifiers().testFlag(Qt::ControlModifier);
    const bool extends = toggles || event.modifiers().testFlag(Qt::ShiftModifier);
    KeySelection keys = selectedKeys();
    std::set<Channel::Id> active = active_;
    const auto grip = curves_.gripAt(event.position(), keys);
    if (grip && !grip->side) {
        const Channel::Id id = curves_.channels[grip->channel].id;
        const bool wasSelected = keys[id.first].contains(grip->key) && (active.empty() || active.contains(id));
        if (!extends && !wasSelected)
            keys.clear();
        if (!extends && (!wasSelected || active.empty()))
            active.clear();
        active.insert(id);
        if (toggles && wasSelected)
            keys[id.first].remove({grip->key, grip->key + 1});
        else
            keys[id.first].add({grip->key, grip->key + 1});
        std::erase_if(keys, [](const auto& entry) { return entry.second.empty(); });
        choose(keys, active);
        if (toggles && wasSelected)
            return;
    } else if (!grip && !extends) {
        choose({}, {});
    }
    // Choosing may have changed which curves are listed.
    pull_ = {curves_.gripAt(event.position(), selectedKeys()),
             curves_,
             model_->selection(),
             active_,
             event.position(),
             event.position()};
    pull_->sine = grip ? std::nullopt : curves_.sineGripAt(event.position());
    if (!grip || !pull_->grip)
        pull_->grip.reset();
    else if (!grip->side && pull_->grip->side)
        pull_->grip = curves_.gripAt(event.position(), {});
}

void CurveView::mousePressEvent(QMouseEvent* event) {
    if (sheet() == nullptr || pull_ || isDragging())
        return;
    const QPointF point = event->position();
    if (event->button() == Qt::MiddleButton)
        pannedFromY_ = point.y();
    if (event->button() != Qt::LeftButton || point.y() < TimelineLayout::rulerHeight)
        TimelineView::mousePressEvent(event);
    else if (point.x() < TimelineLayout::headerWidth)
        clickChannel(*event);
    else
        pressOnCurves(*event);
}

void CurveView::selectBox(const Pull& pull) {
    const QRectF box = QRectF(pull.start, pull.now).normalized();
    KeySelection keys = pull.selectedBefore.curveKeys;
    std::set<Channel::Id> active = pull.activeBefore;
    for (const Channel& channel : pull.before.channels) {
        const KeyRange inBox = channel.hidden ? KeyRange() : pull.before.keysBetween(channel, box.left(), box.right());
        for (std::size_t key = inBox.first; key < inBox.end; ++key) {
            if (const double y = pull.before.yOf(channel, channel.valueOf(key)); y >= box.top() && y <= box.bottom()) {
                keys[channel.id.first].add({key, key + 1});
                active.insert(channel.id);
            }
        }
    }
    choose(keys, active);
}

void CurveView::pullKeys(const Pull& pull, Qt::KeyboardModifiers modifiers, Gesture gesture) {
    QPointF moved = pull.now - pull.start;
    if (modifiers.testFlag(Qt::ControlModifier))
        (std::abs(moved.x()) > std::abs(moved.y()) ? moved.ry() : moved.rx()) = 0;
    const CurveLayout::Grip grip = pull.grip.value_or(CurveLayout::Grip());
    const double from = pull.before.channels[grip.channel].curve().frames[grip.key];
    // A wobble of the hand must not move a key off a fractional frame.
    const double frames =
        std::abs(moved.x()) < 3 ? 0 : snapped(from + (moved.x() / layout_.pixelsPerFrame), modifiers) - from;
    const double rise = -moved.y() / pull.before.pixelsPerUnit();
    const auto change = [&](CurveSet& set) {
        const std::vector<SharedCurve> before = set.curves;
        set.update([&](std::size_t index, Curve& curve, const KeyRanges& keys) {
            const CurvePlot* plot = nullptr;
            std::vector<double> offsets(curve.width);
            for (const Channel& channel : pull.before.channels) {
                if (channel.id.first != index || channel.hidden || !channel.active ||
                    channel.plot->curve() != before[index])
                    continue;
                const double grain = std::pow(10.0, std::floor(std::log10(channel.half / pull.before.pixelsPerUnit())));
                offsets[channel.id.second] = std::round(rise * channel.half / grain) * grain;
                plot = channel.plot.get();
            }
            if (plot != nullptr)
                keys.forEach([&](std::size_t key) { plot->shiftKey(curve, key, offsets); });
        });
        const double first = set.selectedFrames().value_or(std::pair(0.0, 0.0)).first;
        if (frames != 0)
            set.retime({std::max(frames, std::min(-first, 0.0))});
        pickedHere_ = set.selected;
    };
    sheet()->editKeys(CurveSheet::tr("Move Keys"), change, gesture);
}

void CurveView::pullTangent(const Pull& pull, const CurveLayout::Grip& grip, Qt::KeyboardModifiers modifiers,
                            Gesture gesture) {
    const Channel& channel = pull.before.channels[grip.channel];
    const Side side = grip.side.value_or(Side::Out);
    const double slope = pull.before.slopeToward(channel, grip.key, side, grip.point + pull.now - pull.start);
    const auto change = [&](CurveSet& set) {
        if (channel.id.first >= set.curves.size() || set.curves[channel.id.first] != channel.plot->curve())
            return;
        const KeySelection selected =
            std::exchange(set.selected, {{channel.id.first, KeyRange{grip.key, grip.key + 1}}});
        if (modifiers.testFlag(Qt::AltModifier))
            set.setTangents(TangentMode::Broken);
        set.update([&](std::size_t, Curve& curve, const KeyRanges&) {
            channel.plot->setSlope(curve, grip.key, side, channel.id.second, slope);
        });
        set.selected = selected;
    };
    sheet()->editKeys(tr("Move Tangent"), change, gesture);
}

void CurveView::continuePull(const Pull& pull, Qt::KeyboardModifiers modifiers, Gesture gesture) {
    if (pull.sine)
        pullSine(pull, *pull.sine, modifiers, gesture);
    else if (!pull.grip)
        selectBox(pull);
    else if (pull.grip->side)
        pullTangent(pull, *pull.grip, modifiers, gesture);
    else
        pullKeys(pull, modifiers, gesture);
}

void CurveView::mouseMoveEvent(QMouseEvent* event) {
    if (sheet() == nullptr) {
        pull_.reset();
    } else if (pull_) {
        pull_->now = event->position();
        pull_->hasMoved = pull_->hasMoved || (pull_->now - pull_->start).manhattanLength() >= 4;
        if (pull_->hasMoved)
            continuePull(Pull(*pull_), event->modifiers(), Gesture::Ongoing);
    } else if (isDragging() || !layout_.lanes().contains(event->position())) {
        if (pannedFromY_) {
            const double rise = (event->position().y() - *pannedFromY_) / curves_.pixelsPerUnit();
            pannedFromY_ = event->position().y();
            curves_.low += rise;
            curves_.high += rise;
            fitsValues_ = false;
        }
        TimelineView::mouseMoveEvent(event);
    } else {
        const bool isOnGrip =
            curves_.gripAt(event->position(), selectedKeys()) || curves_.sineGripAt(event->position());
        viewport()->setCursor(isOnGrip ? Qt::SizeAllCursor : Qt::ArrowCursor);
    }
}

void CurveView::mouseReleaseEvent(QMouseEvent* event) {
    pannedFromY_.reset();
    if (pull_ && sheet() != nullptr) {
        const Pull pull = *pull_;
        if (pull.hasMoved) {
            continuePull(pull, event->modifiers(), Gesture::Finished);
        } else if (pull.grip && !pull.grip->side && event->modifiers() == Qt::NoModifier) {
            const Channel::Id id = pull.before.channels[pull.grip->channel].id;
            choose({{id.first, KeyRange{pull.grip->key, pull.grip->key + 1}}}, {id});
        }
        // What was just dragged stays under the pointer, unless it has left the view.
        fitsValues_ = (pull.grip || pull.sine) && pull.hasMoved ? !layout_.lanes().contains(pull.now) : fitsValues_;
    }
    pull_.reset();
    TimelineView::mouseReleaseEvent(event);
}

void CurveView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (sheet() == nullptr || event->button() != Qt::LeftButton || !layout_.lanes().contains(event->position()))
        mousePressEvent(event);
    else if (const auto grip = curves_.gripAt(event->position(), {}))
        model_->seek(curves_.channels[grip->channel].curve().frames[grip->key]);
    else if (const auto channel = curves_.channelAt(event->position()))
        sheet()->insertKeys({curves_.channels[*channel].id.first},
                            std::max(0.0, snapped(layout_.frameAt(event->position().x()), event->modifiers())));
}

void CurveView::contextMenuEvent(QContextMenuEvent* event) {
    if (sheet() == nullptr || pull_)
        return;
    if (event->pos().y() < TimelineLayout::rulerHeight) {
        TimelineView::contextMenuEvent(event);
        return;
    }
    if (const auto grip = curves_.gripAt(event->pos(), {})) {
        const Channel::Id id = curves_.channels[grip->channel].id;
        if (!selectedKeys()[id.first].contains(grip->key))
            choose({{id.first, KeyRange{grip->key, grip->key + 1}}}, {id});
    }
    sheet()->showKeyMenu(event->globalPos());
}

void CurveView::wheelEvent(QWheelEvent* event) {
    if (pull_)
        return;
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        TimelineView::wheelEvent(event);
        return;
    }
    const double anchor = curves_.heightAt(event->position().y());
    const double span = curves_.high - curves_.low;
    const double factor = std::clamp(span * std::pow(1.2, -event->angleDelta().y() / 120.0),
                                     1e-6 * std::max(1.0, std::abs(anchor)), 1e39) /
                          span;
    curves_.low = anchor + (curves_.low - anchor) * factor;
    curves_.high = anchor + (curves_.high - anchor) * factor;
    fitsValues_ = false;
    viewport()->update();
}

void CurveView::cancelPull() {
    const std::optional<Pull> pull = std::exchange(pull_, std::nullopt);
    if (!pull || sheet() == nullptr)
        return;
    model_->cancelMove();
    choose(pull->selectedBefore.curveKeys, pull->activeBefore);
}

void CurveView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && pull_)
        cancelPull();
    else
        TimelineView::keyPressEvent(event);
}

void CurveView::focusOutEvent(QFocusEvent* event) {
    cancelPull();
    TimelineView::focusOutEvent(event);
}

} // namespace playset
