#include "widgets/inspector/number_field.h"

#include "core/base/geometry.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace playset {

NumberField::NumberField() {
    setCursor(Qt::SizeHorCursor);
    connect(this, &TextField::committed, this, [this](const QString& text) {
        if (const auto value = parseNumber(text))
            Q_EMIT edited(*value, Gesture::Finished);
        else
            Q_EMIT rejected(text);
    });
}

void NumberField::setRange(double min, double max, double step) {
    min_ = min;
    max_ = max;
    step_ = step;
}

void NumberField::showNumber(std::optional<double> value) {
    value_ = value.value_or(value_);
    showText(value ? std::optional(displayNumber(*value)) : std::nullopt);
}

double NumberField::stepped(double from, double steps) const {
    return std::clamp(roundedTo(from + steps * step_, 6), min_, max_);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (isTyping_ || event->button() != Qt::LeftButton)
        TextField::mousePressEvent(event);
    else
        drag_ = Drag{event->position().x(), value_, std::nullopt};
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        TextField::mouseMoveEvent(event);
        return;
    }
    const double pixels = event->position().x() - drag_->startX;
    if (drag_->cancelled || (!drag_->value && std::abs(pixels) < 4))
        return;
    constexpr double pixelsPerStep = 5;
    const double fineness = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1;
    const double value = stepped(drag_->startValue, std::round(pixels / pixelsPerStep) * fineness);
    drag_->value = value;
    Q_EMIT edited(value, Gesture::Ongoing);
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    const auto drag = std::exchange(drag_, std::nullopt);
    if (!drag) {
        TextField::mouseReleaseEvent(event);
    } else if (drag->cancelled || drag->value) {
        if (!drag->cancelled && drag->value)
            Q_EMIT edited(*drag->value, Gesture::Finished);
        leave();
    } else {
        isTyping_ = true;
        setCursor(Qt::IBeamCursor);
        selectAll();
    }
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (drag_ && event->key() == Qt::Key_Escape) {
        drag_->cancelled = true;
        Q_EMIT dragCancelled();
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        const double from = isModified() ? parseNumber(text()).value_or(value_) : value_;
        setModified(false);
        Q_EMIT edited(stepped(from, event->key() == Qt::Key_Up ? 1 : -1), Gesture::Finished);
    } else {
        TextField::keyPressEvent(event);
    }
}

void NumberField::paintEvent(QPaintEvent* event) {
    TextField::paintEvent(event);
    const QString shown = text().isEmpty() ? placeholderText() : text();
    if (mark_.isEmpty() || fontMetrics().horizontalAdvance(shown + ' ' + mark_) + 14 > width())
        return;
    QPainter painter(this);
    painter.setPen(theme().faint);
    painter.drawText(rect().adjusted(0, 0, -5, 0), Qt::AlignRight | Qt::AlignVCenter, mark_);
}

void NumberField::focusInEvent(QFocusEvent* event) {
    isTyping_ = event->reason() != Qt::MouseFocusReason;
    TextField::focusInEvent(event);
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    if (std::exchange(drag_, std::nullopt))
        Q_EMIT dragCancelled();
    isTyping_ = false;
    setCursor(Qt::SizeHorCursor);
    TextField::focusOutEvent(event);
}

} // namespace playset
