#pragma once

#include "widgets/inspector/number_field.h"

class QSlider;

namespace playset {

/// A slider, and beside it the number to type.
class SliderField : public QWidget {
    Q_OBJECT

public:
    SliderField(double min, double max, double step);

    /// Names both parts, for people and for F1.
    void describe(const QString& name, const QString& hint, const QString& helpTopic);
    void showNumber(std::optional<double> value);

Q_SIGNALS:
    void edited(double value, playset::Gesture gesture);
    void dragCancelled();
    void rejected(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] double valueAt(double x) const;

    QSlider* slider_;
    NumberField* number_;
    double min_;
    double max_;
    bool isDragging_ = false;
};

} // namespace playset
