#include "widgets/timeline/key_shapes.h"

#include "widgets/common/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <map>

namespace playset {

namespace {

QPainterPath outlineOf(std::optional<Ease> ease) {
    QPainterPath path;
    const auto polygon = [&](std::initializer_list<QPointF> corners) {
        path.addPolygon(QPolygonF(corners));
        path.closeSubpath();
    };
    switch (ease.value_or(Ease::Linear)) {
    case Ease::Step:
        path.addRect(-4, -4, 8, 8);
        break;
    case Ease::Linear:
        polygon({{0, -5.5}, {5.5, 0}, {0, 5.5}, {-5.5, 0}});
        break;
    case Ease::Smooth:
        polygon({{-4.5, -5}, {4.5, -5}, {1.2, 0}, {4.5, 5}, {-4.5, 5}, {-1.2, 0}});
        break;
    case Ease::EaseIn:
        polygon({{-4.5, 0}, {4.5, -5}, {4.5, 5}});
        break;
    case Ease::EaseOut:
        polygon({{4.5, 0}, {-4.5, -5}, {-4.5, 5}});
        break;
    case Ease::Cubic:
        polygon({{0, -6}, {1.9, -1.9}, {6, 0}, {1.9, 1.9}, {0, 6}, {-1.9, 1.9}, {-6, 0}, {-1.9, -1.9}});
        break;
    case Ease::Monotone:
        path.addEllipse(QPointF(), 4.6, 4.6);
        break;
    }
    return path;
}

} // namespace

const QPixmap& keyShape(std::optional<Ease> ease, const QColor& colour, double pixelRatio) {
    static std::map<std::tuple<std::optional<Ease>, QRgb, QRgb, double>, QPixmap> drawn;
    QPixmap& pixmap = drawn[{ease, colour.rgba(), theme().field.rgba(), pixelRatio}];
    if (!pixmap.isNull())
        return pixmap;
    pixmap = QPixmap(QSize(keyShapePixels, keyShapePixels) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(keyShapePixels / 2.0, keyShapePixels / 2.0);
    painter.setPen(ease ? QPen(theme().field, 1) : QPen(colour, 1.6));
    painter.setBrush(ease ? colour : theme().field);
    painter.scale(ease ? 1 : 0.82, ease ? 1 : 0.82);
    painter.drawPath(outlineOf(ease));
    return pixmap;
}

} // namespace playset
