#pragma once

#include "core/model/art.h"

#include <QIcon>
#include <QWidget>

#include <map>

class QToolButton;

namespace playset {

/// On a pale tile, where dark line art shows in either theme. A warning sign, if the art cannot be decoded.
QIcon thumbnailOf(const Art& art);
QIcon thumbnailTile(const QImage& picture);

/// Keeps each for as long as its drawing lasts.
class Thumbnails {
public:
    /// A warning sign for null.
    QIcon of(const std::shared_ptr<const Art>& art);

private:
    std::map<std::weak_ptr<const Art>, QIcon, std::owner_less<>> icons_;
};

/// Pictures with names under them, of which one may be the current one.
class ThumbnailGrid : public QWidget {
public:
    struct Tile {
        QString name;
        QIcon picture;
    };

    /// `hint` says what a click does.
    ThumbnailGrid(const QString& name, QString hint, const QString& helpTopic, std::function<void(std::size_t)> chosen);

    void showTiles(const std::vector<Tile>& tiles, std::optional<std::size_t> current);

private:
    QString hint_;
    std::function<void(std::size_t)> chosen_;
    std::vector<QToolButton*> buttons_;
};

} // namespace playset
