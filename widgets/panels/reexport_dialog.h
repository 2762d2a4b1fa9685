#pragma once

#include "core/workspace/reexport.h"
#include "core/workspace/workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace playset {

/// Says what changed in a model that was exported again, and mends the open sets in one step.
class ReexportDialog : public QDialog {
    Q_OBJECT

public:
    ReexportDialog(Workspace& workspace, Reexport reexport, QWidget* parent);

    /// One sentence for each kind of change.
    static QStringList describe(const ModelChanges& changes);

    void accept() override;

private:
    [[nodiscard]] std::vector<Relink> chosenRelinks() const;
    void showRescaleCount();

    Workspace& workspace_;
    Reexport reexport_;
    std::vector<std::pair<Relink, QComboBox*>> relinks_;
    QCheckBox* rescale_;
};

} // namespace playset
