#include "app/window/main_window.h"

#include "app/window/cutout_flow.h"
#include "app/window/samples.h"
#include "app/window/tab_order.h"
#include "core/workspace/library_edits.h"
#include "widgets/common/controls.h"
#include "widgets/common/focus_ring.h"
#include "widgets/common/icons.h"
#include "widgets/cutout_tab/art_import.h"
#include "widgets/cutout_tab/cutout_tab.h"
#include "widgets/help/context_help.h"
#include "widgets/panels/assets_panel.h"
#include "widgets/panels/event_log.h"
#include "widgets/panels/problems_panel.h"
#include "widgets/panels/welcome_view.h"
#include "widgets/preferences/preferences.h"
#include "widgets/preferences/preferences_dialog.h"
#include "widgets/scene_tab/scene_tab.h"
#include "widgets/source/source_page.h"
#include "widgets/speech/spoken_line.h"
#include "widgets/timeline/transport_bar.h"
#include "widgets/viewport/viewport.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace playset {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr const char* layoutKey = "window/layout";

} // namespace

MainWindow::MainWindow(const std::vector<Path>& files)
    : hasReadAhead_(readAhead(files)), actions_(this), meshVisibility_(workspace_), tabs_(new TabArea(*this)),
      panels_(*this, *this), files_(*this, *tabs_), clips_(*this, *tabs_), libraries_(*this, *tabs_, files_),
      disk_(*this), help_(new ContextHelp(this, actions_[ActionId::Help])) {
    setCentralWidget(tabs_);
    setAcceptDrops(true);
    new FocusRing(this);
    setWindowIcon(icon("playset"));
    setProperty(helpTopicProperty, "window");
    addCommands();
    buildMenus();
    buildStatusBar();
    connectParts();
    actions_.setProviders([this] { return commandProviders(); });

    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray())) {
        constexpr QSize comfortable(1500, 900);
        resize(comfortable.boundedTo(screen()->availableSize()));
        if (size() != comfortable)
            setWindowState(Qt::WindowMaximized);
    }
    restoreState(settings.value(layoutKey).toByteArray());
    disk_.setAutosaveDelay(Preferences::saved().autosaveDelay);
    tabs_->welcome().setRecentFiles(FileFlow::recentFiles());
    refreshAround();
}

MainWindow::~MainWindow() {
    // The widgets use the members, which would otherwise go first.
    qApp->disconnect(this);
    workspace_.disconnect();
    actions_.setProviders({});
    delete tabs_;
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
}

bool MainWindow::readAhead(const std::vector<Path>& files) {
    if (std::error_code error;
        files.empty() || !isModelPath(files.front()) || !std::filesystem::is_regular_file(files.front(), error))
        return false;
    const Path model = canonicalPath(files.front());
    workspace_.open(
        model, [this, model](const Loaded& loaded, ResourceId root) { files_.finishOpening(model, loaded, root); });
    return true;
}

