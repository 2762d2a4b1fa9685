#pragma once

#include "core/cutout/keying.h"
#include "core/cutout/part_edits.h"
#include "core/cutout/posing.h"
#include "core/workspace/workspace.h"
#include "render/sprite_picker.h"
#include "widgets/actions/actions.h"
#include "widgets/viewport/gizmo.h"

namespace playset {

class CutoutTab;

/// The character with its bones. The stage here is the view box, scaled, so that moving a bone moves nothing else even
/// where the origin follows the bones.
class CutoutView : public ViewportContent {
    Q_OBJECT

public:
    enum class Tool : std::uint8_t { Move, Rotate, Scale, Bone, Pivot };

    explicit CutoutView(CutoutTab& tab) : tab_(tab) {}

    /// On each side of the playhead.
    double onionCount = 2;
    double onionSpacingFrames = 6;

    void addCommands(Commands& commands);
    [[nodiscard]] Tool tool() const;
    [[nodiscard]] std::optional<Gizmo> gizmo() const;
    /// On the stage. The tab must be current.
    [[nodiscard]] glm::dvec2 positionOf(const CutoutPart& part) const;

    [[nodiscard]] bool isFlat() const override { return true; }
    void compose(Frame& frame) override;
    [[nodiscard]] Bounds focusBounds() override;
    [[nodiscard]] std::optional<glm::vec3> followedPoint() override { return std::nullopt; }
    [[nodiscard]] bool inMotion() const override;
    [[nodiscard]] QString notice() const override;
    [[nodiscard]] std::vector<std::vector<ActionId>> tools() const override;

    void click(const Pointer& pointer) override;
    void selectBox(const Pointer& pointer, const QRectF& box) override;
    void showMenu(const Pointer& pointer, const QPoint& global) override;
    bool beginDrag(const Pointer& pointer) override;
    void drag(const Pointer& pointer, bool finished) override;
    void cancelDrag() override;
    void hover(const Pointer& pointer) override;
    [[nodiscard]] bool acceptsDrop(const QMimeData& data) const override;
    void drop(const Pointer& pointer, const QMimeData& data) override;

private:
    /// Where everything is at the playhead.
    struct Layout {
        std::shared_ptr<const PreparedCutout> cutout;
        CutoutPose pose;
        glm::dmat3 toStage{1};
        std::vector<glm::dmat3> nodes;
        std::vector<glm::dmat3> bones;

        /// A step on the stage, in view-box units along the axes of that node, or of the stage.
        [[nodiscard]] glm::dvec2 unitsIn(std::optional<std::size_t> node, const glm::dvec2& step) const;
    };

    /// Each position of a drag is worked out from how things were when it began.
    struct Drag {
        Layout start;
        Pointer pressed;
        std::optional<GizmoDrag> handle;
        std::set<CutoutPart> parts;
        /// Of the bones among those, in Animate mode.
        CutoutChanges deviations;
        bool hasMoved = false;
        bool isPosing = false;
    };

    /// What was last framed. Until the user pans or zooms, it stays in view while the panels change size.
    struct Framing {
        Bounds bounds;
        std::optional<StageCamera> camera;
    };

    [[nodiscard]] Layout layout() const;
    [[nodiscard]] std::optional<std::size_t> nodeOf(const CutoutPart& part) const;
    [[nodiscard]] std::set<CutoutPart> draggedParts() const;
    [[nodiscard]] std::optional<CutoutPart> pick(const Pointer& pointer);
    void keepFramed(Frame& frame);
    void addOnionSkins(Frame& frame, const glm::dmat3& toStage) const;
    void addBones(Frame& frame, const Layout& now) const;
    void addGuides(Frame& frame, const Layout& now) const;
    void drawBone(const Drag& drag, const glm::dvec2& point, Gesture gesture) const;
    void placePivot(const Drag& drag, const glm::dvec2& point, Gesture gesture) const;
    void arrange(const Drag& drag, const Manipulation& change, Gesture gesture) const;
    void poseBones(const Drag& drag, const Manipulation& change, Gesture gesture) const;
    [[nodiscard]] QString dragLabel() const;

    CutoutTab& tab_;
    Tool setupTool_ = Tool::Move;
    Tool animateTool_ = Tool::Rotate;
    Framing framing_;
    SpritePicker picker_;
    std::optional<Gizmo::Handle> hovered_;
    std::optional<Drag> drag_;
};

} // namespace playset
