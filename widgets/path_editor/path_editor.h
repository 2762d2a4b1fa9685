#pragma once

#include "core/path/drawn_path.h"
#include "core/workspace/workspace.h"
#include "widgets/actions/actions.h"
#include "widgets/path_editor/path_plane.h"
#include "widgets/viewport/viewport_content.h"

namespace playset {

/// The pen, and the points and handles of one path in the viewport. Its host says where the path lies, and stores it.
class PathEditor {
    Q_DECLARE_TR_FUNCTIONS(playset::PathEditor)

public:
    struct Host {
        std::function<PathPlane()> plane;
        std::function<void(const QString& label, const DrawnPath&, Gesture)> store;
        std::function<void()> cancelGesture;
        /// Its selection or its tool is different.
        std::function<void()> changed;
        std::function<void()> redraw;
        std::function<void(const QString&)> say;
    };

    PathEditor(Host host, const Actions& actions) : host_(std::move(host)), actions_(actions) {}

    /// Follows the document. Points stay selected while they are there.
    void show(const DrawnPath& path);
    /// Forgets the path, and takes up the pen, maybe with its first point down.
    void beginDrawing(const std::optional<glm::dvec2>& start);
    void reset();

    [[nodiscard]] const Contour& contour() const { return contour_; }
    [[nodiscard]] const Indices& selected() const { return selected_; }
    void select(Indices anchors);
    [[nodiscard]] bool hasPen() const { return hasPen_; }
    void setPen(bool hasPen);

    /// One step of history, unless the result would be no path.
    void change(const QString& label, const Contour& contour, Gesture gesture = Gesture::Finished);
    /// `isActive` says whether the editor is showing.
    void addCommands(Commands& commands, const std::function<bool()>& isActive);
    void deleteSelected();

    void draw(Overlay& overlay, const View& view) const;

    /// Whether a point or a handle is there, which comes before anything else that could be dragged.
    [[nodiscard]] bool hasGripAt(const Pointer& pointer) const { return hasPen_ || gripAt(pointer); }
    /// These return whether the gesture meant something here.
    bool beginDrag(const Pointer& pointer);
    bool doubleClick(const Pointer& pointer);
    bool selectForMenu(const Pointer& pointer);
    [[nodiscard]] bool isDragging() const { return drag_.has_value(); }
    void drag(const Pointer& pointer, bool finished);
    void cancelDrag();
    void hover(const Pointer& pointer);
    void selectBox(const Pointer& pointer, const QRectF& box);
    /// Toward that side of the screen.
    void nudge(const glm::vec2& direction, bool far, const View& view);

private:
    struct Grip {
        std::size_t anchor = 0;
        /// Nothing for the point itself.
        std::optional<HandleSide> side;

        bool operator==(const Grip&) const = default;
    };

    struct Drag {
        enum class Kind : std::uint8_t { Points, Handle, Segment, Pen };

        Kind kind = Kind::Points;
        Grip grip;
        double t = 0;
        glm::vec2 pressedAt{0};
        /// What the pointer's movement is applied to. For the pen, it has the new point.
        Contour start;
        /// What Escape goes back to.
        Contour before;
        bool hasMoved = false;
    };

    [[nodiscard]] PlaneOnScreen onScreen(const View& view) const { return {host_.plane(), view}; }
    [[nodiscard]] bool showsHandle(std::size_t anchor, HandleSide side) const;
    [[nodiscard]] std::optional<Grip> gripAt(const Pointer& pointer) const;
    /// Whether a press there would close the path.
    [[nodiscard]] bool closesAt(const Pointer& pointer) const;
    [[nodiscard]] bool snapsToGrid(const Pointer& pointer) const;
    /// Angles are measured about `origin`. The points in `moving` attract nothing.
    [[nodiscard]] glm::dvec2 snapped(const Pointer& pointer, const glm::dvec2& point,
                                     const std::optional<glm::dvec2>& origin, const Indices& moving) const;
    [[nodiscard]] std::optional<glm::dvec2> penPoint(const Pointer& pointer) const;
    bool pressPen(const Pointer& pointer);
    void pressPoint(std::size_t anchor, Qt::KeyboardModifiers modifiers);
    /// Whether dragging a selected point turns or scales the selection, as those tools do with several.
    [[nodiscard]] bool usesPivot() const;
    [[nodiscard]] Contour draggedAboutPivot(const Drag& drag, const Pointer& pointer, const glm::dvec2& offset) const;
    [[nodiscard]] std::optional<Contour> dragged(const Drag& drag, const Pointer& pointer) const;
    void drawGrid(Overlay& overlay, const PathPlane& plane, const View& view) const;
    void drawAnchors(Overlay& overlay, const PathPlane& plane, const View& view) const;

    Host host_;
    const Actions& actions_;
    DrawnPath path_;

    /// It has more than the path: the handle that the pen's next segment will start with.
    Contour contour_;
    Indices selected_;
    bool hasPen_ = false;
    std::optional<Drag> drag_;
    std::optional<Grip> hovered_;
    /// Where the pen would come down.
    std::optional<glm::dvec2> penAt_;
    /// Where the grid is shown, while something snaps to it.
    std::optional<glm::dvec2> gridAt_;
};

/// Of the grid that points snap to: a round number that suits the zoom.
double gridStepAt(const PlaneOnScreen& screen, const glm::dvec2& point);

} // namespace playset
