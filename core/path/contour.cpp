#include "core/path/contour.h"

#include "core/base/geometry.h"

namespace playset {

namespace {

using Kind = PathSegment::Kind;

/// Of what is computed, and of what is only rid of noise.
constexpr int shownDecimals = 4;
constexpr int exactDecimals = 9;

glm::dvec2 unit(const glm::dvec2& vector) {
    const double length = glm::length(vector);
    return length > 0 ? vector / length : vector;
}

} // namespace

bool Anchor::isSmooth() const {
    // Within about a degree, since coordinates are rounded.
    return glm::dot(unit(point - in), unit(out - point)) > 0.9998;
}

Contour Contour::of(const Figure& figure) {
    Contour contour{{{figure.start}}, figure.closed};
    contour.anchors.reserve(figure.segments.size() + 1);
    for (const PathSegment& segment : figure.segments) {
        Anchor next{segment.end};
        if (Anchor& last = contour.anchors.back(); segment.kind != Kind::Line) {
            const Cubic curve = cubicOf(last.point, segment);
            last.out = curve.points[1];
            last.leavesByQuadratic = segment.kind == Kind::Quadratic;
            next.in = curve.points[2];
        }
        contour.anchors.push_back(next);
    }
    return withClosed(std::move(contour), figure.closed);
}

PathSegment Contour::segment(std::size_t index) const {
    const Anchor& from = anchors[index];
    const Anchor& to = anchors[after(index)];
    if (from.out == from.point && to.in == to.point)
        return {Kind::Line, to.point};
    if (!from.leavesByQuadratic)
        return {Kind::Cubic, to.point, {from.out, to.in}};
    const glm::dvec2 control = (3.0 * from.out - from.point) / 2.0;
    if (glm::distance(control, (3.0 * to.in - to.point) / 2.0) < 1e-7)
        return {Kind::Quadratic, to.point, {roundedTo(control, 7), glm::dvec2(0)}};
    return {Kind::Cubic, to.point, {roundedTo(from.out, shownDecimals), roundedTo(to.in, shownDecimals)}};
}

Figure Contour::figure() const {
    Figure figure{anchors.empty() ? glm::dvec2(0) : anchors.front().point, {}, closed};
    figure.segments.reserve(segmentCount());
    for (std::size_t i = 0; i < segmentCount(); ++i)
        figure.segments.push_back(segment(i));
    if (closed && !figure.segments.empty() && figure.segments.back().kind == Kind::Line)
        figure.segments.pop_back();
    return figure;
}

bool Contour::hasSide(std::size_t anchor, HandleSide side) const {
    return closed || anchor != (side == HandleSide::In ? 0 : anchors.size() - 1);
}

Contour movePoints(Contour contour, const Indices& anchors, const glm::dvec2& offset) {
    for (const std::size_t index : anchors)
        for (const auto member : {&Anchor::point, &Anchor::in, &Anchor::out})
            contour.anchors[index].*member = roundedTo(contour.anchors[index].*member + offset, exactDecimals);
    return contour;
}

glm::dvec2 centreOf(const Contour& contour, const Indices& anchors) {
    glm::dvec2 sum(0);
    for (const std::size_t index : anchors)
        sum += contour.anchors[index].point;
    return sum / static_cast<double>(std::max<std::size_t>(anchors.size(), 1));
}

Contour turnAndScalePoints(Contour contour, const Indices& anchors, double degrees, double factor) {
    const glm::dvec2 centre = centreOf(contour, anchors);
    const double angle = glm::radians(std::remainder(degrees, 360));
    const glm::dmat2 matrix = glm::dmat2(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)) * factor;
    if (matrix == glm::dmat2(1))
        return contour;
    for (const std::size_t index : anchors)
        for (const auto member : {&Anchor::point, &Anchor::in, &Anchor::out})
            contour.anchors[index].*member =
                roundedTo(centre + matrix * (contour.anchors[index].*member - centre), shownDecimals);
    return contour;
}

Contour moveHandle(Contour contour, std::size_t anchor, HandleSide side, const glm::dvec2& to, bool breaks) {
    Anchor& moved = contour.anchors[anchor];
    glm::dvec2& other = moved.handle(side == HandleSide::In ? HandleSide::Out : HandleSide::In);
    if (!breaks && moved.isSmooth() && to != moved.point)
        other = roundedTo(moved.point + unit(moved.point - to) * glm::distance(other, moved.point), shownDecimals);
    moved.handle(side) = to;
    return contour;
}

Contour pullHandles(Contour contour, std::size_t anchor, const glm::dvec2& out) {
    Anchor& pulled = contour.anchors[anchor];
    pulled.out = out;
    pulled.in = out == pulled.point ? out : roundedTo(2.0 * pulled.point - out, exactDecimals);
    return contour;
}

