#pragma once

#include <QLineEdit>

namespace playset {

/// A line of text that is committed by Enter or by leaving it, and put back by Escape.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    TextField();

    /// Leaves alone what the user is typing. Nothing stands for values that differ.
    void showText(const std::optional<QString>& text);

Q_SIGNALS:
    void committed(const QString& text);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// Space then plays instead of typing, and Tab still goes on from here.
    void leave();

private:
    void commit();

    QString shown_;
};

} // namespace playset
