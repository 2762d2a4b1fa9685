#pragma once

#include "widgets/timeline/curve_layout.h"
#include "widgets/timeline/timeline_view.h"

namespace playset {

/// The curve editor: the timeline's ruler and selection, with the selected bones' curves in place of its rows.
class CurveView : public TimelineView {
    Q_OBJECT

public:
    explicit CurveView(Actions& actions);

    void fit() override;
    [[nodiscard]] const CurveLayout& curveLayout() const { return curves_; }

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// A drag on the lanes. It works from the layout that it began in, as each edit starts from the same curves.
    struct Pull {
        std::optional<CurveLayout::Grip> grip;
        CurveLayout before;
        Selection selectedBefore;
        std::set<Channel::Id> activeBefore;
        QPointF start;
        QPointF now;
        bool hasMoved = false;
        std::optional<CurveLayout::SineGrip> sine;
    };

    void listChannels();
    void clickChannel(const QMouseEvent& event);
    void pressOnCurves(const QMouseEvent& event);
    void choose(const KeySelection& keys, std::set<Channel::Id> active);
    void selectBox(const Pull& pull);
    void pullKeys(const Pull& pull, Qt::KeyboardModifiers modifiers, Gesture gesture);
    void pullTangent(const Pull& pull, const CurveLayout::Grip& grip, Qt::KeyboardModifiers modifiers, Gesture gesture);
    void pullSine(const Pull& pull, const CurveLayout::SineGrip& grip, Qt::KeyboardModifiers modifiers,
                  Gesture gesture);
    void continuePull(const Pull& pull, Qt::KeyboardModifiers modifiers, Gesture gesture);
    void cancelPull();
    [[nodiscard]] KeySelection selectedKeys() const;

    CurveLayout curves_;
    QWidget* tools_;
    QSet<QString> hidden_;
    /// The channels whose keys were picked here. With none, the keys were picked elsewhere, and all channels count.
    std::set<Channel::Id> active_;
    KeySelection pickedHere_;
    std::optional<Pull> pull_;
    std::optional<double> pannedFromY_;
    /// Until the user zooms or pans the values, they stay in view.
    bool fitsValues_ = true;
};

} // namespace playset
