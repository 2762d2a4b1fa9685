#pragma once

#include "core/assets/project.h"
#include "widgets/common/panel_tree.h"

namespace playset {

/// Every diagnostic of the open tabs. A click goes to the cause, and F1 to its topic.
class ProblemsPanel : public PanelTree {
    Q_OBJECT

public:
    ProblemsPanel();

    void setDiagnostics(const Project& project, Diagnostics diagnostics);
    [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }

Q_SIGNALS:
    void chosen(const playset::Diagnostic& diagnostic);

private:
    Diagnostics diagnostics_;
};

} // namespace playset
