#include "app/window/tab_area.h"

#include "widgets/actions/keymap.h"
#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/panels/welcome_view.h"
#include "widgets/source/source_page.h"
#include "widgets/viewport/viewport.h"

#include <QDragEnterEvent>
#include <QStackedWidget>

namespace playset {
namespace {

void addTools(QHBoxLayout* row, const Actions& actions, const Actions::Groups& groups) {
    for (const auto& group : groups) {
        for (const ActionId id : group) {
            QToolButton* button =
                actionButton(actions[id], id == ActionId::PlayClip || id == ActionId::Stop || id == ActionId::AutoKey);
            button->setProperty("recording", id == ActionId::AutoKey);
            row->addWidget(button);
        }
        row->addSpacing(8);
    }
}

} // namespace

TabArea::TabArea(Editor& editor)
    : editor_(editor), bar_(new QTabBar), pageSwitch_(segmentedSwitch({tr("Design"), tr("Source")})),
      tabTools_(new QWidget), viewTools_(new QWidget), header_(buildHeader()), pages_(new QStackedWidget),
      welcome_(new WelcomeView(editor.actions())), viewport_(new Viewport(editor.actions())),
      source_(new SourcePage(editor)) {
    describeControl(bar_, tr("Tabs"), {}, "window#tabs");
    bar_->setTabsClosable(true);
    bar_->setMovable(true);
    bar_->setExpanding(false);
    bar_->setElideMode(Qt::ElideNone);
    bar_->setFocusPolicy(Qt::TabFocus);
    bar_->setAcceptDrops(true);
    bar_->setChangeCurrentOnDrag(true);
    bar_->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    bar_->setContextMenuPolicy(Qt::CustomContextMenu);
    bar_->installEventFilter(this);
    source_->setProperty("panel", true);
    source_->setAttribute(Qt::WA_StyledBackground);
    for (QWidget* page : std::initializer_list<QWidget*>{welcome_, viewport_, source_})
        pages_->addWidget(page);
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(bar_);
    column->addWidget(header_);
    column->addWidget(pages_, 1);

    connect(bar_, &QTabBar::currentChanged, this, &TabArea::activateCurrent);
    connect(bar_, &QTabBar::tabCloseRequested, this, [this](int index) { Q_EMIT closeRequested(idAt(index)); });
    connect(bar_, &QWidget::customContextMenuRequested, this, [this](const QPoint& position) {
        using enum ActionId;
        bar_->setCurrentIndex(bar_->tabAt(position));
        editor_.actions().popUp(bar_->mapToGlobal(position), {{Save, SaveAs}, {Embed, SaveAsFile}, {CloseTab}});
    });
    // Later, since a click ticks the action before its command has run.
    connect(editor.actions()[ActionId::StageView], &QAction::toggled, this, &TabArea::showViewTools,
            Qt::QueuedConnection);
    connect(pageSwitch_, &QTabBar::currentChanged, this, &TabArea::showPage);
    connect(pageSwitch_, &QTabBar::currentChanged, this, &TabArea::activeChanged);
    // There is nothing to pose by until the bones show, so the tabs that pose have a Skeleton setting of their own.
    connect(this, &TabArea::activeChanged, this, [this, wasPosing = false, otherSetting = true]() mutable {
        const Project& project = editor_.workspace().project();
        const bool isPosing = project.get<RigClip>(activeId()) != nullptr || project.get<Cutout>(activeId()) != nullptr;
        QAction* skeleton = editor_.actions()[ActionId::ShowSkeleton];
        if (std::exchange(wasPosing, isPosing) == isPosing)
            return;
        // Not by triggering it, which would save it as the user's choice.
        skeleton->setChecked(std::exchange(otherSetting, skeleton->isChecked()));
    });
    showPage();
}

QWidget* TabArea::buildHeader() {
    using enum ActionId;
    const Actions& actions = editor_.actions();
    tabTools_->setLayout(toolRow(0));
    QHBoxLayout* viewRow = toolRow(0);
    viewTools_->setLayout(viewRow);
    addTools(viewRow, actions, {{ShowSkeleton, XRay, DeformingOnly}, {ShowGrid, Follow, ActionId::Frame}});
    auto* views = new QToolButton;
    views->setIcon(icon("view"));
    views->setPopupMode(QToolButton::InstantPopup);
    views->setFocusPolicy(Qt::TabFocus);
    describeControl(views, tr("Views"), tr("Perspective, front, side or top"), "viewport#views");
    views->setMenu(new QMenu(views));
    for (const ActionId id : {ViewPerspective, ViewFront, ViewSide, ViewTop})
        views->menu()->addAction(actions[id]);
    viewRow->insertWidget(viewRow->count() - 1, views);
    describeControl(pageSwitch_, tr("Design or Source"),
                    tr("Edit with controls, or as text (%1)").arg(shortcutText(ActionId::SourcePage)),
                    "files#the-source-page");

    QWidget* header = newPanel();
    QHBoxLayout* row = toolRow(4);
    header->setLayout(row);
    row->addWidget(tabTools_);
    row->addStretch();
    row->addWidget(viewTools_);
    row->addWidget(pageSwitch_);
    return header;
}

ResourceId TabArea::idAt(int index) const {
    return ResourceId{bar_->tabData(index).toULongLong()};
}

int TabArea::indexOf(ResourceId id) const {
    for (int index = 0; index < bar_->count(); ++index)
        if (idAt(index) == id)
            return index;
    return -1;
}

std::vector<ResourceId> TabArea::openIds() const {
    std::vector<ResourceId> ids;
    ids.reserve(tabs_.size());
    for (int index = 0; index < bar_->count(); ++index)
        ids.push_back(idAt(index));
    return ids;
}

ResourceId TabArea::homeScene() const {
    const auto isOpenScene = [this](ResourceId id) {
        return tabs_.contains(id) && editor_.workspace().project().get<Scene>(id) != nullptr;
    };
    if (isOpenScene(lastScene_))
        return lastScene_;
    const std::vector<ResourceId> ids = openIds();
    const auto first = std::ranges::find_if(ids, isOpenScene);
    return first != ids.end() ? *first : ResourceId::None;
}

void TabArea::open(ResourceId id) {
    if (editor_.workspace().project().resource(id) == nullptr)
        return;
    {
        const QSignalBlocker blocker(bar_);
        if (!tabs_.contains(id)) {
            tabs_[id] = Tab::create(editor_, id);
            bar_->setTabData(bar_->addTab({}), static_cast<qulonglong>(id));
        }
        bar_->setCurrentIndex(indexOf(id));
    }
    activateCurrent();
}

void TabArea::close(ResourceId id) {
    auto entry = tabs_.extract(id);
    if (!entry)
        return;
    entry.mapped()->timeline().pause();
    {
        const QSignalBlocker blocker(bar_);
        bar_->removeTab(indexOf(id));
    }
    activateCurrent();
    // One of its own controls may be what has asked for this.
    entry.mapped()->setParent(this);
    entry.mapped().release()->deleteLater();
}

void TabArea::activateCurrent() {
    const auto current = tabs_.find(idAt(bar_->currentIndex()));
    Tab* previous = std::exchange(active_, current != tabs_.end() ? current->second.get() : nullptr);
    showTitles();
    if (previous == active_) {
        Q_EMIT activeChanged();
        return;
    }
    if (previous != nullptr)
        previous->timeline().pause();
    if (editor_.workspace().project().get<Scene>(activeId()) != nullptr)
        lastScene_ = activeId();
    if (active_ != nullptr)
        active_->refresh();
    viewport_->setContent(active_ != nullptr ? &active_->view() : nullptr);
    showTools();
    showPage();
    Q_EMIT activeChanged();
    // A drag that a shortcut has left behind in the other tab will never see its release.
    editor_.workspace().cancelGesture();
}

void TabArea::activateNeighbour(int offset) {
    bar_->setCurrentIndex((bar_->currentIndex() + offset + bar_->count()) % bar_->count());
}

void TabArea::refresh() {
    std::vector<ResourceId> gone = openIds();
    std::erase_if(gone, [this](ResourceId id) { return editor_.workspace().project().resource(id) != nullptr; });
    // The active one last, so that the tab that takes its place is one that stays.
    std::ranges::stable_partition(gone, [this](ResourceId id) { return id != activeId(); });
    for (const ResourceId id : gone)
        close(id);
    if (active_ != nullptr)
        active_->refresh();
    showTools();
    showTitles();
}

void TabArea::showTitles() {
    const Workspace& workspace = editor_.workspace();
    const Project& project = workspace.project();
    bar_->setVisible(bar_->count() > 0);
    for (int index = 0; index < bar_->count(); ++index) {
        const ResourceId id = idAt(index);
        if (project.resource(id) == nullptr)
            continue;
        const QString name = resourceName(project, id);
        const QString title = plainMenuText(project.isEmbedded(id) ? tr("%1 (embedded)").arg(name) : name) +
                              (workspace.isDirty(id) ? " ●" : "");
        if (title != bar_->tabText(index)) {
            bar_->setTabText(index, title);
            bar_->setTabIcon(index, icon(resourceIconName(*project.resource(id))));
        }
        bar_->setTabToolTip(index, plainToolTip(describeScope(project, id)));
    }
}

void TabArea::showViewTools() {
    const bool isFlat = active_ != nullptr && active_->view().isFlat();
    const bool isCutout = editor_.workspace().project().get<Cutout>(activeId()) != nullptr;
    for (QToolButton* button : viewTools_->findChildren<QToolButton*>()) {
        const QAction* action = button->defaultAction();
        const auto isFor = [&](ActionId id) { return action == editor_.actions()[id]; };
        button->setVisible(!isFlat || (isCutout && isFor(ActionId::ShowSkeleton)) || isFor(ActionId::ShowGrid) ||
                           isFor(ActionId::Frame));
    }
}

void TabArea::showTools() {
    showViewTools();
    // A tab's tools may change with its mode.
    const Actions::Groups groups = active_ != nullptr ? active_->view().tools() : Actions::Groups();
    QVariantList ids;
    for (const auto& group : groups)
        for (const ActionId id : group)
            ids.append(static_cast<int>(id));
    if (tabTools_->property("tools").toList() == ids)
        return;
    tabTools_->setProperty("tools", ids);
    auto* row = static_cast<QHBoxLayout*>(tabTools_->layout());
    while (const QLayoutItem* item = row->takeAt(0)) {
        // One of these buttons may be what has brought the change about.
        if (QWidget* button = item->widget()) {
            button->hide();
            button->deleteLater();
        }
        delete item;
    }
    addTools(row, editor_.actions(), groups);
}

bool TabArea::showsSource() const {
    return active_ != nullptr && pageSwitch_->currentIndex() == 1;
}

void TabArea::showSource(bool shown) {
    pageSwitch_->setCurrentIndex(shown ? 1 : 0);
}

void TabArea::showPage() {
    QWidget* design = active_ != nullptr ? static_cast<QWidget*>(viewport_) : welcome_;
    header_->setVisible(active_ != nullptr);
    bar_->setVisible(active_ != nullptr);
    tabTools_->setVisible(!showsSource());
    viewTools_->setVisible(!showsSource());
    pages_->setCurrentWidget(showsSource() ? source_ : design);
    // A stack is as large as its largest page, shown or not, which a small screen cannot spare.
    const auto policy = active_ != nullptr ? QSizePolicy::Ignored : QSizePolicy::Preferred;
    welcome_->setSizePolicy(policy, policy);
    source_->setResource(showsSource() ? activeId() : ResourceId::None);
    pages_->currentWidget()->setFocus();
    editor_.actions().refresh();
}

bool TabArea::eventFilter(QObject* watched, QEvent* event) {
    // Hovering an asset over a tab opens the tab, which Qt does only once the drag has been accepted.
    if (event->type() == QEvent::DragEnter && static_cast<QDragEnterEvent*>(event)->source() != nullptr)
        event->accept();
    if (event->type() == QEvent::MouseButtonRelease) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if (const int index = bar_->tabAt(mouse->pos()); mouse->button() == Qt::MiddleButton && index >= 0)
            Q_EMIT closeRequested(idAt(index));
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace playset
