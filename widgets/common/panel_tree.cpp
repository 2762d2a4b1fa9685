#include "widgets/common/panel_tree.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/common/renaming_delegate.h"
#include "widgets/common/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace playset {
namespace {

constexpr int dimRole = Qt::UserRole + 100;

/// Looks the colour up while painting, so that rows follow a change of theme.
class DimDelegate : public RenamingDelegate {
public:
    using RenamingDelegate::RenamingDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, 22});
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        // Qt would light up the icon of every unfolded row, as if it were a pressed button.
        option->state &= ~QStyle::State_Open;
        if (index.data(dimRole).toBool())
            option->palette.setColor(QPalette::Text, theme().dim);
    }
};

bool filterItem(QTreeWidgetItem* item, const QString& text) {
    QString words;
    for (int column = 0; column < item->columnCount(); ++column)
        words += item->text(column) + ' ' + item->data(column, Qt::AccessibleDescriptionRole).toString() + ' ';
    bool holdsMatch = false;
    for (int i = 0; i < item->childCount(); ++i)
        holdsMatch = filterItem(item->child(i), text) || holdsMatch;
    if (holdsMatch && !text.isEmpty())
        item->setExpanded(true);
    const bool shown = holdsMatch || matchesFilter(words, text);
    if (item->isHidden() == shown)
        item->setHidden(!shown);
    return shown;
}

} // namespace

PanelTree::PanelTree(int columns, int wide) {
    setColumnCount(columns);
    setProperty("ownArrows", true);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIndentation(14);
    setIconSize({16, 16});
    setEditTriggers(NoEditTriggers);
    setItemDelegate(new DimDelegate(this));
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(20);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(wide, QHeaderView::Stretch);
    header()->setResizeContentsPrecision(100);
}

void PanelTree::setPlaceholder(const QString& text) {
    placeholder_ = text;
    viewport()->update();
}

void PanelTree::filter(const QString& text) {
    for (int i = 0; i < topLevelItemCount(); ++i)
        filterItem(topLevelItem(i), text);
}

void PanelTree::resizeRows(int count) {
    while (topLevelItemCount() > count)
        delete takeTopLevelItem(topLevelItemCount() - 1);
    while (topLevelItemCount() < count)
        addTopLevelItem(new QTreeWidgetItem);
}

void PanelTree::onContextMenu(const std::function<void(QTreeWidgetItem*, const QPoint&)>& show) {
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this, [this, show](const QPoint& position) {
        if (QTreeWidgetItem* item = itemAt(position); item != nullptr && !item->isSelected())
            setCurrentItem(item, 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        show(itemAt(position), viewport()->mapToGlobal(position));
    });
}

void PanelTree::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (indexAt({4, 4}).isValid())
        return;
    QPainter painter(viewport());
    painter.setPen(theme().dim);
    painter.drawText(viewport()->rect().adjusted(16, 8, -16, -8), Qt::AlignCenter | Qt::TextWordWrap,
                     topLevelItemCount() > 0 ? QCoreApplication::translate("playset::PanelTree", "Nothing matches.")
                                             : placeholder_);
}

void PanelTree::drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const {
    QTreeWidget::drawBranches(painter, rect, index);
    if (rect.isEmpty() || !model()->hasChildren(index))
        return;
    // The style would shrink the arrow to a skeleton's narrow indentation.
    QRect square(0, 0, 14, 14);
    square.moveCenter({rect.right() - (indentation() / 2), rect.center().y()});
    icon(isExpanded(index) ? "chevron-down" : "chevron-right").paint(painter, square);
}

bool PanelTree::event(QEvent* event) {
    // A tree folds with the arrow keys, which elsewhere step through frames.
    if (event->type() == QEvent::ShortcutOverride && rootIsDecorated()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Left || key == Qt::Key_Right) {
            event->accept();
            return true;
        }
    }
    return QTreeWidget::event(event);
}

void showIcon(QTreeWidgetItem* item, int column, const QIcon& icon) {
    if (item->icon(column).cacheKey() != icon.cacheKey())
        item->setIcon(column, icon);
}

void setDimText(QTreeWidgetItem* item, int column, const QString& text, Qt::Alignment alignment) {
    item->setText(column, text);
    item->setData(column, dimRole, true);
    item->setData(column, Qt::TextAlignmentRole, static_cast<int>(alignment | Qt::AlignVCenter));
}

} // namespace playset
