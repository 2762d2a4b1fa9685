#pragma once

#include "widgets/actions/actions.h"
#include "widgets/timeline/timeline_painter.h"

#include <QAbstractScrollArea>
#include <QPointer>

namespace playset {

class CurveSheet;

/// The one timeline. It turns gestures into calls of whichever tab's model it shows.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TimelineView(Actions& actions);

    /// Null shows nothing.
    void setModel(TimelineModel* model);
    virtual void fit();
    /// Shows the same frames as another view of the same model.
    void matchTime(const TimelineView& other);
    /// Opens a text field on the key.
    void rename(std::size_t key);

    [[nodiscard]] const TimelineLayout& arrangement() const { return layout_; }
    [[nodiscard]] const Flashes& flashes() const { return flashes_; }

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

    /// Brings the layout up to date, and repaints.
    virtual void refresh();
    /// Null unless the model has curves.
    [[nodiscard]] CurveSheet* sheet() const;
    [[nodiscard]] double snapped(double frame, Qt::KeyboardModifiers modifiers) const;
    [[nodiscard]] bool isDragging() const { return drag_.kind != Drag::Kind::None; }
    static void paintBox(QPainter& painter, const QRectF& box);

    Actions& actions_;
    QPointer<TimelineModel> model_;
    TimelineLayout layout_;
    /// Over the row names, for a model with curves.
    QLineEdit* filter_;

private:
    struct PlacedKey {
        std::size_t rowIndex = 0;
        TimelineKey key;
        TimelineRow row;
        QRectF rect;
    };

    struct Drag {
        enum class Kind : std::uint8_t { None, Scrub, Pan, Keys, Box, Loop, Link };

        Kind kind = Kind::None;
        QPointF start;
        QPointF now;
        bool hasMoved = false;
        /// Of the grabbed key, of the playhead, at the left edge, or of the loop's other end, when the drag began.
        double startFrame = 0;
        double movedFrames = 0;
        /// About the playhead, in place of moving.
        bool scales = false;
        PlacedKey grabbed;
        Selection selectedBefore;
        std::optional<FrameRange> loopBefore;
    };

    void keepPlayheadInView();
    void zoom(double factor, double aroundX);
    /// Returns whether the key selects, moves or zooms.
    bool workByKey(const QKeyEvent& event);
    /// Of the keys at the playhead, the one after that which is selected.
    void selectAtPlayhead();
    void fadeFlashes();
    void cancelDrag();
    void pressOnLanes(const QMouseEvent& event);
    void pressOnRuler(QMouseEvent* event);
    void pressOnHeader(const QMouseEvent& event);
    void dragKeys(const QMouseEvent& event);
    void retimeKeys(const Drag& drag, Qt::KeyboardModifiers modifiers, Gesture gesture);
    void selectOnly(const PlacedKey& placed);
    /// The other end of the loop range, if the point is on one end.
    [[nodiscard]] std::optional<double> loopEndOpposite(const QPointF& point) const;
    /// The movable keys that touch the area.
    [[nodiscard]] std::vector<PlacedKey> keysIn(const QRectF& area) const;
    [[nodiscard]] std::optional<PlacedKey> keyAt(const QPointF& point) const;

    /// The key whose link knob is there. A bar has it at its end.
    [[nodiscard]] std::optional<PlacedKey> knobAt(const QPointF& point) const;
    void paintLinks(QPainter& painter) const;

    /// Until the user zooms or pans, the whole length stays in view.
    bool isFitted_ = true;
    double fittedFrames_ = 1;
    Drag drag_;
    Flashes flashes_;
    QTimer flashTimer_;
    QElapsedTimer sinceFade_;
};

} // namespace playset
