#include "widgets/viewport/axis_compass.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace playset {
namespace {

constexpr double armPixels = 24;
constexpr double tipPixels = 8;

} // namespace

AxisCompass::AxisCompass(QWidget* parent) : QWidget(parent) {
    setFixedSize(68, 68);
    describeControl(this, tr("Axes"), tr("Click an axis to look along it, or beside one for perspective."),
                    "viewport#views");
}

void AxisCompass::setView(const View& view) {
    if (std::exchange(toEye_, glm::mat3(view.worldToEye)) != toEye_)
        update();
}

QPointF AxisCompass::tipOf(int axis) const {
    return QRectF(rect()).center() + QPointF(toEye_[axis].x, -toEye_[axis].y) * armPixels;
}

void AxisCompass::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setBold(true);
    small.setPixelSize(10);
    painter.setFont(small);
    std::array axes{0, 1, 2};
    std::ranges::sort(axes, {}, [this](int axis) { return toEye_[axis].z; });
    for (const int axis : axes) {
        const QPointF tip = tipOf(axis);
        painter.setPen(QPen(axisColour(axis), 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QRectF(rect()).center(), tip);
        painter.setBrush(axisColour(axis));
        painter.drawEllipse(tip, tipPixels - 1, tipPixels - 1);
        painter.setPen(QColor(20, 22, 26));
        painter.drawText(QRectF(tip, tip).adjusted(-tipPixels, -tipPixels, tipPixels, tipPixels), Qt::AlignCenter,
                         QChar('X' + axis));
    }
}

void AxisCompass::mousePressEvent(QMouseEvent* event) {
    using enum OrbitCamera::Preset;
    constexpr std::array presets{Side, Top, Front};
    OrbitCamera::Preset preset = ThreeQuarter;
    for (int axis = 0; axis < 3; ++axis)
        if (QLineF(tipOf(axis), event->position()).length() <= tipPixels + 2)
            preset = presets.at(static_cast<std::size_t>(axis));
    Q_EMIT chosen(preset);
}

} // namespace playset
