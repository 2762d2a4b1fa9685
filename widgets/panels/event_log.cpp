#include "widgets/panels/event_log.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"

#include <QHeaderView>

namespace playset {

EventLog::EventLog() : PanelTree(4, 3) {
    describeControl(this, tr("Event log"), {}, "window#event-log");
    setPlaceholder(tr("Play a clip that has events, and each is listed here as it fires."));
    setHeaderLabels({tr("Time"), tr("Event"), tr("Alias"), tr("Fired by")});
    setHeaderHidden(false);
    for (int column = 0; column < 3; ++column) {
        header()->setSectionResizeMode(column, QHeaderView::Interactive);
        setColumnWidth(column, column == 0 ? 90 : 180);
    }
    onContextMenu([this](QTreeWidgetItem* /*item*/, const QPoint& global) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(icon("delete"), tr("Clear Log"), this, &QTreeWidget::clear);
        menu->popup(global);
    });
}

void EventLog::add(const LoggedEvent& event) {
    constexpr int mostRows = 500;
    if (topLevelItemCount() == mostRows)
        delete takeTopLevelItem(0);
    auto* item = new QTreeWidgetItem(this, {{}, event.name, event.alias});
    setDimText(item, 0, displaySeconds(event.seconds));
    item->setIcon(1, icon("event", &Theme::event));
    setDimText(item, 3, event.entity);
    if (isVisible())
        scrollToBottom();
}

} // namespace playset
