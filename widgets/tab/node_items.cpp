#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/common/panel_tree.h"
#include "widgets/tab/model_display.h"

namespace playset {
namespace {

struct NodeItems {
    Q_DECLARE_TR_FUNCTIONS(playset::NodeItems)
};

constexpr int nodeRole = Qt::UserRole + 10;
constexpr int eyeRole = Qt::UserRole + 11;
/// Qt walks its trees by recursion, so deeper nodes are shown side by side.
constexpr int deepestRow = 100;

QTreeWidgetItem* addNodeItem(QTreeWidgetItem* parent, const Model& model, std::size_t index) {
    const Node& node = model.nodes[index];
    auto* item = new QTreeWidgetItem(parent, {nodeName(model, index)});
    const char* plain = node.isJoint ? "bone" : "group";
    showIcon(item, 0, icon(node.mesh ? "mesh" : plain));
    item->setToolTip(0, plainToolTip(item->text(0)));
    item->setData(0, nodeRole, QVariant::fromValue<qulonglong>(index));
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    return item;
}

QTreeWidgetItem* addFolder(QTreeWidgetItem* parent, const QString& title) {
    auto* folder = new QTreeWidgetItem(parent);
    setDimText(folder, 0, title);
    folder->setFlags(Qt::ItemIsEnabled);
    return folder;
}

} // namespace

QString nodeName(const Model& model, std::size_t node) {
    const std::string& name = model.nodes[node].name;
    return name.empty() ? NodeItems::tr("(node %1)").arg(node) : qt(name);
}

void addNodeItems(QTreeWidgetItem* parent, const Model& model) {
    QTreeWidgetItem* meshes = nullptr;
    for (const std::size_t node : model.parentsFirst) {
        if (!model.nodes[node].mesh)
            continue;
        meshes = meshes != nullptr ? meshes : addFolder(parent, NodeItems::tr("Meshes"));
        addNodeItem(meshes, model, node)->setData(0, eyeRole, true);
    }
    QTreeWidgetItem* nodes = addFolder(parent, NodeItems::tr("Nodes"));
    std::vector<std::pair<QTreeWidgetItem*, int>> holders(model.nodes.size());
    for (const std::size_t node : model.parentsFirst) {
        const auto above = model.nodes[node].parent;
        const auto [holder, depth] = above ? holders[*above] : std::pair(nodes, 0);
        QTreeWidgetItem* item = addNodeItem(holder, model, node);
        holders[node] = depth < deepestRow ? std::pair(item, depth + 1) : std::pair(holder, depth);
    }
    for (QTreeWidgetItem* folder : {meshes, nodes})
        if (folder != nullptr)
            folder->setExpanded(true);
}

std::optional<std::size_t> nodeOfItem(const QTreeWidgetItem* item) {
    const QVariant node = item != nullptr ? item->data(0, nodeRole) : QVariant();
    return node.isValid() ? std::optional<std::size_t>(node.toULongLong()) : std::nullopt;
}

bool hasEye(const QTreeWidgetItem* item) {
    return item != nullptr && item->data(0, eyeRole).toBool();
}

QTreeWidgetItem* findNodeItem(QTreeWidgetItem* parent, std::size_t node) {
    for (int i = 0; i < parent->childCount(); ++i) {
        QTreeWidgetItem* child = parent->child(i);
        if (nodeOfItem(child) == node)
            return child;
        // An entity's row holds other entities too, whose nodes are not this model's.
        const bool isOfModel = nodeOfItem(child) || !child->flags().testFlag(Qt::ItemIsSelectable);
        if (QTreeWidgetItem* found = isOfModel ? findNodeItem(child, node) : nullptr)
            return found;
    }
    return nullptr;
}

void showEyes(QTreeWidgetItem* parent, const Indices& hidden) {
    for (int folder = 0; folder < parent->childCount(); ++folder) {
        for (int i = 0; i < parent->child(folder)->childCount(); ++i) {
            QTreeWidgetItem* item = parent->child(folder)->child(i);
            if (!hasEye(item))
                break;
            const bool isHidden = hidden.contains(nodeOfItem(item).value_or(0));
            showIcon(item, 1, isHidden ? icon("eye-off", &Theme::faint) : icon("eye"));
            item->setToolTip(1, isHidden ? NodeItems::tr("Hidden. Click to show it.")
                                         : NodeItems::tr("Click to hide it."));
        }
    }
}

} // namespace playset
