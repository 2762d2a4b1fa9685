#include "widgets/set_tab/set_outliner.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/common/panel_tree.h"
#include "widgets/set_tab/set_tab.h"
#include "widgets/tab/mesh_visibility.h"
#include "widgets/tab/model_display.h"

#include <QDropEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStackedLayout>
#include <QStyledItemDelegate>

namespace playset {
namespace {

constexpr int eventCountRole = Qt::UserRole;
constexpr int durationRole = Qt::UserRole + 1;

/// Draws a clip's events and duration at the right. Columns would take their room from every name.
class ClipDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem row = option;
        initStyleOption(&row, index);
        const QString events = index.data(eventCountRole).toString();
        const QString duration = index.data(durationRole).toString();
        const QString detail = events.isEmpty() ? duration : events + "   " + duration;
        const QRect right = row.rect.adjusted(0, 0, -4, 0);
        const int detailLeft = right.right() - row.fontMetrics.horizontalAdvance(detail) - (events.isEmpty() ? 0 : 16);
        // Clips of one family differ at the end.
        row.text = row.fontMetrics.elidedText(row.text, Qt::ElideMiddle, detailLeft - row.rect.left() - 30);
        row.widget->style()->drawControl(QStyle::CE_ItemViewItem, &row, painter, row.widget);
        painter->setPen(theme().dim);
        painter->drawText(right, Qt::AlignRight | Qt::AlignVCenter, detail);
        if (!events.isEmpty())
            icon("event", &Theme::event).paint(painter, QRect(detailLeft, right.center().y() - 6, 14, 14));
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {100, std::max(22, option.fontMetrics.height())};
    }
};

/// A drop asks the set to reorder its clips; the rows then follow the set.
class ClipList : public PanelTree {
public:
    explicit ClipList(SetTab& tab) : tab_(tab) {
        setSelectionMode(ExtendedSelection);
        setDragDropMode(InternalMove);
        setItemDelegate(new ClipDelegate(this));
    }

protected:
    void dropEvent(QDropEvent* event) override {
        const QModelIndex row = indexAt(event->position().toPoint());
        const bool isBelow = event->position().y() > visualRect(row).center().y();
        const int before = row.isValid() ? row.row() + (isBelow ? 1 : 0) : topLevelItemCount();
        event->setDropAction(Qt::IgnoreAction);
        event->accept();
        stopAutoScroll();
        setState(NoState);
        tab_.moveSelectedClips(static_cast<std::size_t>(before));
    }

private:
    SetTab& tab_;
};

void showClip(QTreeWidgetItem* item, const Mapping& clip, const Clip* source, std::optional<Severity> severity) {
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsDragEnabled);
    item->setText(0, qt(clip.alias));
    showIcon(item, 0, severity ? severityIcon(*severity) : icon(nameOf(clip.mode).spelling));
    item->setData(0, Qt::AccessibleDescriptionRole, qt(clip.source));
    item->setToolTip(0, plainToolTip(SetOutliner::tr("%1\nSource: %2\nMode: %3\nEvents: %4")
                                         .arg(qt(clip.alias), qt(clip.source), qt(nameOf(clip.mode).label),
                                              QString::number(clip.events.size()))));
    item->setData(0, eventCountRole, clip.events.empty() ? QString() : QString::number(clip.events.size()));
    const bool ends = source != nullptr && clip.speed != 0;
    item->setData(0, durationRole,
                  ends ? displaySeconds(source->ticks() / std::abs(clip.speed) / unitsPerSecond) : QString());
}

} // namespace

SetOutliner::SetOutliner(SetTab& tab)
    : tab_(tab), switch_(segmentedSwitch({tr("Clips"), tr("Model")})),
      search_(searchField(tr("Search"), "sets#the-clip-list")), clips_(new ClipList(tab)), nodes_(new PanelTree(2)),
      count_(plainLabel({}, true)) {
    describeControl(switch_, tr("Clips or model"), tr("List the set's clips, or the model's meshes and bones."),
                    "sets#the-clip-list");
    describeControl(clips_, tr("Clips"), {}, "sets#the-clip-list");
    describeControl(nodes_, tr("Model"), {}, "viewport#hiding-meshes");
    clips_->setPlaceholder(tr("The set has no clips. Add some with the + button."));
    nodes_->setPlaceholder(tr("The model could not be loaded. See Problems."));
    nodes_->setRootIsDecorated(true);

    QHBoxLayout* top = toolRow(6);
    top->setSpacing(6);
    top->addWidget(switch_);
    top->addWidget(search_, 1);
    auto* clipPage = new QWidget;
    QHBoxLayout* bottom = toolRow(3);
    bottom->addSpacing(6);
    bottom->addWidget(count_, 1);
    for (const ActionId id : {ActionId::AddClips, ActionId::RemoveClips})
        bottom->addWidget(actionButton(tab.editor().actions()[id]));
    QVBoxLayout* clipColumn = tightColumn(clipPage);
    clipColumn->addWidget(clips_);
    clipColumn->addLayout(bottom);
    auto* pages = new QStackedLayout;
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(top);
    column->addLayout(pages);
    pages->addWidget(clipPage);
    pages->addWidget(nodes_);

    connect(switch_, &QTabBar::currentChanged, pages, &QStackedLayout::setCurrentIndex);
    connect(switch_, &QTabBar::currentChanged, this, &SetOutliner::clearSearch);
    connect(search_, &QLineEdit::textChanged, this, &SetOutliner::applySearch);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (const Indices shown = clipsShown(); switch_->currentIndex() == 0 && !shown.empty())
            tab_.select({{*shown.begin()}, {}});
        (switch_->currentIndex() == 0 ? clips_ : nodes_)->setFocus();
    });
    connectClips();
    connectNodes();
}

