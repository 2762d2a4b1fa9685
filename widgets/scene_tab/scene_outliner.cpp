#include "widgets/scene_tab/scene_outliner.h"

#include "core/scene/draw_order.h"
#include "core/workspace/library_edits.h"
#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/common/outliner_layout.h"
#include "widgets/common/panel_tree.h"
#include "widgets/scene_tab/scene_tab.h"
#include "widgets/tab/asset_mime.h"
#include "widgets/tab/mesh_visibility.h"
#include "widgets/tab/model_display.h"

#include <QDropEvent>
#include <QScopedValueRollback>
#include <QTimer>

namespace playset {
namespace {

constexpr int entityRole = Qt::UserRole;
/// Qt walks its trees by recursion, so deeper entities are shown at the top.
constexpr std::size_t deepestRow = 100;

/// The entity of this row, or of the nearest row above it.
std::optional<std::size_t> entityOf(const QTreeWidgetItem* item) {
    for (; item != nullptr; item = item->parent())
        if (const QVariant entity = item->data(0, entityRole); entity.isValid())
            return entity.toULongLong();
    return std::nullopt;
}

/// Rows dropped on a row take it as their parent, and between rows take that place. An asset is bound, or added.
class OutlinerTree : public PanelTree {
public:
    explicit OutlinerTree(SceneTab& tab) : PanelTree(2), tab_(tab) {
        setRootIsDecorated(true);
        setSelectionMode(ExtendedSelection);
        setDragDropMode(DragDrop);
        setExpandsOnDoubleClick(false);
    }

protected:
    [[nodiscard]] QStringList mimeTypes() const override { return PanelTree::mimeTypes() << AssetMime::format; }

    void dropEvent(QDropEvent* event) override {
        auto target = entityOf(itemAt(event->position().toPoint()));
        const bool isBelow = dropIndicatorPosition() == BelowItem;
        const bool isBetweenRows = isBelow || dropIndicatorPosition() == AboveItem;
        event->setDropAction(Qt::IgnoreAction);
        event->accept();
        stopAutoScroll();
        setState(NoState);
        if (const AssetEntry* asset = AssetMime::entryOf(*event->mimeData())) {
            tab_.dropAsset(*asset, target, tab_.freePosition());
        } else if (!target) {
            tab_.reparentSelected(std::nullopt);
        } else if (isBetweenRows) {
            moveBeside(*target, isBelow);
        } else {
            tab_.reparentSelected(tab_.definition().entities[*target].name);
        }
    }

private:
    void moveBeside(std::size_t anchor, bool later) const {
        tab_.edit(SceneOutliner::tr("Reorder Entities"), [&](const Scene& scene, Selection& selection) {
            Scene rehung =
                reparent(scene, topmostOf(scene, selection.items), scene.entities[anchor].parent, tab_.layout());
            return listBeside(std::move(rehung), selection.items, anchor, later);
        });
    }

