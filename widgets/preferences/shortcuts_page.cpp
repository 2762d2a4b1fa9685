#include "widgets/preferences/shortcuts_page.h"

#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/panel_tree.h"
#include "widgets/preferences/navigation.h"

#include <QKeySequenceEdit>
#include <QPushButton>

namespace playset {

namespace {

constexpr const char* topic = "preferences#shortcuts";

QString nameOfAction(ActionId id) {
    return ActionTable::tr(ActionTable::row(id).text).remove("…");
}

} // namespace

ShortcutsPage::ShortcutsPage(Actions& actions)
    : actions_(actions), keymaps_(new QComboBox), search_(searchField(tr("Search commands or keys"), topic)),
      list_(new PanelTree(3, 0)), keys_(new QKeySequenceEdit), warning_(plainLabel()),
      take_(new QPushButton(tr("Take It Over"))), clear_(new QPushButton(tr("Remove"))),
      reset_(new QPushButton(tr("Reset"))) {
    setProperty(helpTopicProperty, topic);
    keymaps_->addItems({"Playset", "Blender", "Maya"});
    describeControl(keymaps_, tr("Keymap"), tr("Whose shortcuts and mouse navigation to start from"),
                    "preferences#keymaps");
    describeControl(list_, tr("Shortcuts"), {}, topic);
    list_->setSelectionMode(QAbstractItemView::SingleSelection);
    list_->setPlaceholder(tr("No command matches."));
    for (const ActionSpec& spec : ActionTable::rows())
        setDimText(new QTreeWidgetItem(list_, {nameOfAction(spec.id)}), 1,
                   ActionTable::menuTitle(spec.menu).remove('&') + "   ");
    warning_->setProperty("severity", "warning");
    warning_->setWordWrap(true);

    auto* top = new QHBoxLayout;
    top->addWidget(plainLabel(tr("Keymap"), true));
    top->addWidget(keymaps_);
    top->addSpacing(12);
    top->addWidget(search_, 1);
    auto* conflict = new QHBoxLayout;
    conflict->addWidget(warning_, 1);
    conflict->addWidget(take_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    QLabel* mouse = plainLabel(Navigation::hint(false), true);
    connect(&actions, &Actions::keymapChanged, mouse, [mouse] { mouse->setText(Navigation::hint(false)); });
    column->addWidget(mouse);
    column->addWidget(list_, 1);
    column->addLayout(buildEditorRow());
    column->addLayout(conflict);

    connect(keymaps_, &QComboBox::activated, this, [this](int index) { chooseKeymap(static_cast<KeymapKind>(index)); });
    connect(search_, &QLineEdit::textChanged, list_, &PanelTree::filter);
    connect(list_, &QTreeWidget::currentItemChanged, this, &ShortcutsPage::refresh);
    connect(list_, &QTreeWidget::itemActivated, keys_, qOverload<>(&QWidget::setFocus));
    refresh();
}

QLayout* ShortcutsPage::buildEditorRow() {
    describeControl(keys_, tr("New shortcut"), tr("Click here, and press the keys for the selected command"), topic);
    keys_->findChild<QLineEdit*>()->setAccessibleName(keys_->accessibleName());
    describeControl(take_, take_->text(), tr("The other command loses these keys"), topic);
    describeControl(clear_, clear_->text(), tr("Leave the command without a shortcut"), topic);
    describeControl(reset_, reset_->text(), tr("Go back to the keymap's own shortcut"), topic);
    for (QPushButton* button : {take_, clear_, reset_})
        button->setAutoDefault(false);
    // A shortcut is one stroke, so there is no need to wait for a second.
    connect(keys_, &QKeySequenceEdit::keySequenceChanged, this, &ShortcutsPage::offerKeys, Qt::QueuedConnection);
    connect(take_, &QPushButton::clicked, this, [this] {
        change(
            [keys = QKeySequence(keys_->keySequence()[0])](Keymap& keymap, ActionId id) { keymap.assign(id, {keys}); });
    });
    connect(clear_, &QPushButton::clicked, this,
            [this] { change([](Keymap& keymap, ActionId id) { keymap.assign(id, {}); }); });
    connect(reset_, &QPushButton::clicked, this,
            [this] { change([](Keymap& keymap, ActionId id) { keymap.reset(id); }); });
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(keys_->accessibleName(), true));
    row->addWidget(keys_, 1);
    row->addWidget(clear_);
    row->addWidget(reset_);
    return row;
}

std::optional<ActionId> ShortcutsPage::selected() const {
    const int row = list_->indexOfTopLevelItem(list_->currentItem());
    return row >= 0 ? std::optional(static_cast<ActionId>(row)) : std::nullopt;
}

void ShortcutsPage::chooseKeymap(KeymapKind kind) {
    const bool mayReplace =
        !Keymap::current().hasChanges() || Dialogs::ask(this, tr("Replace your own shortcuts with this keymap's?"), {},
                                                        {tr("&Replace"), tr("Cancel")}) == 0;
    if (mayReplace) {
        Keymap(kind).save();
        actions_.applyKeymap();
    }
    refresh();
}

void ShortcutsPage::offerKeys() {
    const auto id = selected();
    if (!id || keys_->keySequence().isEmpty())
        return;
    const QKeySequence keys(keys_->keySequence()[0]);
    list_->setFocus();
    // These two have to go on leaving the field, and the dialog.
    if (keys == Qt::Key_Escape || keys == Qt::Key_Tab) {
        refresh();
        return;
    }
    QStringList others;
    for (const ActionId other : Keymap::current().conflicts(*id, keys))
        others << nameOfAction(other);
    if (others.isEmpty()) {
        change([&](Keymap& keymap, ActionId own) { keymap.assign(own, {keys}); });
        return;
    }
    warning_->setText(
        tr("⚠ %1 is the shortcut of “%2”.").arg(keys.toString(QKeySequence::NativeText), others.join(", ")));
    take_->show();
    take_->setFocus();
}

void ShortcutsPage::change(const std::function<void(Keymap&, ActionId)>& alter) {
    Keymap keymap = Keymap::current();
    if (const auto id = selected())
        alter(keymap, *id);
    keymap.save();
    actions_.applyKeymap();
    refresh();
}

void ShortcutsPage::refresh() {
    const Keymap& keymap = Keymap::current();
    keymaps_->setCurrentIndex(static_cast<int>(keymap.kind()));
    for (const ActionSpec& spec : ActionTable::rows()) {
        const QString keys = QKeySequence::listToString(keymap.keysOf(spec.id), QKeySequence::NativeText);
        list_->topLevelItem(static_cast<int>(spec.id))
            ->setText(2, keymap.isChanged(spec.id) ? tr("%1  (changed)").arg(keys) : keys);
    }
    const auto id = selected();
    const QSignalBlocker blocker(keys_);
    keys_->clear();
    keys_->setEnabled(id.has_value());
    clear_->setEnabled(id && !keymap.keysOf(*id).isEmpty());
    reset_->setEnabled(id && keymap.isChanged(*id));
    warning_->clear();
    take_->hide();
}

} // namespace playset
