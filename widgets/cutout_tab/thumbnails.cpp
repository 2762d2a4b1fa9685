#include "widgets/cutout_tab/thumbnails.h"

#include "render/drawing.h"
#include "widgets/common/controls.h"
#include "widgets/common/icons.h"

#include <QGridLayout>

namespace playset {

namespace {

constexpr int columns = 4;
constexpr int side = 88;
constexpr int pictureSide = side - 6;

} // namespace

QIcon thumbnailOf(const Art& art) {
    return thumbnailTile(artThumbnail(art, pictureSide));
}

QIcon thumbnailTile(const QImage& picture) {
    if (picture.isNull())
        return severityIcon(Severity::Warning);
    QPixmap tile(side, side);
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(206, 210, 217));
    painter.drawRoundedRect(tile.rect(), 10, 10);
    const QImage fitted = std::max(picture.width(), picture.height()) > pictureSide
                              ? picture.scaled(pictureSide, pictureSide, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                              : picture;
    painter.drawImage((side - fitted.width()) / 2, (side - fitted.height()) / 2, fitted);
    painter.end();
    QIcon result(tile);
    result.addPixmap(tile, QIcon::Selected);
    return result;
}

QIcon Thumbnails::of(const std::shared_ptr<const Art>& art) {
    if (!art)
        return severityIcon(Severity::Warning);
    if (const auto known = icons_.find(art); known != icons_.end())
        return known->second;
    std::erase_if(icons_, [](const auto& entry) { return entry.first.expired(); });
    return icons_[art] = thumbnailOf(*art);
}

ThumbnailGrid::ThumbnailGrid(const QString& name, QString hint, const QString& helpTopic,
                             std::function<void(std::size_t)> chosen)
    : hint_(std::move(hint)), chosen_(std::move(chosen)) {
    describeControl(this, name, hint_, helpTopic);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
}

void ThumbnailGrid::showTiles(const std::vector<Tile>& tiles, std::optional<std::size_t> current) {
    // Buttons are hidden and never deleted, since a click on one is what changes the tiles.
    while (buttons_.size() < tiles.size()) {
        const std::size_t index = buttons_.size();
        QToolButton* button = buttons_.emplace_back(new QToolButton);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setIconSize({40, 40});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setStyleSheet("QToolButton { font-size: 8pt; padding: 2px 0; }");
        connect(button, &QToolButton::clicked, this, [this, button, index] {
            button->toggle();
            chosen_(index);
        });
        static_cast<QGridLayout*>(layout())->addWidget(button, static_cast<int>(index) / columns,
                                                       static_cast<int>(index) % columns);
    }
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        QToolButton* button = buttons_[i];
        button->setVisible(i < tiles.size());
        if (i >= tiles.size())
            continue;
        button->setChecked(current == i);
        button->setText(plainMenuText(tiles[i].name));
        if (button->icon().cacheKey() != tiles[i].picture.cacheKey())
            button->setIcon(tiles[i].picture);
        describeControl(button, tiles[i].name, tiles[i].name + '\n' + hint_, property(helpTopicProperty).toString());
    }
}

} // namespace playset
