#include "app/window/export_flow.h"
#include "app/window/main_window.h"
#include "app/window/pack_flow.h"
#include "widgets/actions/command_palette.h"

#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/icons.h"
#include "widgets/help/context_help.h"
#include "widgets/preferences/navigation.h"

#include <QMenuBar>
#include <QProgressBar>
#include <QStatusBar>

namespace playset {

void MainWindow::addCommands() {
    using enum ActionId;
    files_.addCommands(commands_);
    disk_.addCommands(commands_, [this] { return tabs_->activeId(); });
    const auto hasTab = [this] { return tabs_->active() != nullptr; };
    const auto hasTabs = [this] { return tabs_->openIds().size() > 1; };
    auto* exports = new ExportFlow(*this, *tabs_, panels_.assets());
    exports->addCommands(commands_);
    connect(exports, &ExportFlow::attempted, this, &MainWindow::showAttempt);
    // Later, so that loading has ended before the question is asked.
    connect(&files_, &FileFlow::modelOpened, exports, &ExportFlow::offerSet, Qt::QueuedConnection);
    commands_[Pack] = {[this] { showAttempt(PackFlow::run(*this, tabs_->activeId())); }, hasTab};
    commands_[ImportRiganim] = {[this] { clips_.importRiganim(std::nullopt); }};
    commands_[NewLibrary] = {[this] { libraries_.create(std::nullopt); }};
    commands_[Quit] = {[this] { close(); }};
    commands_[Undo] = {[this] { workspace_.undo(); },
                       [this] { return workspace_.history().canUndo() && !workspace_.hasGesture(); }};
    commands_[Redo] = {[this] { workspace_.redo(); },
                       [this] { return workspace_.history().canRedo() && !workspace_.hasGesture(); }};
    commands_[FindCommand] = {[this] { (new CommandPalette(actions_, this))->show(); }};
    commands_[ActionId::SourcePage] = {[this] { tabs_->showSource(!tabs_->showsSource()); }, hasTab,
                                       [this] { return tabs_->showsSource(); }};
    commands_[NextTab] = {[this] { tabs_->activateNeighbour(1); }, hasTabs};
    commands_[PreviousTab] = {[this] { tabs_->activateNeighbour(-1); }, hasTabs};
    commands_[ActionId::Preferences] = {[this] { showPreferences(); }};
    commands_[NextPanel] = {[this] {
        if (QWidget* control = panels_.nextControl())
            actions_.focusByKeyboard(control);
    }};
    commands_[ResetLayout] = {[this] { panels_.resetLayout(); }};
    commands_[Help] = {[this] { showHelp(help_->topicAtHand()); }};
    commands_[Manual] = {[this] { showHelp("index"); }};
    commands_[Shortcuts] = {[this] { showHelp("shortcuts"); }};
    commands_[About] = {[this] {
        if (Dialogs::ask(this, tr("Playset %1").arg(QCoreApplication::applicationVersion()),
                         tr("An animation editor for game characters.\nBuilt with Qt %1.").arg(qVersion()),
                         {tr("Licence and Notices"), tr("Close")}) == 0)
            showHelp("licences");
    }};
}

void MainWindow::buildMenus() {
    auto* recent = new QMenu(tr("Open Recent"), this);
    recent->menuAction()->setProperty(helpTopicProperty, "files#opening");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : FileFlow::recentFiles())
            recent->addAction(plainMenuText(path), this, [this, path] { files_.open(toPath(path)); });
        recent->addSeparator();
        recent->addAction(tr("Clear List"), this, [this] { files_.clearRecentFiles(); })
            ->setEnabled(!FileFlow::recentFiles().isEmpty());
    });

    std::map<MenuId, QMenu*> menus;
    for (const ActionSpec& spec : ActionTable::rows()) {
        QMenu*& menu = menus[spec.menu];
        if (menu == nullptr) {
            menu = menuBar()->addMenu(ActionTable::menuTitle(spec.menu));
            connect(menu, &QMenu::aboutToShow, &actions_, &Actions::refresh);
        }
        if (spec.id == ActionId::ResetLayout)
            menu->addMenu(tr("Panels"))->addActions(panels_.toggles());
        menu->addAction(actions_[spec.id]);
        if (spec.id == ActionId::Open)
            menu->addMenu(recent);
        if (spec.endsGroup)
            menu->addSeparator();
    }

    // Qt would do neither, where a menu's Alt+letter is also a command's shortcut.
    const auto yieldMnemonics = [this, menus] {
        for (const auto& [id, menu] : menus) {
            QString title = ActionTable::menuTitle(id);
            const bool isTaken = std::ranges::any_of(ActionTable::rows(), [&](const ActionSpec& spec) {
                return actions_[spec.id]->shortcuts().contains(QKeySequence::mnemonic(title));
            });
            menu->setTitle(isTaken ? title.remove('&') : title);
        }
    };
    yieldMnemonics();
    connect(&actions_, &Actions::keymapChanged, this, yieldMnemonics);

    QAction* find = actions_[ActionId::FindCommand];
    auto* palette = new QToolButton;
    palette->setIcon(icon("search"));
    const auto showKeys = [=, this] {
        palette->setText(tr("Find a command   %1").arg(find->shortcut().toString(QKeySequence::NativeText)));
        // The bar measures its corner only when it is given one.
        menuBar()->setCornerWidget(palette);
    };
    connect(&actions_, &Actions::keymapChanged, palette, showKeys);
    palette->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    palette->setFocusPolicy(Qt::NoFocus);
    palette->setProperty("dim", true);
    describeControl(palette, find->text(), find->toolTip(), find->property(helpTopicProperty).toString());
    connect(palette, &QToolButton::clicked, find, &QAction::trigger);
    showKeys();
}