Contour bendSegment(Contour contour, std::size_t segment, double t, const glm::dvec2& offset) {
    // The least change of the two handles that does it. Near an end that would be huge.
    t = std::clamp(t, 0.1, 0.9);
    const glm::dvec2 weights = 3 * t * (1 - t) * glm::dvec2(1 - t, t);
    const glm::dvec2 shares = weights / glm::dot(weights, weights);
    const Cubic curve = contour.curve(segment);
    const std::size_t end = contour.after(segment);
    contour = moveHandle(std::move(contour), segment, HandleSide::Out,
                         roundedTo(curve.points[1] + offset * shares.x, shownDecimals), false);
    return moveHandle(std::move(contour), end, HandleSide::In,
                      roundedTo(curve.points[2] + offset * shares.y, shownDecimals), false);
}

Contour insertPoint(Contour contour, std::size_t segment, double t) {
    const auto [before, after] = contour.curve(segment).split(t);
    const auto tidied = [](const glm::dvec2& point) { return roundedTo(point, shownDecimals); };
    Anchor added{tidied(before.points[3])};
    if (contour.segment(segment).kind != Kind::Line) {
        Anchor& from = contour.anchors[segment];
        Anchor& to = contour.anchors[contour.after(segment)];
        from.out = from.out == from.point ? from.out : tidied(before.points[1]);
        to.in = to.in == to.point ? to.in : tidied(after.points[2]);
        added.in = tidied(before.points[2]);
        added.out = tidied(after.points[1]);
    }
    contour.anchors.insert(contour.anchors.begin() + static_cast<std::ptrdiff_t>(segment) + 1, added);
    return contour;
}

Contour insertBetween(Contour contour, Indices& anchors) {
    std::vector<std::size_t> segments;
    for (const std::size_t anchor : anchors)
        if (anchor < contour.segmentCount() && anchors.contains(contour.after(anchor)))
            segments.push_back(anchor);
    if (!segments.empty())
        anchors.clear();
    for (const std::size_t segment : segments) {
        const std::size_t shifted = segment + anchors.size();
        contour = insertPoint(std::move(contour), shifted, 0.5);
        anchors.insert(shifted + 1);
    }
    return contour;
}

Contour removePoints(Contour contour, const Indices& anchors) {
    std::vector<Anchor> kept;
    for (std::size_t i = 0; i < contour.anchors.size(); ++i)
        if (!anchors.contains(i))
            kept.push_back(contour.anchors[i]);
    contour.anchors = std::move(kept);
    return contour;
}

Contour makeCorners(Contour contour, const Indices& anchors) {
    for (const std::size_t index : anchors)
        contour.anchors[index] = {contour.anchors[index].point};
    return contour;
}

Contour makeSmooth(Contour contour, const Indices& anchors) {
    const std::size_t count = contour.anchors.size();
    for (const std::size_t index : anchors) {
        Anchor& anchor = contour.anchors[index];
        if (anchor.isSmooth())
            continue;
        const auto reach = [&](HandleSide side, std::size_t neighbour) {
            const glm::dvec2 own = anchor.handle(side) - anchor.point;
            if (!contour.hasSide(index, side))
                return glm::dvec2(0);
            return own != glm::dvec2(0) ? own : (contour.anchors[neighbour % count].point - anchor.point) / 3.0;
        };
        const glm::dvec2 back = reach(HandleSide::In, index + count - 1);
        const glm::dvec2 onward = reach(HandleSide::Out, index + 1);
        const glm::dvec2 between = unit(onward) - unit(back);
        // Where the path turns right back, it does so sideways.
        const glm::dvec2 way = glm::length(between) > 1e-6 ? unit(between) : unit({-onward.y, onward.x});
        for (const auto& [side, length] :
             {std::pair(HandleSide::In, -glm::length(back)), std::pair(HandleSide::Out, glm::length(onward))})
            anchor.handle(side) = length == 0 ? anchor.point : roundedTo(anchor.point + way * length, shownDecimals);
    }
    return contour;
}

Contour reversed(const Contour& contour) {
    Contour result{{}, contour.closed};
    const std::size_t count = contour.anchors.size();
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t old = contour.closed ? (count - i) % count : count - 1 - i;
        const Anchor& anchor = contour.anchors[old];
        result.anchors.push_back(
            {anchor.point, anchor.out, anchor.in, contour.anchors[(old + count - 1) % count].leavesByQuadratic});
    }
    return result;
}

Contour withClosed(Contour contour, bool closed) {
    std::vector<Anchor>& anchors = contour.anchors;
    if (closed && anchors.size() > 1 && anchors.front().point == anchors.back().point) {
        anchors.front().in = anchors.back().in;
        anchors.pop_back();
    } else if (!closed && anchors.size() == 1 && contour.closed) {
        anchors.push_back(anchors.front());
    }
    contour.closed = closed;
    return contour;
}

Figure transformed(Figure figure, const glm::dmat3& matrix, int decimals) {
    const auto move = [&](glm::dvec2& point) {
        point = roundedTo(glm::dvec2(matrix * glm::dvec3(point, 1)), decimals);
    };
    move(figure.start);
    for (PathSegment& segment : figure.segments) {
        move(segment.end);
        for (std::size_t i = 0; i < static_cast<std::size_t>(segment.kind); ++i)
            move(segment.controls.at(i));
    }
    return figure;
}

} // namespace playset
