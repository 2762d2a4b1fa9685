#include "tests/window/support/driver.h"

#include <QComboBox>
#include <QMenuBar>
#include <QScrollArea>
#include <QTreeWidgetItemIterator>
#include <QWindow>

namespace playset::test {
namespace {

// Events go to the window, not the widget, so that focus, grabs and context menus come about as they really do.
QWindow* windowOf(const Driver::Spot& spot) {
    return spot.widget->window()->windowHandle();
}

QPoint inWindow(const Driver::Spot& spot) {
    return spot.widget->mapTo(spot.widget->window(), spot.point);
}

/// Without a window manager, nothing gives the focus back after a dialog. Qt also reports the loss late, which would
/// close a menu that had opened meanwhile.
QWindow* activated(QWidget* main) {
    if (QApplication::activePopupWidget() != nullptr)
        return main->windowHandle();
    const auto hasFocus = [main] { return QGuiApplication::focusWindow() == main->windowHandle(); };
    if (main->property(Driver::hadDialogProperty).toBool() || !hasFocus()) {
        main->setProperty(Driver::hadDialogProperty, false);
        QGuiApplication::sync();
        QTest::qWait(250);
        main->activateWindow();
        QGuiApplication::sync();
        if (!QTest::qWaitFor(hasFocus, 30'000))
            throw std::runtime_error("the window did not get the focus back");
    }
    return main->windowHandle();
}

} // namespace

Driver::Spot Driver::centre(QWidget* widget) {
    for (QWidget* outer = widget->parentWidget(); outer != nullptr; outer = outer->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            area->ensureWidgetVisible(widget);
    // A check box reacts only on its box.
    return {widget, widget->inherits("QCheckBox") ? QPoint(8, widget->height() / 2) : widget->rect().center()};
}

Driver::Spot Driver::row(const QString& tree, const QString& text, int column) const {
    auto* list = control<QTreeWidget>(tree);
    for (QTreeWidgetItemIterator item(list, QTreeWidgetItemIterator::NotHidden); *item != nullptr; ++item) {
        if ((*item)->text(0) == text || (tree == "Problems" && (*item)->text(0).contains(text))) {
            list->scrollToItem(*item);
            const int x = list->columnViewportPosition(column) + (list->columnWidth(column) / 2);
            return {list->viewport(), {x, list->visualItemRect(*item).center().y()}};
        }
    }
    throw std::runtime_error("no row “" + text.toStdString() + "” among: " + rows(tree).toStdString());
}

Driver::Spot Driver::tab(const QString& bar, const QString& textStart) const {
    auto* tabs = control<QTabBar>(bar);
    for (int i = 0; i < tabs->count(); ++i)
        if (tabs->tabText(i).startsWith(textStart))
            return {tabs, tabs->tabRect(i).center()};
    throw std::runtime_error("no tab “" + textStart.toStdString() + "”");
}

Driver::Spot Driver::inTimeline(double frame, std::optional<std::size_t> row) const {
    const auto* view = control<TimelineView>();
    const double y = row ? view->arrangement().rowRect(*row).center().y() : TimelineLayout::rulerHeight / 2;
    return {view->viewport(), QPointF(view->arrangement().xOf(frame), y).toPoint()};
}

Driver::Spot Driver::inWorld(const glm::vec3& position) const {
    QCoreApplication::processEvents();
    const glm::vec2 point = viewport().view().project(position).value_or(glm::vec2(-1));
    return {&viewport(), QPointF(point.x, point.y).toPoint()};
}

void Driver::click(const Spot& spot, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    QTest::mouseClick(activated(spot.widget->window()), button, modifiers, inWindow(spot));
}

void Driver::doubleClick(const Spot& spot) {
    QTest::mouseDClick(activated(spot.widget->window()), Qt::LeftButton, {}, inWindow(spot));
}

void Driver::drag(const Spot& from, const QPoint& to, Qt::KeyboardModifiers modifiers,
                  const std::function<void()>& beforeRelease) {
    QWindow* handle = activated(from.widget->window());
    const QPoint start = inWindow(from);
    const QPoint end = inWindow({from.widget, to});
    QTest::mousePress(handle, Qt::LeftButton, modifiers, start);
    constexpr int moves = 4;
    for (int i = 1; i <= moves; ++i)
        QTest::mouseEvent(QTest::MouseMove, handle, Qt::NoButton, modifiers, start + (end - start) * i / moves);
    if (beforeRelease)
        beforeRelease();
    QTest::mouseRelease(handle, Qt::LeftButton, modifiers, end);
}

void Driver::wheel(const Spot& spot, int notches) {
    QWheelEvent event(spot.point, spot.widget->mapToGlobal(spot.point), {}, {0, 120 * notches}, Qt::NoButton, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(spot.widget, &event);
}

void Driver::drop(const Spot& spot, const QMimeData& data) {
    QDragEnterEvent enter(inWindow(spot), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDragMoveEvent move(inWindow(spot), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(inWindow(spot), Qt::CopyAction, &data, Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &drop})
        QCoreApplication::sendEvent(windowOf(spot), event);
}

void Driver::press(const char* keys) const {
    QTest::keySequence(activated(window.get()), QKeySequence(keys));
}

void Driver::type(const QString& text) const {
    for (const QChar letter : text)
        QTest::keyClick(activated(window.get()), letter.toLatin1());
}

void Driver::clickButton(const QString& name) const {
    click(centre(control<QAbstractButton>(name)));
}

void Driver::fill(const QString& name, const QString& text) const {
    click(centre(control<QLineEdit>(name)));
    press("Ctrl+A");
    type(text);
    press("Return");
}

void Driver::choose(const QString& name, const QString& item, int nth) const {
    QCoreApplication::processEvents();
    QList<QComboBox*> boxes = window->findChildren<QComboBox*>();
    boxes.removeIf([&](const QComboBox* box) { return !box->isVisible() || box->accessibleName() != name; });
    QComboBox* box = boxes.value(nth);
    const int index = box != nullptr ? box->findText(item, Qt::MatchStartsWith | Qt::MatchCaseSensitive) : -1;
    if (index < 0)
        throw std::runtime_error("no choice “" + item.toStdString() + "” in “" + name.toStdString() + "”");
    click(centre(box));
    press("Home");
    for (int i = 0; i < index; ++i)
        press("Down");
    press("Return");
}

void Driver::chooseFromPopup(const QString& item) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* action : menu != nullptr ? menu->actions() : QList<QAction*>()) {
        if (action->text() == item && action->isEnabled()) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            return;
        }
    }
    if (menu != nullptr)
        menu->close();
    throw std::runtime_error("no menu item “" + item.toStdString() + "”");
}

void Driver::rightClick(const Spot& spot, const QString& menuItem) const {
    click(spot, {}, Qt::RightButton);
    waitFor([] { return QApplication::activePopupWidget() != nullptr; }, "a context menu");
    chooseFromPopup(menuItem);
}

void Driver::useMenu(const QString& menu, const QString& item) const {
    QMenuBar* bar = window->menuBar();
    for (QAction* action : bar->actions())
        if (action->text().remove('&') == menu)
            click({bar, bar->actionGeometry(action).center()});
    chooseFromPopup(item);
}

} // namespace playset::test
