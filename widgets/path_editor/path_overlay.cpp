#include "widgets/common/theme.h"
#include "widgets/path_editor/path_editor.h"

namespace playset {

namespace {

/// Up to here, every point shows its handles.
constexpr std::size_t fewAnchors = 12;
/// In view at once. More are mere dots.
constexpr std::size_t mostMarks = 400;
const Colour rim{0.08F, 0.09F, 0.11F, 1};

/// Upright on the screen.
void addSquare(Overlay& overlay, const View& view, const glm::vec3& centre, float halfPixels, const Colour& colour,
               float widthPixels) {
    const glm::mat3 axes = glm::transpose(glm::mat3(view.worldToEye)) * (halfPixels * view.unitsPerPixel(centre));
    const std::array corners{axes[0] + axes[1], axes[0] - axes[1], -axes[0] - axes[1], axes[1] - axes[0]};
    for (std::size_t i = 0; i < corners.size(); ++i)
        overlay.lines.push_back({centre + corners.at(i), centre + corners.at((i + 1) % 4), colour, widthPixels});
}

} // namespace

bool PathEditor::showsHandle(std::size_t anchor, HandleSide side) const {
    const std::size_t count = contour_.anchors.size();
    const Anchor& own = contour_.anchors[anchor];
    const bool isPens = hasPen_ && side == HandleSide::Out && anchor + 1 == count;
    if (own.handle(side) == own.point || (!isPens && !contour_.hasSide(anchor, side)))
        return false;
    const std::size_t neighbour = (anchor + (side == HandleSide::Out ? 1 : count - 1)) % count;
    return isPens || count <= fewAnchors ||
           (selected_.size() <= mostMarks && (selected_.contains(anchor) || selected_.contains(neighbour)));
}

void PathEditor::drawGrid(Overlay& overlay, const PathPlane& plane, const View& view) const {
    if (!gridAt_)
        return;
    constexpr int reach = 6;
    const double step = gridStepAt({plane, view}, *gridAt_);
    const glm::dvec2 centre = glm::round(*gridAt_ / step);
    for (int x = -reach; x <= reach; ++x)
        for (int y = -reach; y <= reach; ++y)
            if (const double fade = 1 - (std::hypot(x, y) / reach); fade > 0)
                overlay.dots.push_back(
                    {plane.world((centre + glm::dvec2(x, y)) * step), toColour(withAlpha(theme().text, fade)), 1.2F});
}

void PathEditor::drawAnchors(Overlay& overlay, const PathPlane& plane, const View& view) const {
    const PlaneOnScreen screen(plane, view);
    const Colour accent = toColour(theme().accent);
    const auto isShown = [&](const Anchor& anchor) { return screen.shows(anchor.point); };
    const bool isCrowded = std::cmp_greater(std::ranges::count_if(contour_.anchors, isShown), mostMarks);
    for (std::size_t i = 0; i < contour_.anchors.size(); ++i) {
        const Anchor& anchor = contour_.anchors[i];
        const glm::vec3 centre = plane.world(anchor.point);
        for (const HandleSide side : {HandleSide::In, HandleSide::Out}) {
            if (!showsHandle(i, side))
                continue;
            const glm::vec3 end = plane.world(anchor.handle(side));
            const float radius = hovered_ == Grip{i, side} ? 4.5F : 3;
            overlay.lines.push_back({centre, end, toColour(theme().dim)});
            overlay.dots.insert(overlay.dots.end(), {{end, rim, radius + 1}, {end, accent, radius}});
        }
        const bool isSelected = selected_.contains(i);
        const bool isHovered = hovered_ == Grip{i, std::nullopt} || (i == 0 && penAt_ == anchor.point);
        const Colour fill = isSelected ? toColour(theme().highlight) : Colour(1);
        // Round for a smooth point, square for a corner, and larger when it is selected.
        const float radius = 3.5F + (isSelected ? 2.F : 0) + (isHovered ? 1.5F : 0);
        if (!isShown(anchor))
            continue;
        if (isCrowded && !isHovered) {
            overlay.dots.push_back({centre, fill, isSelected ? 3 : 1.2F});
        } else if (anchor.isSmooth()) {
            overlay.dots.insert(overlay.dots.end(), {{centre, rim, radius + 1.7F}, {centre, fill, radius + 0.5F}});
        } else {
            addSquare(overlay, view, centre, radius, rim, 2.5F);
            addSquare(overlay, view, centre, radius - 1, fill, 2);
            overlay.dots.push_back({centre, fill, radius});
        }
    }
}

void PathEditor::draw(Overlay& overlay, const View& view) const {
    const PathPlane plane = host_.plane();
    drawGrid(overlay, plane, view);
    drawContour(overlay, contour_, plane, view, toColour(theme().accent));
    if (penAt_ && !contour_.anchors.empty()) {
        const Anchor& first = contour_.anchors.front();
        const Contour next{{contour_.anchors.back(), first.point == *penAt_ ? first : Anchor{*penAt_}}};
        drawContour(overlay, next, plane, view, toColour(withAlpha(theme().accent, 0.6)));
    }
    if (penAt_)
        overlay.dots.push_back({plane.world(*penAt_), toColour(theme().accent), 3});
    if (usesPivot()) {
        const glm::vec3 pivot = plane.world(centreOf(drag_ ? drag_->start : contour_, selected_));
        overlay.dots.insert(
            overlay.dots.end(),
            {{pivot, toColour(theme().highlight), 6}, {pivot, rim, 4.5F}, {pivot, toColour(theme().highlight), 1.5F}});
    }
    drawAnchors(overlay, plane, view);
}

} // namespace playset
