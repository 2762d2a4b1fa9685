#include "core/rig/subject_edits.h"
#include "render/skeleton_overlay.h"
#include "widgets/clip_tab/clip_tab.h"
#include "widgets/clip_tab/clip_view.h"
#include "widgets/tab/model_display.h"

namespace playset {

namespace {

using Kind = Subject::Kind;

constexpr float markReachPixels = 12;

/// The joint that has the most say over the mesh at that point: a click on an arm means the arm's bone.
std::size_t jointBeneath(const PosedModel& posed, std::size_t node, const glm::vec3& point) {
    const std::vector<Node>& nodes = posed.model->nodes;
    std::optional<std::size_t> joint = node;
    while (joint && !nodes[*joint].isJoint)
        joint = nodes[*joint].parent;
    float nearest = std::numeric_limits<float>::infinity();
    for (const Primitive& primitive : posed.meshOf(node).primitives) {
        const Skin* skin = posed.skinOf(node, primitive);
        const std::vector<glm::vec3> vertices =
            skin != nullptr ? posed.vertices(node, primitive) : std::vector<glm::vec3>();
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            if (glm::distance(vertices[i], point) >= nearest)
                continue;
            nearest = glm::distance(vertices[i], point);
            const Influences& own = primitive.influenceSets.front()[i];
            const std::array weights{own.weights.x, own.weights.y, own.weights.z, own.weights.w};
            joint =
                skin->joints[own.joints[static_cast<std::size_t>(std::ranges::max_element(weights) - weights.begin())]];
        }
    }
    return joint.value_or(node);
}

bool hasAncestorAmong(const PreparedRig& rig, const Subject& subject, const Subjects& others) {
    const auto isAmong = [&](const Subject& other) { return std::ranges::count(others, other) > 0; };
    if (subject.kind == Kind::Piece && subject.piece && subject.piece->part)
        return isAmong(Subject::of(PieceIndex{subject.piece->object, std::nullopt}));
    const auto model = subject.kind == Kind::Bone ? rig.modelOf(subject.piece) : nullptr;
    for (auto above = model ? model->nodes[subject.index].parent : std::nullopt; above;
         above = model->nodes[*above].parent)
        if (isAmong({Kind::Bone, *above, subject.piece}))
            return true;
    return false;
}

} // namespace

std::optional<Subject> ClipView::pick(const Pointer& pointer) const {
    if (tab_.rig() == nullptr)
        return std::nullopt;
    RigPreview& preview = tab_.preview();
    for (const Subject& subject : lookingThrough_ ? Subjects() : markedSubjects())
        if (const auto centre = pointer.view.project(preview.worldMatrix(subject)[3]);
            centre && glm::distance(*centre, pointer.point) < markReachPixels)
            return subject;
    Frame frame;
    const std::vector<std::size_t> entities = addModels(frame);
    const auto picked = pickNode(tab_.editor(), frame, pointer);
    if (!picked)
        return std::nullopt;
    const PosedModel& posed = frame.models[picked->model].posed;
    const auto owner = preview.subjectAt(entities[picked->model]);
    if (owner && (owner->kind == Kind::Prop || !picked->isBone || !posed.model->nodes[picked->node].isJoint))
        return owner;
    const Ray ray = pointer.ray();
    const auto hit = picked->isBone ? std::nullopt : posed.pick(ray);
    return Subject{Kind::Bone,
                   hit ? jointBeneath(posed, hit->node, ray.origin + ray.direction * hit->distance) : picked->node,
                   owner ? owner->piece : std::nullopt};
}

void ClipView::click(const Pointer& pointer) {
    const auto subject = pick(pointer);
    tab_.selectSubjects(subject ? Subjects{*subject} : Subjects(), pointer.modifiers);
}

void ClipView::selectBox(const Pointer& pointer, const QRectF& box) {
    if (tab_.rig() == nullptr)
        return;
    Subjects inside = markedSubjects();
    for (const std::size_t node :
         skeletonNodes(*tab_.rig()->model, tab_.editor().actions().isOn(ActionId::DeformingOnly)))
        inside.push_back({Kind::Bone, node});
    std::erase_if(inside, [&](const Subject& subject) {
        const auto point = pointer.view.project(tab_.preview().worldMatrix(subject)[3]);
        return !point || !box.contains(point->x, point->y);
    });
    tab_.selectSubjects(inside, pointer.modifiers != Qt::NoModifier ? Qt::ShiftModifier : Qt::NoModifier);
}

void ClipView::showMenu(const Pointer& pointer, const QPoint& global) {
    if (const auto subject = pick(pointer); !subject || std::ranges::count(tab_.subjects(), *subject) == 0)
        click(pointer);
    tab_.showMenu(global);
}

