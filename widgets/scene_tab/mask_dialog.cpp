#include "widgets/scene_tab/mask_dialog.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/common/panel_tree.h"
#include "widgets/tab/model_display.h"

#include <QComboBox>
#include <QDialogButtonBox>

namespace playset {
namespace {

constexpr const char* helpTopic = "layers#masks";

} // namespace

MaskDialog::MaskDialog(QWidget* parent, const std::vector<Skeleton>& skeletons, const Names& mask)
    : QDialog(parent), tree_(new PanelTree(2)), before_(mask) {
    setWindowTitle(tr("Mask"));
    setProperty(helpTopicProperty, helpTopic);
    resize(460, 560);
    describeControl(tree_, tr("Bones"), {}, helpTopic);
    tree_->setRootIsDecorated(true);
    tree_->setIndentation(14);
    tree_->setPlaceholder(tr("There are no bones here."));
    for (const Skeleton& skeleton : skeletons)
        addSkeleton(skeleton, mask);
    for (const std::string& name : mask)
        if (std::ranges::none_of(bones_, [&](const auto& bone) { return bone.first == name; }))
            addStray(name, static_cast<int>(strays_.size()));
    tree_->expandAll();

    QLabel* hint = plainLabel(tr("A ticked bone takes everything beneath it. With none ticked, the clip takes every "
                                 "bone that it keys."),
                              true);
    hint->setWordWrap(true);
    QLineEdit* search = searchField(tr("Search"), helpTopic);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{hint, search, tree_, buttons})
        column->addWidget(widget);
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) { tree_->filter(text); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void MaskDialog::addSkeleton(const Skeleton& skeleton, const Names& mask) {
    const Model& model = *skeleton.model;
    const std::string prefix = skeleton.owner.empty() ? "" : skeleton.owner + "/";
    std::map<std::size_t, std::string> ticked;
    for (const std::string& name : mask)
        if (const auto node = model.findBone(name.starts_with(prefix) ? name.substr(prefix.size()) : ""))
            ticked.try_emplace(*node, name);
    const bool hasJoints = std::ranges::any_of(model.nodes, &Node::isJoint);
    QTreeWidgetItem* top =
        prefix.empty() ? tree_->invisibleRootItem() : new QTreeWidgetItem(tree_, QStringList(qt(skeleton.owner)));
    // A node without a row has that of the nearest bone above it.
    std::vector<QTreeWidgetItem*> rows(model.nodes.size());
    for (const std::size_t node : model.parentsFirst) {
        const auto parent = model.nodes[node].parent;
        rows[node] = parent ? rows[*parent] : top;
        const bool isTicked = ticked.contains(node);
        if (!isTicked && (model.nodes[node].name.empty() || (hasJoints && !model.nodes[node].isJoint)))
            continue;
        rows[node] = new QTreeWidgetItem(rows[node], QStringList(nodeName(model, node)));
        rows[node]->setCheckState(0, isTicked ? Qt::Checked : Qt::Unchecked);
        bones_.emplace_back(isTicked ? ticked[node] : prefix + model.boneReference(node), rows[node]);
    }
}

void MaskDialog::addStray(const std::string& name, int row) {
    auto* item = new QTreeWidgetItem(QStringList(qt(name)));
    item->setCheckState(0, Qt::Checked);
    item->setIcon(0, severityIcon(Severity::Warning));
    item->setToolTip(0, plainToolTip(tr("No bone here is called “%1”. Relink it, or untick it.").arg(qt(name))));
    tree_->insertTopLevelItem(row, item);
    strays_.emplace_back(name, item);

    std::vector<std::pair<std::string, QTreeWidgetItem*>> likeliestFirst = bones_;
    std::ranges::stable_sort(likeliestFirst, std::greater(),
                             [&](const auto& bone) { return nameLikeness(name, bone.first); });
    auto* relink = new QComboBox;
    describeControl(relink, tr("Relink %1").arg(qt(name)), tr("Ticks that bone in its place."), helpTopic);
    relink->addItem(tr("Relink to…"));
    for (const auto& [bone, boneItem] : likeliestFirst)
        relink->addItem(qt(bone));
    tree_->setItemWidget(item, 1, relink);
    connect(relink, &QComboBox::activated, this, [this, item, likeliestFirst](int index) {
        if (index == 0)
            return;
        QTreeWidgetItem* bone = likeliestFirst.at(static_cast<std::size_t>(index - 1)).second;
        item->setCheckState(0, Qt::Unchecked);
        bone->setCheckState(0, Qt::Checked);
        tree_->scrollToItem(bone);
    });
}

Names MaskDialog::tickedBones() const {
    Names names;
    for (const auto* rows : {&strays_, &bones_})
        for (const auto& [name, item] : *rows)
            if (item->checkState(0) == Qt::Checked)
                names.push_back(name);
    std::ranges::stable_sort(
        names, {}, [this](const std::string& name) { return std::ranges::find(before_, name) - before_.begin(); });
    return names;
}

} // namespace playset
