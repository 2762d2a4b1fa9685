#pragma once

#include "core/base/indices.h"
#include "core/path/figure.h"

/// A figure as the pen sees it, and its edits.

namespace playset {

enum class HandleSide : std::uint8_t { In, Out };

/// A point with its two handles. A handle that lies on the point is none.
struct Anchor {
    glm::dvec2 point{0};
    glm::dvec2 in{point};
    glm::dvec2 out{point};
    /// The segment that leaves it is written as a quadratic for as long as it is one.
    bool leavesByQuadratic = false;

    [[nodiscard]] glm::dvec2& handle(HandleSide side) { return side == HandleSide::In ? in : out; }
    [[nodiscard]] const glm::dvec2& handle(HandleSide side) const { return side == HandleSide::In ? in : out; }
    /// Its handles are opposite each other.
    [[nodiscard]] bool isSmooth() const;
    bool operator==(const Anchor&) const = default;
};

/// Segment `i` leads from anchor `i` to the next, which for the last of a closed contour is the first.
struct Contour {
    std::vector<Anchor> anchors;
    bool closed = false;

    static Contour of(const Figure& figure);
    [[nodiscard]] Figure figure() const;

    [[nodiscard]] std::size_t segmentCount() const { return anchors.empty() ? 0 : anchors.size() - (closed ? 0 : 1); }
    [[nodiscard]] std::size_t after(std::size_t anchor) const { return (anchor + 1) % anchors.size(); }
    [[nodiscard]] PathSegment segment(std::size_t index) const;
    [[nodiscard]] Cubic curve(std::size_t index) const { return cubicOf(anchors[index].point, segment(index)); }
    /// The ends of an open contour have a handle on one side only.
    [[nodiscard]] bool hasSide(std::size_t anchor, HandleSide side) const;

    bool operator==(const Contour&) const = default;
};

/// With their handles.
Contour movePoints(Contour contour, const Indices& anchors, const glm::dvec2& offset);
/// The mean of these points, which turning them leaves where it is.
glm::dvec2 centreOf(const Contour& contour, const Indices& anchors);
/// About that centre, with their handles. The angle leads from x toward y.
Contour turnAndScalePoints(Contour contour, const Indices& anchors, double degrees, double factor);
/// The other handle of a smooth point turns to stay opposite, unless `breaks`.
Contour moveHandle(Contour contour, std::size_t anchor, HandleSide side, const glm::dvec2& to, bool breaks);
/// Both handles, the same way out on either side.
Contour pullHandles(Contour contour, std::size_t anchor, const glm::dvec2& out);
/// Bends a segment so that its point at `t` moves by `offset`.
Contour bendSegment(Contour contour, std::size_t segment, double t, const glm::dvec2& offset);

/// The shape stays. The new anchor is `segment + 1`.
Contour insertPoint(Contour contour, std::size_t segment, double t);
/// In the middle of each segment that has both its ends among `anchors`, which then holds the new ones.
Contour insertBetween(Contour contour, Indices& anchors);
Contour removePoints(Contour contour, const Indices& anchors);
Contour makeCorners(Contour contour, const Indices& anchors);
/// Handles that are there keep their lengths. Others reach a third of the way to the neighbour.
Contour makeSmooth(Contour contour, const Indices& anchors);
/// A closed one keeps its start.
Contour reversed(const Contour& contour);
/// Closing joins ends that lie on each other. Opening takes out the segment back to the start.
Contour withClosed(Contour contour, bool closed);

/// By an affine matrix.
Figure transformed(Figure figure, const glm::dmat3& matrix, int decimals);

} // namespace playset
