#pragma once

#include "core/workspace/workspace.h"
#include "widgets/common/panel_tree.h"

namespace playset {

/// The steps of all tabs. A click undoes or redoes up to that one.
class HistoryPanel : public PanelTree {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Workspace& workspace_;
};

} // namespace playset
