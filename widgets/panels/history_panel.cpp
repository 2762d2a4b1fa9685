#include "widgets/panels/history_panel.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/tab/editor.h"

namespace playset {

HistoryPanel::HistoryPanel(Workspace& workspace) : PanelTree(2), workspace_(workspace) {
    describeControl(this, tr("History"), {}, "window#history");
    setPlaceholder(tr("Each edit is listed here. Click one to go back to it."));
    const auto travel = [this](QTreeWidgetItem* item) {
        workspace_.travelTo(static_cast<std::size_t>(indexOfTopLevelItem(item)));
    };
    connect(this, &QTreeWidget::itemClicked, this, travel);
    connect(this, &QTreeWidget::itemActivated, this, travel);
    connect(&workspace, &Workspace::changed, this, &HistoryPanel::refresh);
}

void HistoryPanel::showEvent(QShowEvent* event) {
    PanelTree::showEvent(event);
    refresh();
}

void HistoryPanel::refresh() {
    if (!isVisible() || workspace_.hasGesture())
        return;
    const History& history = workspace_.history();
    const Project& project = workspace_.project();
    resizeRows(history.entries().empty() ? 0 : static_cast<int>(history.entries().size()) + 1);
    for (std::size_t row = 0; std::cmp_less(row, topLevelItemCount()); ++row) {
        QTreeWidgetItem* item = topLevelItem(static_cast<int>(row));
        const HistoryEntry* entry = row > 0 ? &history.entries()[row - 1] : nullptr;
        const QString label = entry != nullptr ? entry->label : tr("Start");
        item->setText(0, row > history.position() ? tr("%1 (undone)").arg(label) : label);
        showIcon(item, 0, row > history.position() ? icon("redo", &Theme::faint) : icon("clock"));
        const bool isOpen = entry != nullptr && project.resource(entry->tab) != nullptr;
        setDimText(item, 1, isOpen ? resourceName(project, entry->tab) + ' ' : QString(), Qt::AlignRight);
    }
    setCurrentItem(topLevelItem(static_cast<int>(history.position())));
}

} // namespace playset