void MainWindow::connectParts() {
    connect(&workspace_, &Workspace::changed, this, [this] {
        tabs_->refresh();
        refreshAround();
    });
    connect(&workspace_, &Workspace::selectionChanged, tabs_, &TabArea::refresh);
    connect(&workspace_, &Workspace::motionChecked, tabs_, &TabArea::refresh);
    connect(&workspace_, &Workspace::travelled, tabs_, &TabArea::open);
    connect(&meshVisibility_, &MeshVisibility::changed, tabs_, &TabArea::refresh);
    connect(tabs_, &TabArea::activeChanged, this, &MainWindow::refreshAround);
    connect(qApp, &QApplication::focusChanged, this, [this] { actions_.refresh(); });
    connect(&files_, &FileFlow::attempted, this, &MainWindow::showAttempt);
    connect(&clips_, &ClipFlow::attempted, this, &MainWindow::showAttempt);
    connect(&libraries_, &LibraryFlow::attempted, this, &MainWindow::showAttempt);
    // Later, so that a drop has ended before the question is asked.
    connect(
        &files_, &FileFlow::importRequested, this, [this](const QString& path) { clips_.importRiganim(toPath(path)); },
        Qt::QueuedConnection);
    connect(&files_, &FileFlow::recentFilesChanged, this,
            [this] { tabs_->welcome().setRecentFiles(FileFlow::recentFiles()); });
    connect(&tabs_->welcome(), &WelcomeView::fileChosen, this,
            [this](const QString& path) { files_.open(toPath(path)); });
    connect(&tabs_->welcome(), &WelcomeView::sampleChosen, this,
            [this](const QString& name) { files_.open(sampleToOpen(name.toStdString())); });
    connect(&tabs_->welcome(), &WelcomeView::tutorialChosen, this, &MainWindow::showHelp);
    connect(&panels_.assets(), &AssetsPanel::useChosen, this, [this](const AssetUse& use) {
        tabs_->showSource(false);
        tabs_->open(use.resource);
        if (!use.pointer.empty())
            tabs_->active()->reveal(use.pointer);
    });
    connect(&panels_.problems(), &ProblemsPanel::chosen, this, &MainWindow::reveal);
    connect(&panels_.assets(), &AssetsPanel::placeRequested, this, [this](const AssetEntry& asset) {
        tabs_->open(files_.ensureScene());
        if (const auto* scene = qobject_cast<SceneTab*>(tabs_->active()))
            scene->dropAsset(asset, std::nullopt, scene->freePosition());
    });
    connect(&actions_, &Actions::settingChanged, this, [this](ActionId id) {
        if (id == ActionId::LightTheme)
            applyTheme(actions_.isOn(id));
    });
}

std::vector<const Commands*> MainWindow::commandProviders() const {
    std::vector<const Commands*> providers;
    // Not hasFocus(), which is false while a menu is open.
    if (focusWidget() == &panels_.assets())
        providers.push_back(&panels_.assets().commands());
    if (tabs_->showsSource())
        providers.push_back(&tabs_->sourcePage().commands());
    if (const Tab* tab = tabs_->active(); tab != nullptr && workspace_.project().resource(tab->id()) != nullptr)
        providers.insert(providers.end(),
                         {&tab->commands(), &tabs_->viewport().commands(), &panels_.transport().commands()});
    providers.push_back(&commands_);
    return providers;
}

void MainWindow::refreshAround() {
    const Project& project = workspace_.project();
    panels_.follow(tabs_->active());
    panels_.assets().refresh();
    Diagnostics diagnostics = attempt_;
    append(diagnostics, tabs_->sourcePage().draftDiagnostics());
    for (const ResourceId id : tabs_->openIds())
        append(diagnostics, workspace_.preparation(id).diagnostics);
    append(diagnostics, artChecker_.check(project, tabs_->activeId()));
    panels_.showDiagnostics(project, std::move(diagnostics));

    const History& history = workspace_.history();
    actions_[ActionId::Undo]->setText(
        history.canUndo() ? tr("Undo %1").arg(plainMenuText(history.entries()[history.position() - 1].label))
                          : tr("Undo"));
    actions_[ActionId::Redo]->setText(
        history.canRedo() ? tr("Redo %1").arg(plainMenuText(history.entries()[history.position()].label)) : tr("Redo"));
    const ResourceId active = tabs_->activeId();
    setWindowTitle(
        project.resource(active) != nullptr
            ? tr("%1 — Playset").arg(resourceName(project, active) + (workspace_.isDirty(active) ? " ●" : ""))
            : QString("Playset"));
    actions_.refresh();
}

void MainWindow::showAttempt(const Diagnostics& diagnostics) {
    attempt_ = diagnostics;
    refreshAround();
    if (hasErrors(attempt_))
        panels_.raiseProblems();
}

void MainWindow::reveal(const Diagnostic& diagnostic) {
    const Project& project = workspace_.project();
    if (project.resource(diagnostic.resource) == nullptr) {
        say(qt(describe(diagnostic, translateCore)));
        return;
    }
    tabs_->open(diagnostic.resource);
    const std::string definition = project.definitionPointer(diagnostic.resource);
    if (!tabs_->showsSource() && pointerIsWithin(diagnostic.pointer, definition) &&
        tabs_->active()->reveal(diagnostic.pointer.substr(definition.size())))
        return;
    tabs_->showSource(true);
    tabs_->sourcePage().reveal(diagnostic.pointer);
}