    SceneTab& tab_;
};

} // namespace

const char* iconOf(const Entity& entity) {
    if (entity.model)
        return "model";
    if (entity.cutout)
        return "cutout";
    if (entity.sprite)
        return "image";
    if (entity.shape)
        return "shape";
    if (entity.prefab)
        return "prefab";
    if (entity.light)
        return "light";
    return entity.camera ? "camera" : "group";
}

SceneOutliner::SceneOutliner(SceneTab& tab)
    : tab_(tab), search_(searchField(tr("Search"), "scenes#entities")), tree_(new OutlinerTree(tab)) {
    describeControl(tree_, tr("Entities"), {}, "scenes#entities");
    tree_->setPlaceholder(tr("The scene is empty. Drop a character on the window, or use the + button."));
    using enum ActionId;
    QList<QAction*> additions;
    for (const ActionId id : {AddAsset, AddShape, AddGroup, AddLight, AddCamera})
        additions.append(tab.editor().actions()[id]);
    describeControl(layOutTree(this, search_, tree_, additions), tr("Add"),
                    tr("Add a model, an image, a cutout, a shape, a group, a light or a camera"), "scenes#entities");
    connectTree();
}

void SceneOutliner::connectTree() {
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        const QScopedValueRollback guard(isRefreshing_, true);
        // Searching a crowd for a bone would list every skeleton; the selected entity's is enough.
        if (const Indices selected = tab_.selection().items; !selected.empty())
            addNodes(*selected.begin());
        tree_->filter(text);
    });
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, &SceneOutliner::takeSelection);
    connect(tree_, &QTreeWidget::itemExpanded, this, [this](const QTreeWidgetItem* item) {
        const QScopedValueRollback guard(isRefreshing_, true);
        if (const auto entity = entityOf(item))
            addNodes(*entity);
    });
    connect(tree_, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* item) {
        if (item->flags().testFlag(Qt::ItemIsEditable))
            tree_->editItem(item, 0);
    });
    connect(tree_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item, int column) {
        const auto entity = entityOf(item);
        if (isRefreshing_ || column != 0 || !entity)
            return;
        // Later, since renaming builds the tree again while Qt is still using the row.
        QTimer::singleShot(0, this, [this, index = *entity, name = item->text(0)] {
            tab_.renameEntityTo(index, name);
            // If the name was refused, the row still shows it.
            const QScopedValueRollback guard(isRefreshing_, true);
            items_.at(index)->setText(0, qt(listed_.at(index).name));
        });
    });
    connect(tree_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item, int column) {
        if (const auto entity = entityOf(item); entity && column == 1 && hasEye(item))
            tab_.editor().meshVisibility().toggle(listed_[*entity].model, nodeOfItem(item).value_or(0));
    });
    tree_->onContextMenu([this](const QTreeWidgetItem* item, const QPoint& global) {
        if (item == nullptr)
            tab_.selectEntities({});
        tab_.showMenu(global);
    });
}

std::vector<SceneOutliner::Listed> SceneOutliner::list() const {
    const Scene& scene = tab_.definition();
    const auto parents = authoredParents(scene);
    std::map<std::string, std::shared_ptr<const Model>> models;
    std::vector<Listed> entries;
    for (const Entity& entity : scene.entities) {
        Listed& entry = entries.emplace_back(Listed{entity.name, parents[entries.size()], iconOf(entity), {}, nullptr});
        if (!entity.model)
            continue;
        const auto [model, isNew] = models.try_emplace(entity.model->asset);
        if (isNew)
            model->second = modelAt(tab_.workspace(), modelLocationOf(tab_.project(), tab_.id(), entity.model->asset));
        entry.model = model->second;
        entry.detail = entity.model->animationSet.value_or("");
    }
    return entries;
}

void SceneOutliner::rebuild() {
    std::set<QString> expanded;
    for (const QTreeWidgetItem* item : items_)
        if (item->isExpanded())
            expanded.insert(item->text(0));
    tree_->clear();
    items_.clear();
    withNodes_.clear();
    for (const Listed& entry : listed_) {
        auto* item = items_.emplace_back(new QTreeWidgetItem({qt(entry.name)}));
        item->setData(0, entityRole, QVariant::fromValue<qulonglong>(items_.size() - 1));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setToolTip(0, plainToolTip(item->text(0)));
        if (!entry.detail.empty()) {
            item->setIcon(1, icon("set"));
            item->setToolTip(1, plainToolTip(tr("Plays the set “%1”").arg(qt(entry.detail))));
        }
        if (entry.model)
            item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    }
    QList<QTreeWidgetItem*> top;
    for (std::size_t i = 0; i < listed_.size(); ++i) {
        // A cycle is endlessly deep, and so ends up at the top too.
        std::size_t depth = 0;
        for (auto above = listed_[i].parent; above && depth < deepestRow; above = listed_[*above].parent)
            ++depth;
        if (const auto parent = listed_[i].parent; parent && depth < deepestRow)
            items_[*parent]->addChild(items_[i]);
        else
            top.append(items_[i]);
    }
    tree_->addTopLevelItems(top);
    for (std::size_t i = 0; i < items_.size(); ++i)
        items_[i]->setExpanded(expanded.contains(items_[i]->text(0)) || !listed_[i].model || items_.size() == 1);
    tree_->filter(search_->text());
}

