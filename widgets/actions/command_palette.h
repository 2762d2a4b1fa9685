#pragma once

#include "widgets/actions/actions.h"

#include <QFrame>

class QLineEdit;

namespace playset {

class PanelTree;

/// Finds any command by a few letters of its name, and runs it. It deletes itself when it closes.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    CommandPalette(Actions& actions, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void list(const QString& filter);
    void runCurrent();

    /// Taken on opening, while the focus was still where the user was working.
    std::vector<const ActionSpec*> available_;
    Actions& actions_;
    QLineEdit* search_;
    PanelTree* results_;
};

} // namespace playset