void SetOutliner::connectClips() {
    const auto selectRows = [this] {
        Indices rows;
        for (const QModelIndex& index : clips_->selectionModel()->selectedRows())
            rows.insert(static_cast<std::size_t>(index.row()));
        if (!isRefreshing_)
            tab_.select({rows, {}});
    };
    connect(clips_, &QTreeWidget::itemSelectionChanged, this, selectRows);
    // A click on the selected clip lets go of its events, so that Delete means the clip again.
    connect(clips_, &QTreeWidget::itemPressed, this, selectRows);
    connect(clips_, &QTreeWidget::itemDoubleClicked, this, &SetOutliner::renameCurrent);
    connect(clips_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item, int column) {
        if (!isRefreshing_ && column == 0)
            tab_.renameClip(static_cast<std::size_t>(clips_->indexOfTopLevelItem(item)), item->text(0));
    });
    clips_->onContextMenu([this](QTreeWidgetItem* /*item*/, const QPoint& global) {
        using enum ActionId;
        tab_.editor().actions().popUp(global, {{PlayClip, PreviewTransition},
                                               {EditAsClip, NewClip},
                                               {Rename, MoveUp, MoveDown},
                                               {CopyEventsTo, Paste},
                                               {AddClips, KeepOnly, RemoveClips}});
    });
}

void SetOutliner::connectNodes() {
    connect(nodes_, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!isRefreshing_)
            tab_.selectNode(nodeOfItem(nodes_->selectedItems().value(0)));
    });
    connect(nodes_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item, int column) {
        if (column == 1 && hasEye(item))
            tab_.editor().meshVisibility().toggle(listedModel_, nodeOfItem(item).value_or(0));
    });
    nodes_->onContextMenu([this](QTreeWidgetItem* /*item*/, const QPoint& global) {
        using enum ActionId;
        tab_.editor().actions().popUp(global, {{UseAsRootBone}, {HideMesh, IsolateMesh, ShowAllMeshes}, {Frame}});
    });
}

void SetOutliner::refresh() {
    const QScopedValueRollback guard(isRefreshing_, true);
    refreshClips();
    refreshNodes();
}

void SetOutliner::refreshClips() {
    const SharedList<Mapping>& clips = tab_.definition().clips;
    const Indices selected = tab_.selection().items;
    clips_->resizeRows(static_cast<int>(clips.size()));
    bool selectionMoved = false;
    for (std::size_t i = 0; i < clips.size(); ++i) {
        QTreeWidgetItem* item = clips_->topLevelItem(static_cast<int>(i));
        showClip(item, clips[i], sourceClip(clips[i], tab_.model().get()),
                 tab_.severityAt("/clips/" + std::to_string(i)));
        if (item->isSelected() != selected.contains(i)) {
            item->setSelected(selected.contains(i));
            selectionMoved = true;
        }
    }
    if (selectionMoved && !selected.empty())
        clips_->setCurrentItem(clips_->topLevelItem(static_cast<int>(*selected.begin())), 0,
                               QItemSelectionModel::NoUpdate);
    applySearch();
}

void SetOutliner::refreshNodes() {
    QTreeWidgetItem* root = nodes_->invisibleRootItem();
    if (std::exchange(listedModel_, tab_.model()) != tab_.model()) {
        nodes_->clear();
        if (listedModel_)
            addNodeItems(root, *listedModel_);
    }
    if (!listedModel_)
        return;
    showEyes(root, tab_.editor().meshVisibility().hidden(listedModel_));
    if (const auto node = tab_.selectedNode(); node != nodeOfItem(nodes_->selectedItems().value(0)))
        nodes_->setCurrentItem(node ? findNodeItem(root, *node) : nullptr);
}

void SetOutliner::applySearch() {
    (switch_->currentIndex() == 0 ? clips_ : nodes_)->filter(search_->text());
    const auto total = static_cast<int>(tab_.definition().clips.size());
    const std::size_t shown = clipsShown().size();
    const std::size_t selected = tab_.selection().items.size();
    const QString count = std::cmp_less(shown, total) ? tr("%1 of %n clip(s)", nullptr, total).arg(shown)
                                                      : tr("%n clip(s)", nullptr, total);
    count_->setText(selected > 1 ? tr("%1, %2 selected").arg(count).arg(selected) : count);
}

Indices SetOutliner::clipsShown() const {
    Indices shown;
    for (int row = 0; row < clips_->topLevelItemCount(); ++row)
        if (!clips_->topLevelItem(row)->isHidden())
            shown.insert(static_cast<std::size_t>(row));
    return shown;
}

void SetOutliner::showClips() {
    switch_->setCurrentIndex(0);
    clearSearch();
}

void SetOutliner::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void SetOutliner::clearSearch() {
    search_->clear();
    clips_->filter({});
    nodes_->filter({});
    applySearch();
}

void SetOutliner::renameCurrent() {
    switch_->setCurrentIndex(0);
    QTreeWidgetItem* item = clips_->currentItem();
    if (const auto index = tab_.currentIndex(); index && (item == nullptr || !item->isSelected()))
        item = clips_->topLevelItem(static_cast<int>(*index));
    clips_->editItem(item, 0);
}

} // namespace playset
