#include "widgets/cutout_tab/art_dialog.h"

#include "widgets/common/controls.h"
#include "widgets/common/panel_tree.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>

namespace playset {

namespace {

/// Of the columns after the first.
constexpr std::array members{&PlannedArt::slot, &PlannedArt::attachment, &PlannedArt::swapSet, &PlannedArt::swapKey};

} // namespace

ArtDialog::ArtDialog(QWidget* parent, const QString& title, const QString& notes, std::vector<PlannedArt> proposal,
                     const std::vector<QIcon>& pictures)
    : QDialog(parent), proposal_(std::move(proposal)), list_(new PanelTree(members.size() + 1)), fault_(plainLabel()) {
    constexpr const char* topic = "cutouts#adding-art";
    setWindowTitle(title);
    setProperty(helpTopicProperty, topic);
    resize(720, 560);
    describeControl(list_, tr("Proposed parts"), tr("Double-click a name to change it. Untick what to leave out."),
                    topic);
    list_->setHeaderHidden(false);
    list_->setHeaderLabels({tr("Drawing"), tr("Slot"), tr("Attachment"), tr("Swap set"), tr("Key")});
    list_->header()->setSectionResizeMode(QHeaderView::Interactive);
    list_->header()->setDefaultSectionSize(112);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->setIconSize({28, 28});
    list_->setStyleSheet("QTreeView::item { height: 32px; }");
    for (std::size_t i = 0; i < proposal_.size(); ++i) {
        auto* item = new QTreeWidgetItem(list_, {qt(proposal_[i].name)});
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setCheckState(0, Qt::Checked);
        item->setIcon(0, pictures[i]);
        for (std::size_t column = 0; column < members.size(); ++column)
            item->setText(static_cast<int>(column) + 1, qt(proposal_[i].*members.at(column)));
    }
    QLabel* explanation = plainLabel(
        tr("Drawings that share a slot take each other's place. Double-click a name to change it.") + '\n' + notes,
        true);
    explanation->setWordWrap(true);
    fault_->setProperty("severity", "error");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(tr("Add"), QDialogButtonBox::AcceptRole);
    describeControl(accept_, accept_->text(), tr("Use the ticked drawings"), topic);
    auto* column = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{explanation, list_, fault_, buttons})
        column->addWidget(widget);

    connect(list_, &QTreeWidget::itemDoubleClicked, this,
            [this](QTreeWidgetItem* item, int clicked) { list_->editItem(item, std::max(clicked, 1)); });
    connect(list_, &QTreeWidget::itemChanged, this, &ArtDialog::check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
}

std::map<std::size_t, PlannedArt> ArtDialog::ticked() const {
    std::map<std::size_t, PlannedArt> plan;
    for (std::size_t i = 0; i < proposal_.size(); ++i) {
        const QTreeWidgetItem* item = list_->topLevelItem(static_cast<int>(i));
        if (item->checkState(0) != Qt::Checked)
            continue;
        PlannedArt& drawing = plan[i] = proposal_[i];
        for (std::size_t column = 0; column < members.size(); ++column)
            drawing.*members.at(column) = item->text(static_cast<int>(column) + 1).trimmed().toStdString();
    }
    return plan;
}

void ArtDialog::check() {
    std::vector<PlannedArt> plan;
    for (const auto& [place, drawing] : ticked())
        plan.push_back(drawing);
    const auto fault = faultOfPlan(plan);
    fault_->setText(fault ? qt(*fault) : QString());
    fault_->setVisible(fault.has_value());
    accept_->setEnabled(!fault);
}

} // namespace playset