void MainWindow::start(const std::vector<Path>& files) {
    if (tabs_->active() == nullptr)
        tabs_->welcome().setFocus();
    for (const ResourceId root : disk_.offerRecovery())
        tabs_->open(root);
    if (files.empty() && Preferences::saved().reopensWorkspace)
        files_.reopenWorkspace();
    // A folder of clips is opened as if it had been dropped.
    for (const Path& path : std::span(files).subspan(std::exchange(hasReadAhead_, false) ? 1 : 0))
        if (std::error_code error;
            !std::filesystem::is_directory(path, error) || !libraries_.takeDropped({path}, false).empty())
            files_.open(path);
}

void MainWindow::loadAsset(const Path& path, std::function<void(const AssetEntry&)> loaded) {
    files_.loadAsset(path, std::move(loaded));
}

void MainWindow::createSet(const AssetLocation& model) {
    const auto loaded = modelAt(workspace_, model);
    if (!loaded || loaded->clips.empty()) {
        say(tr("“%1” has no clips, so there is nothing to make a set of.").arg(modelName(workspace_.project(), model)));
        return;
    }
    const ResourceId id = newResourceId();
    Diagnostics leftOut;
    workspace_.edit(tr("New Animation Set"), id, [&](const Project& project, Selection& selection) {
        selection.items = {0};
        return newSetFile(project, id, model, *loaded,
                          Reporter(leftOut, baseModelPath(project, model).value_or(Path())));
    });
    tabs_->showSource(false);
    tabs_->open(id);
    showAttempt(leftOut);
    if (!leftOut.empty())
        say(qt(leftOut.front().message));
}

void MainWindow::say(const QString& message) {
    statusBar()->showMessage(message, 12'000);
}

void MainWindow::log(const LoggedEvent& event) {
    panels_.eventLog().add(event);
}

void MainWindow::showHelp(const QString& topic) {
    help_->showTopic(topic);
}

void MainWindow::showPreferences() {
    PreferencesDialog dialog(actions_, this);
    connect(&dialog, &PreferencesDialog::changed, this,
            [this] { disk_.setAutosaveDelay(Preferences::saved().autosaveDelay); });
    dialog.exec();
    // Hints name shortcuts.
    tabs_->refresh();
}

bool MainWindow::focusNextPrevChild(bool next) {
    QWidget* control = neighbourInTabOrder(*this, focusWidget(), next);
    if (control != nullptr)
        control->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return control != nullptr;
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowActivate)
        disk_.checkFiles();
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // Leaving the field commits what is being typed, so that it is asked about.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    event->setAccepted(files_.confirmQuit());
    if (!event->isAccepted())
        return;
    files_.rememberWorkspace();
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(layoutKey, saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // A line is for the cutout that is open, wherever it falls.
    if (workspace_.project().get<Cutout>(tabs_->activeId()) != nullptr &&
        SpokenLine::accepts(droppedFiles(*event->mimeData()))) {
        tabs_->active()->view().drop({}, *event->mimeData());
        return;
    }
    const QWidget* target = childAt(event->position().toPoint());
    const bool isOnOutliner = tabs_->active() != nullptr && tabs_->active()->outliner().isAncestorOf(target);
    // Drawings that come together make one character.
    std::vector<Path> art;
    for (const Path& path : libraries_.takeDropped(droppedFiles(*event->mimeData()), isOnOutliner)) {
        if (ArtImport::isArt(path))
            art.push_back(path);
        else
            files_.open(path);
    }
    const auto* cutout = qobject_cast<CutoutTab*>(tabs_->active());
    if (cutout != nullptr && (isOnOutliner || cutout->inspector().isAncestorOf(target)))
        QTimer::singleShot(0, cutout, [cutout, art] { cutout->importArt(art); });
    else if (!art.empty())
        CutoutFlow::createFromArt(*this, files_, art);
}

} // namespace playset
