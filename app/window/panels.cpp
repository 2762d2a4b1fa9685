#include "app/window/panels.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/library_tab/range_timeline_view.h"
#include "widgets/panels/assets_panel.h"
#include "widgets/panels/event_log.h"
#include "widgets/panels/history_panel.h"
#include "widgets/panels/problems_panel.h"
#include "widgets/timeline/curve_sheet.h"
#include "widgets/timeline/curve_view.h"
#include "widgets/timeline/transport_bar.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStackedWidget>
#include <QTabWidget>

namespace playset {
namespace {

/// Of the lower panels, while they show many rows.
constexpr int sheetHeight = 232;

QStackedWidget* stackWithHint(const QString& hint) {
    auto* stack = new QStackedWidget;
    stack->setProperty("panel", true);
    QLabel* label = plainLabel(hint, true);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setMargin(16);
    stack->addWidget(label);
    return stack;
}

void showIn(QStackedWidget* stack, QWidget* page) {
    if (page != nullptr && stack->indexOf(page) < 0)
        stack->addWidget(page);
    stack->setCurrentWidget(page != nullptr ? page : stack->widget(0));
}

QDockWidget* newDock(QMainWindow& window, const char* name, const QString& title, QWidget* content) {
    auto* dock = new QDockWidget(title, &window);
    dock->setObjectName(name);
    dock->setProperty(helpTopicProperty, QString("window#") + name);
    dock->toggleViewAction()->setProperty(helpTopicProperty, "window#layout");
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setWidget(content);
    return dock;
}

} // namespace

Panels::Panels(Editor& editor, QMainWindow& window)
    : window_(window), outliners_(stackWithHint(tr("Open a character to see what is in it."))),
      inspectors_(stackWithHint(tr("The settings of what you select appear here."))), assets_(new AssetsPanel(editor)),
      timeline_(new RangeTimelineView(editor.actions())), curves_(new CurveView(editor.actions())),
      checks_(new QStackedWidget),
      transport_(new TransportBar(editor.actions(), [this] { (curves_->isVisible() ? curves_ : timeline_)->fit(); })),
      problems_(new ProblemsPanel), eventLog_(new EventLog), bottom_(new QTabWidget) {
    bottom_->addTab(timeline_, tr("Timeline"));
    bottom_->addTab(curves_, tr("Curves"));
    bottom_->setTabVisible(bottom_->addTab(checks_, tr("Checks")), false);
    bottom_->addTab(problems_, tr("Problems"));
    bottom_->addTab(eventLog_, tr("Event log"));
    bottom_->addTab(new HistoryPanel(editor.workspace()), tr("History"));
    bottom_->setCornerWidget(transport_);
    QObject::connect(bottom_, &QTabWidget::currentChanged, bottom_, [this, last = timeline_]() mutable {
        if (auto* shown = qobject_cast<TimelineView*>(bottom_->currentWidget()))
            shown->matchTime(*std::exchange(last, shown));
        if (bottom_->currentWidget() == checks_)
            raiseChecks();
    });
    bottom_->tabBar()->setFocusPolicy(Qt::TabFocus);
    describeControl(bottom_->tabBar(), tr("Lower panels"), {}, "window#layout");
    docks_ = {newDock(window, "outliner", tr("Outliner"), outliners_),
              newDock(window, "assets", tr("Assets"), assets_->withFilters()),
              newDock(window, "inspector", tr("Inspector"), inspectors_),
              newDock(window, "layout", tr("Timeline and Problems"), bottom_)};
    // Its own tabs are title enough.
    docks_.bottom->setTitleBarWidget(new QWidget);
    for (const Qt::Corner corner : {Qt::TopLeftCorner, Qt::BottomLeftCorner})
        window.setCorner(corner, Qt::LeftDockWidgetArea);
    for (const Qt::Corner corner : {Qt::TopRightCorner, Qt::BottomRightCorner})
        window.setCorner(corner, Qt::RightDockWidgetArea);
    resetLayout();
}

void Panels::resetLayout() {
    for (const auto& [dock, area] :
         {std::pair(docks_.outliner, Qt::LeftDockWidgetArea), std::pair(docks_.assets, Qt::LeftDockWidgetArea),
          std::pair(docks_.inspector, Qt::RightDockWidgetArea), std::pair(docks_.bottom, Qt::BottomDockWidgetArea)}) {
        window_.removeDockWidget(dock);
        window_.addDockWidget(area, dock);
        dock->show();
    }
    window_.resizeDocks({docks_.outliner, docks_.inspector}, {248, 280}, Qt::Horizontal);
    window_.resizeDocks({docks_.outliner, docks_.assets, docks_.bottom}, {490, 220, 150}, Qt::Vertical);
}

QWidget* Panels::nextControl() const {
    const std::array<QWidget*, 5> panels{docks_.outliner, docks_.assets, window_.centralWidget(), docks_.bottom,
                                         docks_.inspector};
    const auto* current = std::ranges::find_if(
        panels, [this](const QWidget* panel) { return panel->isAncestorOf(window_.focusWidget()); });
    const auto from = static_cast<std::size_t>(current != panels.end() ? current - panels.begin() : -1);
    for (std::size_t step = 1; step <= panels.size(); ++step) {
        const QWidget* panel = panels.at((from + step) % panels.size());
        // Its main control is the largest, except in the Inspector, which is read from the top.
        const auto rank = [&](const QWidget* control) {
            return panel == docks_.inspector ? -control->mapTo(panel, QPoint()).y()
                                             : control->width() * control->height();
        };
        QList<QWidget*> controls = panel->findChildren<QWidget*>();
        controls.removeIf([](const QWidget* each) {
            return !each->isVisible() || !each->isEnabled() || (each->focusPolicy() & Qt::TabFocus) == 0 ||
                   each->focusProxy() != nullptr;
        });
        if (!controls.isEmpty())
            return *std::ranges::max_element(controls, {}, rank);
    }
    return nullptr;
}

QList<QAction*> Panels::toggles() const {
    return {docks_.outliner->toggleViewAction(), docks_.assets->toggleViewAction(),
            docks_.inspector->toggleViewAction(), docks_.bottom->toggleViewAction()};
}

void Panels::follow(Tab* tab) {
    if (std::exchange(followed_, tab) == tab)
        return;
    showIn(outliners_, tab != nullptr ? &tab->outliner() : nullptr);
    showIn(inspectors_, tab != nullptr ? &tab->inspector() : nullptr);
    // No tab has both curves and checks, and there is room for only one of them.
    QWidget* checks = tab != nullptr ? tab->checks() : nullptr;
    if (checks != nullptr)
        showIn(checks_, checks);
    TimelineModel* model = tab != nullptr ? &tab->timeline() : nullptr;
    const bool hasCurves = qobject_cast<CurveSheet*>(model) != nullptr;
    if ((bottom_->currentWidget() == curves_ && !hasCurves) ||
        (bottom_->currentWidget() == checks_ && checks == nullptr))
        bottom_->setCurrentWidget(timeline_);
    bottom_->setTabVisible(bottom_->indexOf(checks_), checks != nullptr);
    bottom_->setTabVisible(bottom_->indexOf(curves_), checks == nullptr);
    timeline_->setModel(model);
    curves_->setModel(model);
    // A dope sheet needs more rows than a set's events.
    if (hasCurves && docks_.bottom->height() < sheetHeight)
        window_.resizeDocks({docks_.bottom}, {sheetHeight}, Qt::Vertical);
    transport_->setModel(model);
}

void Panels::showDiagnostics(const Project& project, Diagnostics diagnostics) {
    problems_->setDiagnostics(project, std::move(diagnostics));
    const Diagnostics& shown = problems_->diagnostics();
    const int index = bottom_->indexOf(problems_);
    const QString title = shown.empty() ? tr("Problems") : tr("Problems (%1)").arg(shown.size());
    const QIcon badge = shown.empty() ? QIcon() : severityIcon(shown.front().severity);
    if (title != bottom_->tabText(index) || badge.cacheKey() != bottom_->tabIcon(index).cacheKey()) {
        bottom_->setTabText(index, title);
        bottom_->setTabIcon(index, badge);
    }
}

void Panels::raiseChecks() {
    docks_.bottom->show();
    bottom_->setCurrentWidget(checks_);
    if (docks_.bottom->height() < sheetHeight)
        window_.resizeDocks({docks_.bottom}, {sheetHeight}, Qt::Vertical);
}

void Panels::raiseProblems() const {
    docks_.bottom->show();
    bottom_->setCurrentWidget(problems_);
}

} // namespace playset
