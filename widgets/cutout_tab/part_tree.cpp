#include "widgets/cutout_tab/part_tree.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/cutout_tab/cutout_tab.h"

#include <QScopedValueRollback>
#include <QScrollBar>

namespace playset {

namespace {

constexpr int kindRole = Qt::UserRole;
constexpr int indexRole = Qt::UserRole + 1;

} // namespace

PartTree::PartTree(CutoutTab& tab, const QString& name, const QString& hint, const QString& helpTopic)
    : PanelTree(2), tab_(tab) {
    describeControl(this, name, hint, helpTopic);
    setSelectionMode(ExtendedSelection);
    setIconSize({18, 18});
    setExpandsOnDoubleClick(false);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (isRefreshing_)
            return;
        std::set<CutoutPart> parts;
        for (const QTreeWidgetItem* item : selectedItems())
            parts.insert(partOf(item));
        tab_.selectParts(parts);
    });
    connect(this, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* item) { editItem(item); });
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        // Later, since a new name may reorder the rows, and so delete this one.
        if (!isRefreshing_)
            QTimer::singleShot(
                0, this, [this, part = partOf(item), text = item->text(0)] { tab_.rename(part, text.trimmed()); });
    });
    onContextMenu([this](QTreeWidgetItem*, const QPoint& global) { tab_.showMenu(global); });
}

CutoutPart PartTree::partOf(const QTreeWidgetItem* item) {
    return {static_cast<CutoutPart::Kind>(item->data(0, kindRole).toInt()), item->data(0, indexRole).toULongLong()};
}

void PartTree::allowDragging(Dropping dropping, Drop drop) {
    dropping_ = dropping;
    drop_ = std::move(drop);
}

void PartTree::showRows(const std::vector<Row>& rows) {
    const QScopedValueRollback guard(isRefreshing_, true);
    decltype(structure_) structure;
    for (const Row& row : rows)
        structure.emplace_back(row.part, row.parent);
    if (std::exchange(structure_, structure) != structure) {
        const int scrolled = verticalScrollBar()->value();
        clear();
        items_.clear();
        pressed_.reset();
        for (const Row& row : rows) {
            auto* item = new QTreeWidgetItem(row.parent ? items_.at(*row.parent) : invisibleRootItem());
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setData(0, kindRole, static_cast<int>(row.part.kind));
            item->setData(0, indexRole, static_cast<qulonglong>(row.part.index));
            items_[row.part] = item;
        }
        expandAll();
        verticalScrollBar()->setValue(scrolled);
    }
    for (const Row& row : rows) {
        QTreeWidgetItem* item = items_.at(row.part);
        item->setText(0, row.name);
        showIcon(item, 0, row.icon);
        setDimText(item, 1, row.note, Qt::AlignRight);
        showIcon(item, 1, row.sign);
        item->setToolTip(1, plainToolTip(row.hint));
        item->setData(0, Qt::AccessibleDescriptionRole, row.hint);
        if (QFont weighted = font(); item->font(0).bold() != row.isBold) {
            weighted.setBold(row.isBold);
            item->setFont(0, weighted);
        }
    }
    showSelection();
}

void PartTree::showSelection() {
    using Kind = CutoutPart::Kind;
    std::set<CutoutPart> parts;
    for (const CutoutPart& part : tab_.chosen().parts) {
        parts.insert(part);
        if (const auto bone = tab_.boneOf(part), slot = tab_.slotOf(part); bone && slot)
            parts.insert({{Kind::Bone, *bone}, {Kind::Slot, *slot}});
    }
    for (const auto& [part, item] : items_) {
        if (item->isSelected() == parts.contains(part))
            continue;
        item->setSelected(parts.contains(part));
        if (item->isSelected()) {
            setCurrentItem(item, 0, QItemSelectionModel::NoUpdate);
            scrollToItem(item);
        }
    }
}

bool PartTree::renameSelected() {
    if (!isVisible() || selectedItems().empty())
        return false;
    editItem(selectedItems().front());
    return true;
}

bool PartTree::isAbove(const QTreeWidgetItem* target) const {
    return draggedTo_.value_or(QPoint()).y() <= visualItemRect(target).center().y();
}

void PartTree::mousePressEvent(QMouseEvent* event) {
    PanelTree::mousePressEvent(event);
    const QTreeWidgetItem* item = itemAt(event->pos());
    pressed_ =
        item != nullptr && drop_ && event->button() == Qt::LeftButton ? std::optional(partOf(item)) : std::nullopt;
    pressedAt_ = event->pos();
}

void PartTree::mouseMoveEvent(QMouseEvent* event) {
    if (!drop_ || event->buttons() == Qt::NoButton) {
        PanelTree::mouseMoveEvent(event);
        return;
    }
    if (!pressed_ || (!draggedTo_ && (event->pos() - pressedAt_).manhattanLength() < QApplication::startDragDistance()))
        return;
    draggedTo_ = event->pos();
    if (const int y = event->pos().y(); y < 0 || y > viewport()->height())
        verticalScrollBar()->triggerAction(y < 0 ? QScrollBar::SliderSingleStepSub : QScrollBar::SliderSingleStepAdd);
    viewport()->update();
}

void PartTree::mouseReleaseEvent(QMouseEvent* event) {
    const auto dragged = std::exchange(pressed_, std::nullopt);
    const QTreeWidgetItem* target = draggedTo_ ? itemAt(event->pos()) : nullptr;
    const bool above = target != nullptr && isAbove(target);
    draggedTo_.reset();
    viewport()->update();
    if (dragged && target != nullptr && partOf(target) != *dragged)
        drop_(*dragged, partOf(target), above);
    else
        PanelTree::mouseReleaseEvent(event);
}

void PartTree::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape || !draggedTo_) {
        PanelTree::keyPressEvent(event);
        return;
    }
    pressed_.reset();
    draggedTo_.reset();
    viewport()->update();
}

void PartTree::paintEvent(QPaintEvent* event) {
    PanelTree::paintEvent(event);
    const QTreeWidgetItem* target = draggedTo_ ? itemAt(*draggedTo_) : nullptr;
    if (target == nullptr)
        return;
    QPainter painter(viewport());
    painter.setPen(QPen(theme().accent, 2));
    const QRect row = visualItemRect(target);
    const int y = isAbove(target) ? row.top() : row.bottom() + 1;
    if (dropping_ == Dropping::Onto)
        painter.drawRect(row.adjusted(1, 1, -1, -1));
    else
        painter.drawLine(0, y, viewport()->width(), y);
}

} // namespace playset
