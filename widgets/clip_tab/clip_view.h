#pragma once

#include "core/rig/subject.h"
#include "widgets/actions/actions.h"
#include "widgets/viewport/gizmo.h"

namespace playset {

class ClipTab;

/// How many onion skins there are on each side of the playhead, and how many frames apart.
struct OnionSettings {
    double count = 2;
    double spacingFrames = 4;
};

/// The clip's own world, with the gizmo on what is selected.
class ClipView : public ViewportContent {
    Q_OBJECT

public:
    explicit ClipView(ClipTab& tab) : tab_(tab) {}

    OnionSettings onion;

    void addCommands(Commands& commands);
    [[nodiscard]] std::optional<Gizmo> gizmo() const;

    void compose(Frame& frame) override;
    [[nodiscard]] Bounds focusBounds() override;
    [[nodiscard]] std::optional<glm::vec3> followedPoint() override { return std::nullopt; }
    [[nodiscard]] bool inMotion() const override;
    [[nodiscard]] QString notice() const override;
    [[nodiscard]] std::vector<std::vector<ActionId>> tools() const override;
    [[nodiscard]] std::optional<View> fixedView(const glm::ivec2& pixels, float pixelRatio) override;
    void leaveFixedView() override;

    void click(const Pointer& pointer) override;
    void selectBox(const Pointer& pointer, const QRectF& box) override;
    void showMenu(const Pointer& pointer, const QPoint& global) override;
    bool beginDrag(const Pointer& pointer) override;
    void drag(const Pointer& pointer, bool finished) override;
    void cancelDrag() override;
    void hover(const Pointer& pointer) override;

private:
    enum class Space : std::uint8_t { Local, Parent, World };

    /// Where a subject was when the drag began.
    struct Grabbed {
        Placement local;
        glm::dmat4 parent{1};
    };

    /// Adds the models and lights, and gives the world's entity of each model.
    std::vector<std::size_t> addModels(Frame& frame) const;
    void decorateSkeleton(Frame& frame, FrameModel& model, std::size_t entity, const Subjects& selected) const;
    void addGlyphs(Frame& frame, const Subjects& selected) const;
    void addOnionSkins(Frame& frame) const;
    void addTrails(Frame& frame, const Subjects& selected) const;
    /// What has no model to click on, and so is drawn as a mark.
    [[nodiscard]] Subjects markedSubjects() const;
    /// Those of the selection that the shown clip has.
    [[nodiscard]] Subjects shownSubjects() const;
    /// The selection, with a chain's target in the place of the bone that it holds.
    [[nodiscard]] Subjects draggedSubjects() const;
    [[nodiscard]] Gizmo::Mode modeFor(const Subject& subject) const;
    [[nodiscard]] std::optional<Subject> pick(const Pointer& pointer) const;
    [[nodiscard]] std::optional<std::size_t> cameraToUse() const;

    ClipTab& tab_;
    Gizmo::Mode mode_ = Gizmo::Mode::Rotate;
    Space space_ = Space::Local;
    std::optional<Gizmo::Handle> hovered_;
    std::optional<GizmoDrag> drag_;
    std::map<Subject, Grabbed> grabbed_;
    Gizmo::Mode dragMode_ = Gizmo::Mode::Rotate;
    std::optional<std::size_t> lookingThrough_;
};

} // namespace playset