void SceneOutliner::addNodes(std::size_t entity) {
    if (const auto& model = listed_[entity].model; model && withNodes_.insert(entity).second) {
        addNodeItems(items_[entity], *model);
        showEyes(items_[entity], tab_.editor().meshVisibility().hidden(model));
    }
}

void SceneOutliner::refresh() {
    const QScopedValueRollback guard(isRefreshing_, true);
    if (std::vector<Listed> entries = list(); entries != listed_) {
        listed_ = std::move(entries);
        rebuild();
    }
    std::map<std::size_t, Severity> faults;
    for (const Diagnostic& diagnostic : tab_.diagnostics())
        if (const QStringList steps = qt(diagnostic.pointer).split('/'); steps.size() > 2 && steps[1] == "entities")
            faults[steps[2].toULongLong()] = std::max(faults[steps[2].toULongLong()], diagnostic.severity);
    for (std::size_t i = 0; i < items_.size(); ++i)
        showIcon(items_[i], 0, faults.contains(i) ? severityIcon(faults.at(i)) : icon(listed_[i].icon));
    for (const std::size_t entity : withNodes_)
        showEyes(items_[entity], tab_.editor().meshVisibility().hidden(listed_[entity].model));
    showSelection();
    showTargets();
}

void SceneOutliner::showTargets() {
    std::set<std::string> targets;
    for (const std::size_t action : tab_.selection().keys) {
        // What is inside a prefab has no row but the prefab's.
        const std::string& target = tab_.definition().timeline[action].target;
        targets.insert({target, target.substr(0, target.find('/'))});
    }
    QFont bold;
    bold.setBold(true);
    for (std::size_t i = 0; i < items_.size(); ++i) {
        const bool isTarget = targets.contains(listed_[i].name);
        if (items_[i]->data(0, Qt::FontRole).isValid() == isTarget)
            continue;
        items_[i]->setData(0, Qt::FontRole, isTarget ? QVariant(bold) : QVariant());
        if (isTarget && targets.size() <= 2)
            tree_->scrollToItem(items_[i]);
    }
}

void SceneOutliner::showSelection() {
    const auto& node = tab_.node();
    const QList<QTreeWidgetItem*> shown = tree_->selectedItems();
    std::set<QTreeWidgetItem*> wanted;
    for (const std::size_t entity : tab_.selection().items) {
        QTreeWidgetItem* item = items_[entity];
        if (node && node->isSelected && node->entity == listed_[entity].name) {
            addNodes(entity);
            // A mesh has two rows, and the one that was clicked stays.
            const bool isShown =
                shown.size() == 1 && nodeOfItem(shown[0]) == node->node && entityOf(shown[0]) == entity;
            item = isShown ? shown[0] : findNodeItem(item, node->node);
        }
        wanted.insert(item != nullptr ? item : items_[entity]);
    }
    if (wanted == std::set<QTreeWidgetItem*>(shown.begin(), shown.end()))
        return;
    tree_->clearSelection();
    for (QTreeWidgetItem* item : wanted)
        item->setSelected(true);
    if (!wanted.empty())
        tree_->setCurrentItem(*wanted.begin(), 0, QItemSelectionModel::NoUpdate);
}

void SceneOutliner::takeSelection() {
    if (isRefreshing_)
        return;
    Indices entities;
    std::optional<EntityNode> node;
    const QList<QTreeWidgetItem*> rows = tree_->selectedItems();
    for (const QTreeWidgetItem* item : rows) {
        const std::size_t entity = entityOf(item).value_or(0);
        entities.insert(entity);
        if (const auto index = nodeOfItem(item); index && rows.size() == 1)
            node = EntityNode{listed_[entity].name, *index};
    }
    tab_.selectEntities(entities, node);
}

void SceneOutliner::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void SceneOutliner::renameSelected() {
    QTreeWidgetItem* row = items_.at(*tab_.selection().items.begin());
    if (row->isHidden())
        search_->clear();
    tree_->editItem(row, 0);
}

} // namespace playset
