#include "widgets/inspector/text_field.h"

#include <QKeyEvent>

namespace playset {

TextField::TextField() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QLineEdit::editingFinished, this, &TextField::commit);
}

void TextField::showText(const std::optional<QString>& text) {
    shown_ = text.value_or(QString());
    setPlaceholderText(text ? QString() : tr("mixed"));
    if (!isModified() && this->text() != shown_) {
        setText(shown_);
        setCursorPosition(0);
    }
}

void TextField::commit() {
    if (!isModified())
        return;
    const QString typed = text();
    // What the edit makes of it comes back through showText; if it is refused, the old value stays.
    setText(shown_);
    Q_EMIT committed(typed);
}

bool TextField::event(QEvent* event) {
    // With nothing typed, Undo is the document's.
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return QLineEdit::event(event);
}

void TextField::keyPressEvent(QKeyEvent* event) {
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!enters && event->key() != Qt::Key_Escape) {
        QLineEdit::keyPressEvent(event);
        return;
    }
    if (enters)
        commit();
    else
        setText(shown_);
    leave();
}

void TextField::leave() {
    QWidget* around = parentWidget();
    // The three fields of a vector stand in a widget that hands the focus to the first.
    QWidget* keeper = qobject_cast<TextField*>(around->focusProxy()) != nullptr ? around->parentWidget() : around;
    keeper->setFocus();
    if (keeper->window()->focusWidget() == keeper)
        keeper->installEventFilter(this);
}

bool TextField::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusOut)
        watched->removeEventFilter(this);
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Tab && key != Qt::Key_Backtab)
        return false;
    setFocus();
    return focusNextPrevChild(key == Qt::Key_Tab);
}

} // namespace playset
