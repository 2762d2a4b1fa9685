#pragma once

#include "widgets/common/panel_tree.h"
#include "widgets/tab/editor.h"

namespace playset {

/// The events that previews have fired, newest last.
class EventLog : public PanelTree {
    Q_OBJECT

public:
    EventLog();

    void add(const LoggedEvent& event);
};

} // namespace playset
