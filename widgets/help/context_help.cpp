#include "widgets/help/context_help.h"

#include "widgets/common/controls.h"
#include "widgets/help/help_window.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>

namespace playset {
namespace {

/// The pointer comes to rest on the viewport or a list without meaning it, so only these count.
bool isPointedAt(const QWidget& widget) {
    constexpr std::array kinds{"QAbstractButton", "QComboBox", "QLineEdit", "QSlider", "QTabBar", "QLabel"};
    return std::ranges::any_of(kinds, [&](const char* kind) { return widget.inherits(kind); });
}

QString topicOfUse(const QWidget* widget) {
    if (const auto* menu = qobject_cast<const QMenu*>(widget))
        return helpTopicOf(*menu, menu->activeAction());
    if (const auto* bar = qobject_cast<const QMenuBar*>(widget); bar != nullptr && bar->activeAction() != nullptr)
        if (const QMenu* menu = bar->activeAction()->menu())
            return helpTopicOf(*menu, bar->activeAction());
    return helpTopicOf(widget);
}

} // namespace

ContextHelp::ContextHelp(QWidget* window, const QAction* key) : QObject(window), window_(window), key_(key) {
    qApp->installEventFilter(this);
}

void ContextHelp::showTopic(const QString& topic) const {
    while (QWidget* popup = QApplication::activePopupWidget())
        if (!popup->close())
            break;
    // Only a child of a modal dialog can be used while that is open.
    QWidget* owner = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : window_;
    auto* help = owner->findChild<HelpWindow*>(QString(), Qt::FindDirectChildrenOnly);
    (help != nullptr ? help : new HelpWindow(owner))->showTopic(topic);
}

QString ContextHelp::topicUnderPointer() const {
    if (pointedWindow_ == nullptr || !pointedWindow_->isVisible())
        return {};
    const QPoint point = pointedWindow_->mapFromGlobal(pointer_);
    // A disabled item is never the active one.
    if (const auto* menu = qobject_cast<const QMenu*>(pointedWindow_))
        return menu->actionAt(point) != nullptr ? helpTopicOf(*menu, menu->actionAt(point)) : QString();
    const QWidget* widget = pointedWindow_->childAt(point);
    if (widget == nullptr)
        return {};
    if (const auto* list = qobject_cast<const QAbstractItemView*>(widget->parentWidget()))
        return list->indexAt(list->viewport()->mapFromGlobal(pointer_))
            .siblingAtColumn(0)
            .data(helpTopicRole)
            .toString();
    // A label beside a field stands for that.
    if (const auto* label = qobject_cast<const QLabel*>(widget); label != nullptr && label->buddy() != nullptr)
        return helpTopicOf(label->buddy());
    return isPointedAt(*widget) ? helpTopicOf(widget) : QString();
}

QString ContextHelp::topicAtHand() const {
    if (QString topic = topicUnderPointer(); !topic.isEmpty())
        return topic;
    QWidget* top = QApplication::activePopupWidget();
    if (top == nullptr)
        top = QApplication::activeWindow() != nullptr ? QApplication::activeWindow() : window_;
    QWidget* focused = top->focusWidget() != nullptr ? top->focusWidget() : top;
    // A control whose topic is costly to keep up, such as the field at a text's cursor, works it out now.
    QHelpEvent query(QEvent::QueryWhatsThis, {}, {});
    QCoreApplication::sendEvent(focused, &query);
    return topicOfUse(focused);
}

void ContextHelp::noteOpener(const QString& topic) {
    opener_ = topic;
    openerLasts_.setRemainingTime(1000);
}

void ContextHelp::passTopicOn(QWidget& opened) const {
    const bool isDialog = opened.inherits("QDialog");
    // A submenu or a button's menu has its topic from what is around it.
    const bool isContextMenu = opened.inherits("QMenu") && opened.testAttribute(Qt::WA_DeleteOnClose);
    if ((!isDialog && !isContextMenu) || opened.property(helpTopicProperty).isValid())
        return;
    if (!openerLasts_.hasExpired())
        opened.setProperty(helpTopicProperty, opener_);
    else if (isDialog) // What Playset asks unprompted is about files: recovered, changed on disk, or unsaved.
        opened.setProperty(helpTopicProperty, "files");
}

bool ContextHelp::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Shortcut && watched->property(helpTopicProperty).isValid())
        noteOpener(watched->property(helpTopicProperty).toString());
    if (!watched->isWidgetType())
        return false;
    auto* widget = static_cast<QWidget*>(watched);
    switch (event->type()) {
    case QEvent::KeyPress:
        if (key_->shortcuts().contains(QKeySequence(static_cast<QKeyEvent*>(event)->keyCombination())) &&
            !widget->inherits("QKeySequenceEdit")) {
            showTopic(topicAtHand());
            return true;
        }
        pointedWindow_ = nullptr;
        break;
    case QEvent::FocusIn:
        // A click on a problem gives the focus to its cause, and the problem is still what is asked about.
        if (!topicUnderPointer().startsWith("diagnostics#"))
            pointedWindow_ = nullptr;
        break;
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
        pointedWindow_ = widget->window();
        pointer_ = static_cast<QMouseEvent*>(event)->globalPosition().toPoint();
        break;
    case QEvent::Leave:
        if (widget == pointedWindow_)
            pointedWindow_ = nullptr;
        break;
    case QEvent::Show:
        if (widget->isWindow())
            passTopicOn(*widget);
        break;
    default:
        break;
    }
    // An event that goes on to a widget's parents is no longer spontaneous.
    constexpr std::array uses{QEvent::KeyPress, QEvent::MouseButtonPress, QEvent::MouseButtonRelease};
    if (event->spontaneous() && std::ranges::count(uses, event->type()) > 0)
        noteOpener(topicOfUse(widget));
    return false;
}

} // namespace playset
