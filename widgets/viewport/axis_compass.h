#pragma once

#include "render/camera.h"

#include <QWidget>

namespace playset {

/// Shows which way X, Y and Z point. A click on an axis looks along it.
class AxisCompass : public QWidget {
    Q_OBJECT

public:
    explicit AxisCompass(QWidget* parent);

    void setView(const View& view);

Q_SIGNALS:
    void chosen(playset::OrbitCamera::Preset preset);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QPointF tipOf(int axis) const;

    glm::mat3 toEye_{1};
};

} // namespace playset