Subjects ClipView::draggedSubjects() const {
    const PreparedRig& rig = *tab_.rig();
    std::set<Subject> dragged;
    for (const Subject& subject : shownSubjects()) {
        const auto limb =
            subject.kind == Kind::Bone && !subject.piece ? limbFor(*rig.model, subject.index) : std::nullopt;
        // A bone beyond the limb's end turns by itself.
        const auto chain = limb
                               ? chainHolding(rig, mode_ == Gizmo::Mode::Move ? limb->end : subject.index, tab_.frame())
                               : std::nullopt;
        const bool isHeld = chain && (mode_ == Gizmo::Mode::Move ||
                                      (mode_ == Gizmo::Mode::Rotate && rig.clip.chains[*chain].holdsRotation));
        dragged.insert(chain && isHeld ? Subject{Kind::Chain, *chain} : subject);
    }
    return {dragged.begin(), dragged.end()};
}

Gizmo::Mode ClipView::modeFor(const Subject& subject) const {
    const bool turns = subject.kind == Kind::Chain && tab_.rig()->clip.chains[subject.index].holdsRotation;
    return !subject.isChain() || (turns && mode_ == Gizmo::Mode::Rotate) ? mode_ : Gizmo::Mode::Move;
}

std::optional<Gizmo> ClipView::gizmo() const {
    const Subjects dragged = tab_.canPose() && !inMotion() && !lookingThrough_ ? draggedSubjects() : Subjects();
    if (dragged.empty())
        return std::nullopt;
    const Subject& lead = dragged.front();
    const Transform world = narrow(decompose(tab_.preview().worldMatrix(lead)));
    Gizmo gizmo{modeFor(lead), world.translation};
    gizmo.followsView = true;
    // A transform scales along its own axes only, and a target that does not turn has none.
    const bool hasOwnAxes = !lead.isChain() || gizmo.mode == Gizmo::Mode::Rotate;
    if ((space_ == Space::Local && hasOwnAxes) || gizmo.mode == Gizmo::Mode::Scale)
        gizmo.orientation = world.rotation;
    else if (space_ != Space::World)
        gizmo.orientation = decompose(tab_.preview().parentMatrix(lead)).rotation;
    return gizmo;
}

bool ClipView::beginDrag(const Pointer& pointer) {
    const auto handles = gizmo();
    const auto handle = handles ? handles->handleAt(pointer) : std::nullopt;
    if (!handles || !handle)
        return false;
    drag_.emplace(*handles, *handle, pointer);
    dragMode_ = handles->mode;
    grabbed_.clear();
    RigPreview& preview = tab_.preview();
    const Poser poser = tab_.poser();
    const Subjects dragged = draggedSubjects();
    for (const Subject& subject : dragged) {
        if (dragMode_ == Gizmo::Mode::Move && hasAncestorAmong(*tab_.rig(), subject, dragged))
            continue;
        grabbed_[subject] = {poser.local(subject), preview.parentMatrix(subject)};
    }
    return true;
}

void ClipView::drag(const Pointer& pointer, bool finished) {
    if (!drag_)
        return;
    const bool snaps =
        tab_.editor().actions().isOn(ActionId::SnapTransforms) != pointer.modifiers.testFlag(Qt::ControlModifier);
    Manipulation change = drag_->update(pointer, snaps);
    if (finished)
        drag_.reset();
    std::map<Subject, Placement> placements;
    const bool hasMoved =
        change.translation != glm::dvec3(0) || change.scale != glm::dvec3(1) || glm::angle(change.rotation) != 0;
    for (const auto& [subject, start] : grabbed_) {
        // Each turns about its own joint, which curls a chain of bones.
        change.pivot = start.parent * glm::dvec4(start.local.translation, 1);
        if (hasMoved && exists(subject, tab_.definition(), tab_.rig()))
            placements[subject] = manipulated(start.local, start.parent, change);
    }
    const std::array labels{tr("Move"), tr("Rotate"), tr("Scale")};
    tab_.move(labels.at(static_cast<std::size_t>(dragMode_)), placements,
              finished ? Gesture::Finished : Gesture::Ongoing);
    // A click on a handle is a click on what lies behind it.
    if (finished && !hasMoved && pick(pointer))
        click(pointer);
}

void ClipView::cancelDrag() {
    if (std::exchange(drag_, std::nullopt))
        tab_.workspace().cancelGesture();
}

void ClipView::hover(const Pointer& pointer) {
    const auto handles = gizmo();
    if (std::exchange(hovered_, handles ? handles->handleAt(pointer) : std::nullopt) != hovered_)
        Q_EMIT changed();
}

} // namespace playset