void MainWindow::buildStatusBar() {
    QLabel* hint = plainLabel({}, true);
    const auto showHint = [hint, this] {
        const bool isFlat = tabs_->active() != nullptr && tabs_->active()->view().isFlat();
        hint->setText(tabs_->active() != nullptr ? Navigation::hint(isFlat) + "  " : QString());
    };
    showHint();
    connect(tabs_, &TabArea::activeChanged, hint, showHint);
    connect(&actions_, &Actions::keymapChanged, hint, showHint);
    connect(actions_[ActionId::StageView], &QAction::toggled, tabs_, showHint);
    QLabel* loadingName = plainLabel();
    auto* progress = new QProgressBar;
    progress->setRange(0, 0);
    progress->setFixedWidth(120);
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    describeControl(cancel, cancel->text(), tr("Stop loading"), "files#opening");
    auto* loading = new QWidget;
    QHBoxLayout* row = toolRow(0);
    row->setSpacing(8);
    loading->setLayout(row);
    for (QWidget* widget : std::initializer_list<QWidget*>{loadingName, progress, cancel})
        row->addWidget(widget);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setFixedHeight(std::max(cancel->sizeHint().height(), 24));
    statusBar()->addPermanentWidget(hint);
    statusBar()->addPermanentWidget(loading);

    BackgroundLoader& loader = workspace_.loader();
    connect(cancel, &QToolButton::clicked, &loader, &BackgroundLoader::cancelAll);
    connect(statusBar(), &QStatusBar::messageChanged, hint,
            [hint](const QString& message) { hint->setVisible(message.isEmpty()); });
    const auto showPending = [=, &loader] {
        const std::vector<Path> pending = loader.pendingPaths();
        loading->setVisible(!pending.empty());
        if (!pending.empty())
            loadingName->setText(tr("Loading %1…").arg(qt(pending.front().filename())));
    };
    connect(&loader, &BackgroundLoader::pendingChanged, loading, showPending);
    showPending();
}

} // namespace playset
