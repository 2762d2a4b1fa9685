#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/panels/assets_panel.h"

#include <QActionGroup>
#include <QBuffer>
#include <QScopedValueRollback>

namespace playset {

namespace {

constexpr std::size_t mostUses = 50;
constexpr int thumbnailPixels = 26;
constexpr int pictureRole = Qt::UserRole + 1;

/// With the kind's icon in its corner, since a model and its sets look alike.
QIcon badged(const QImage& picture, const QIcon& kind) {
    QPixmap tile(QSize(thumbnailPixels, thumbnailPixels) * 2);
    tile.setDevicePixelRatio(2);
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x6b7482));
    const QRectF whole(0, 1, thumbnailPixels, thumbnailPixels - 2);
    painter.drawRoundedRect(whole, 3, 3);
    QRectF place({}, QSizeF(picture.size()).scaled(whole.size() - QSizeF(2, 2), Qt::KeepAspectRatio));
    place.moveCenter(whole.center());
    painter.drawImage(place,
                      picture.scaled((place.size() * 2).toSize(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
    if (!kind.isNull()) {
        const QRect corner(thumbnailPixels - 12, thumbnailPixels - 13, 12, 12);
        painter.setBrush(theme().panel);
        painter.drawRoundedRect(corner, 2, 2);
        kind.paint(&painter, corner);
    }
    painter.end();
    return tile;
}

QString pictureTag(const QImage& picture) {
    QBuffer png;
    png.open(QIODevice::WriteOnly);
    picture.save(&png, "png");
    return "<img src='data:image/png;base64," + png.data().toBase64() + "'><br>";
}

} // namespace

QWidget* AssetsPanel::withFilters() {
    setTextElideMode(Qt::ElideMiddle);
    setIconSize({thumbnailPixels, thumbnailPixels});
    setUniformRowHeights(false);
    setRootIsDecorated(true);
    setExpandsOnDoubleClick(false);
    setStyleSheet(QString("QTreeView::item { height: %1px; }").arg(thumbnailPixels + 1));
    connect(&thumbnails_, &AssetThumbnails::ready, this, &AssetsPanel::refresh);
    QLineEdit* search = searchField(tr("Search assets"), "window#assets");
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        search_ = text;
        applyFilters();
    });
    auto* button = new QToolButton;
    button->setIcon(icon("filter"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMenu(new QMenu(button));
    describeControl(button, tr("Filter assets"), tr("Show only some kinds of asset"), "window#assets");
    auto* group = new QActionGroup(button);
    const auto offer = [=, this](const QString& text, const std::function<bool(std::size_t)>& admits) {
        QAction* action = button->menu()->addAction(text, this, [=, this] {
            admits_ = admits;
            button->setText(text);
            button->setToolButtonStyle(admits ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
            applyFilters();
        });
        action->setCheckable(true);
        action->setChecked(!admits);
        group->addAction(action);
    };
    offer(tr("All"), {});
    for (const auto& name : enumNames(AssetKind::Model))
        offer(qt(name.label), [this, kind = name.value](std::size_t row) { return entries_[row].kind == kind; });
    offer(tr("Library"), [this](std::size_t row) {
        const Project& project = editor_.workspace().project();
        return project.get<ClipLibrary>(project.resourceOf(entries_[row])) != nullptr;
    });
    button->menu()->addSeparator();
    offer(tr("Unused"), [this](std::size_t row) { return uses_[row].empty(); });
    offer(tr("Missing"), [this](std::size_t row) { return isBroken(entries_[row]); });
    QHBoxLayout* row = toolRow(6);
    row->addWidget(search, 1);
    row->addWidget(button);
    QWidget* panel = newPanel();
    QVBoxLayout* column = tightColumn(panel);
    column->addLayout(row);
    column->addWidget(this, 1);
    return panel;
}

void AssetsPanel::applyFilters() {
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        QTreeWidgetItem* item = topLevelItem(static_cast<int>(i));
        if (const bool shown = matchesFilter(item->text(0), search_) && (!admits_ || admits_(i));
            shown == item->isHidden())
            item->setHidden(!shown);
    }
}

bool AssetsPanel::isBroken(const AssetEntry& entry) const {
    const Project& project = editor_.workspace().project();
    const Loaded* loaded = project.loadedFor(entry);
    return project.resourceOf(entry) == ResourceId::None &&
           (loaded != nullptr ? loaded->failed() : !std::holds_alternative<Path>(entry.location));
}

QImage AssetsPanel::thumbnailOf(const AssetEntry& entry) {
    Workspace& workspace = editor_.workspace();
    AssetThumbnails::Subject subject;
    if (const ResourceId id = workspace.project().resourceOf(entry); id != ResourceId::None) {
        const Preparation& prepared = workspace.preparation(id);
        subject.preparation = {.scene = prepared.scene, .model = prepared.model, .cutout = prepared.cutout};
    } else if (const Loaded* loaded = workspace.project().loadedFor(entry)) {
        subject = {loaded->art, {.model = loaded->model}};
    }
    return thumbnails_.pictureOf(subject);
}

void AssetsPanel::showRow(QTreeWidgetItem* item, const AssetEntry& entry, bool listed) {
    const Project& project = editor_.workspace().project();
    const ResourceId id = project.resourceOf(entry);
    const Loaded* loaded = project.loadedFor(entry);
    const Path* path = std::get_if<Path>(&entry.location);
    QString detail = listed ? tr("file") : tr("not in scene");
    if (isBroken(entry))
        detail = loaded != nullptr && loaded->actual.empty() ? tr("missing") : tr("unreadable");
    else if (project.isEmbedded(id))
        detail = tr("embedded");
    else if (listed && id != ResourceId::None && project.pathOf(id).empty())
        detail = tr("not saved");
    else if (loaded != nullptr && loaded->model)
        detail = tr("%n clip(s)", nullptr, static_cast<int>(loaded->model->clips.size()));
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled |
                   (listed ? Qt::ItemIsEditable : Qt::NoItemFlags));
    const QString name = listed ? qt(entry.alias) : resourceName(project, id);
    const bool isSameAsset = item->text(0) == name;
    item->setText(0, name);
    setDimText(item, 1, detail + ' ', Qt::AlignRight);

    const QString kind = id != ResourceId::None ? resourceIconName(*project.resource(id)) : assetIconName(entry.kind);
    const auto old = item->data(0, pictureRole).value<QImage>();
    QImage picture = thumbnailOf(entry);
    // The last picture stays while an edit's new one is being drawn.
    if (picture.isNull() && isSameAsset && !isBroken(entry))
        picture = old;
    const QString words = plainToolTip(
        (project.get<ClipLibrary>(id) != nullptr ? tr("Clip library") : qt(nameOf(entry.kind).label)) + '\n' +
        (id != ResourceId::None ? describeScope(project, id) : qt(path != nullptr ? *path : Path())));
    if (picture.isNull())
        showIcon(item, 0, isBroken(entry) ? severityIcon(Severity::Error) : icon(kind));
    if (picture.cacheKey() == old.cacheKey() && item->toolTip(0).endsWith(words))
        return;
    item->setData(0, pictureRole, picture);
    item->setToolTip(0, picture.isNull() ? words : pictureTag(picture) + words);
    if (!picture.isNull())
        item->setIcon(0, badged(picture, id != ResourceId::None ? icon(kind) : QIcon()));
}

void AssetsPanel::showUses(QTreeWidgetItem* item, const std::vector<AssetUse>& uses) const {
    const Project& project = editor_.workspace().project();
    while (std::cmp_greater(item->childCount(), uses.size()))
        delete item->takeChild(item->childCount() - 1);
    for (int i = 0; std::cmp_less(i, uses.size()); ++i) {
        const AssetUse& use = uses[static_cast<std::size_t>(i)];
        QTreeWidgetItem* row = i < item->childCount() ? item->child(i) : new QTreeWidgetItem(item);
        const QString place = resourceName(project, use.resource);
        row->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        row->setFirstColumnSpanned(true);
        setDimText(row, 0,
                   use.entity.empty() ? tr("Used by %1").arg(place)
                                      : tr("Used by %1 in %2").arg(qt(use.entity), place));
    }
}

void AssetsPanel::refresh() {
    const QScopedValueRollback guard(isRefreshing_, true);
    const Project& project = editor_.workspace().project();
    const ResourceId scene = editor_.homeScene();
    entries_ = availableAssets(project, scene);
    uses_ = usesOfAssets(project, entries_, mostUses);
    listedCount_ = project.ownerOf(scene) != ResourceId::None ? project.fileOf(scene).assets.size() : 0;
    resizeRows(static_cast<int>(entries_.size()));
    thumbnails_.beginList();
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        showRow(topLevelItem(static_cast<int>(i)), entries_[i], i < listedCount_);
        showUses(topLevelItem(static_cast<int>(i)), uses_[i]);
    }
    applyFilters();
    updateCommands();
}

} // namespace playset
