#pragma once

#include "widgets/actions/actions.h"
#include "widgets/timeline/timeline_painter.h"

#include <QAbstractScrollArea>
#include <QPointer>

namespace playset {

/// The one timeline. It turns gestures into calls of whichever tab's model it shows.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TimelineView(Actions& actions);

    /// Null shows nothing.
    void setModel(TimelineModel* model);
    void fit();
    /// Opens a text field on the key.
    void rename(std::size_t key);

    [[nodiscard]] const TimelineLayout& arrangement() const { return layout_; }
    [[nodiscard]] const Flashes& flashes() const { return flashes_; }

protected:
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

private:
    struct PlacedKey {
        TimelineKey key;
        TimelineRow row;
        QRectF rect;
    };

    struct Drag {
        enum class Kind : std::uint8_t { None, Scrub, Pan, Keys, Box };

        Kind kind = Kind::None;
        QPointF start;
        QPointF now;
        bool hasMoved = false;
        /// Of the grabbed key, of the playhead, or at the left edge, when the drag began.
        double startFrame = 0;
        double movedFrames = 0;
        std::size_t grabbed = 0;
        Indices selectedBefore;
    };

    void refresh();
    void keepPlayheadInView();
    void fadeFlashes();
    void cancelDrag();
    void pressOnLanes(const QMouseEvent& event);
    void dragKeys(const QMouseEvent& event);
    /// The movable keys that touch the area.
    [[nodiscard]] std::vector<PlacedKey> keysIn(const QRectF& area) const;
    [[nodiscard]] std::optional<PlacedKey> keyAt(const QPointF& point) const;
    [[nodiscard]] double snapped(double frame, Qt::KeyboardModifiers modifiers) const;

    Actions& actions_;
    QPointer<TimelineModel> model_;
    TimelineLayout layout_;
    /// Until the user zooms or pans, the whole length stays in view.
    bool isFitted_ = true;
    Drag drag_;
    Flashes flashes_;
    QTimer flashTimer_;
};

} // namespace playset
