#pragma once

#include "tests/window/support/driver.h"
#include "widgets/clip_tab/clip_tab.h"
#include "widgets/clip_tab/clip_view.h"
#include "widgets/timeline/curve_view.h"

namespace playset::test {

/// A driver that also knows its way around a Clip tab.
class ClipDriver : public Driver {
public:
    /// The sample, with a blank clip in the active tab.
    void makeClip() const {
        open(folder / "pip.glb");
        rightClick(inWorld({0, 1, 0}), "New Clip");
    }

    [[nodiscard]] ClipTab& clipTab() const { return dynamic_cast<ClipTab&>(*window->tabs().active()); }
    [[nodiscard]] const RigClip& clip() const { return clipTab().definition(); }
    [[nodiscard]] Curve curve(std::size_t track) const { return *clip().tracks[track].curve; }
    [[nodiscard]] const Pose& shownPose() const { return *clipTab().preview().world()[0].pose(); }
    [[nodiscard]] std::size_t node(const char* bone) const { return clipTab().rig()->model->findBone(bone).value(); }
    [[nodiscard]] glm::vec3 placeOf(const char* bone) const {
        return nodeMatrix(*clipTab().rig()->model, shownPose(), node(bone))[3];
    }
    [[nodiscard]] Gizmo gizmo() const { return dynamic_cast<ClipView&>(clipTab().view()).gizmo().value(); }

    void goTo(double frame) const { click(inTimeline(frame)); }

    /// Drags the gizmo's outer ring anticlockwise.
    void turnBy(float degrees, const std::function<void()>& beforeRelease = {}) const {
        const Spot pivot = inWorld(gizmo().origin);
        const auto onRing = [&](float angle) {
            return pivot.point +
                   (QPointF(std::cos(glm::radians(angle)), -std::sin(glm::radians(angle))) * Gizmo::sizePixels * 1.04)
                       .toPoint();
        };
        drag({pivot.widget, onRing(45)}, onRing(45 + degrees), {}, beforeRelease);
    }

    /// In the curve editor, which must be showing. `channel` counts the lines of its list.
    [[nodiscard]] Spot onCurve(std::size_t channel, std::size_t key, std::optional<Side> handle = std::nullopt) const {
        const auto* view = control<CurveView>();
        const CurveLayout& layout = view->curveLayout();
        const Channel& line = layout.channels.at(channel);
        return {view->viewport(),
                (handle ? layout.handlePoint(line, key, *handle).value() : layout.keyPoint(line, key)).toPoint()};
    }
};

} // namespace playset::test
