#include "core/rig/fields.h"
#include "core/rig/track_edits.h"
#include "widgets/clip_tab/clip_tab.h"
#include "widgets/clip_tab/morph_sliders.h"
#include "widgets/common/controls.h"

namespace playset {

namespace {

constexpr FieldInfo positionField{.label = Core::tr("Position"),
                                  .hint = Core::tr("In metres, relative to the parent, at this frame."),
                                  .helpTopic = "posing#typed-values",
                                  .step = 0.01};
constexpr FieldInfo rotationField{
    .label = Core::tr("Rotation"),
    .hint = Core::tr("In degrees, relative to the parent, at this frame. They may go past a whole turn."),
    .helpTopic = "posing#typed-values",
    .step = 1};
constexpr FieldInfo scaleField{.label = Core::tr("Scale"),
                               .hint = Core::tr("Relative to the parent, at this frame."),
                               .helpTopic = "posing#typed-values",
                               .step = 0.05};
constexpr FieldInfo kindField{.label = Core::tr("Keyed as"),
                              .hint = Core::tr("Converts the rotation's keys. Euler angles have a curve for each axis; "
                                               "quaternions always turn the short way."),
                              .helpTopic = "posing#rotations"};
constexpr FieldInfo blendField{
    .label = Core::tr("Blend"),
    .hint = Core::tr("Drag left to move the pose toward the previous key, and right toward the next."),
    .helpTopic = "posing#blending-toward-a-key",
    .min = -1,
    .max = 1,
    .step = 0.05};

constexpr const char* quaternionChoice = "quaternion";

Subjects posedSubjects(const ClipTab& tab) {
    Subjects posed = tab.subjects();
    std::erase_if(posed, [&](const Subject& subject) { return !tab.movesByKeys(subject); });
    return posed;
}

glm::dvec3 vectorAt(const Poser& poser, const Subject& subject, RigProperty property) {
    if (property == RigProperty::Euler)
        return poser.eulerDegrees(subject);
    return property == RigProperty::Scale ? poser.local(subject).scale : poser.local(subject).translation;
}

Editable<glm::dvec3> posedVector(const ClipTab& tab, const FieldInfo& info, RigProperty property) {
    const auto values = [&tab, property] {
        // As many digits as the field has room for. An edit starts from the exact value.
        const double steps = property == RigProperty::Euler ? 100 : 1000;
        std::vector<glm::dvec3> all;
        const Poser poser = tab.poser();
        for (const Subject& subject : posedSubjects(tab))
            all.push_back(glm::round(vectorAt(poser, subject, property) * steps) / steps);
        return all;
    };
    const auto change = [&tab, info, property](const std::function<void(glm::dvec3&)>& alter, Gesture gesture) {
        const auto make = [&, subjects = posedSubjects(tab)](const Poser& start) {
            PoseChanges changes;
            for (const Subject& subject : subjects) {
                glm::dvec3 vector = vectorAt(start, subject, property);
                alter(vector);
                const bool isPole = subject.kind == Subject::Kind::Pole;
                const auto target = targetOf(*tab.rig(), subject);
                if (target && (!subject.isChain() || property == RigProperty::Translation ||
                               (!isPole && property == RigProperty::Euler)))
                    changes.put(*target,
                                PosedValue::of(isPole ? RigProperty::Pole : property, vector, start.order(subject)));
            }
            return changes;
        };
        tab.pose(changeLabel(info), make, gesture);
    };
    return {info, values, change};
}

Editable<std::string> rotationKind(const ClipTab& tab) {
    const auto values = [&tab] {
        Names kinds;
        const Poser poser = tab.poser();
        for (const Subject& subject : posedSubjects(tab))
            if (const RigTrack* track = poser.tracks(subject).find(RigProperty::Rotation))
                kinds.emplace_back(track->property == RigProperty::Euler ? nameOf(track->order).spelling
                                                                         : quaternionChoice);
        return kinds;
    };
    return setBy<std::string>({kindField, values}, [&tab](const std::string& kind) {
        tab.editPrepared(ClipTab::tr("Convert Rotation"), [&, subjects = posedSubjects(tab)](const PreparedRig& start,
                                                                                             Selection& selection) {
            RigClip clip = start.clip;
            for (const Subject& subject : subjects)
                if (const auto target = targetOf(start, subject))
                    clip = convertRotation(std::move(clip), start, *target, enumSpelled<EulerOrder>(kind));
            selection.curveKeys.clear();
            return clip;
        });
    });
}

Editable<double> influence(const ClipTab& tab) {
    const auto values = [&tab] {
        std::vector<double> all;
        for (const Subject& subject : posedSubjects(tab))
            if (subject.kind == Subject::Kind::Chain)
                all.push_back(tab.rig()->chainAt(subject.index, tab.frame()).influence);
        return all;
    };
    const auto change = [&tab](const std::function<void(double&)>& alter, Gesture gesture) {
        double value = 0;
        alter(value);
        PoseChanges changes;
        for (const Subject& subject : posedSubjects(tab))
            if (const auto target = targetOf(*tab.rig(), subject); target && subject.kind == Subject::Kind::Chain)
                changes.put(*target, {RigProperty::Influence, {std::clamp(value, 0.0, 1.0)}});
        tab.pose(
            changeLabel(fields::chainInfluence.info), [&](const Poser&) { return changes; }, gesture);
    };
    return {fields::chainInfluence.info, values, change};
}

/// It springs back to the middle, since each drag starts from the pose that the last one left.
Editable<double> blendTowardKeys(const ClipTab& tab) {
    const auto amount = std::make_shared<double>(0);
    const auto change = [&tab, amount](const std::function<void(double&)>& alter, Gesture gesture) {
        alter(*amount);
        const auto make = [&, subjects = posedSubjects(tab)](const Poser& start) {
            return start.blendTowardKeys(subjects, std::clamp(*amount, -1.0, 1.0));
        };
        tab.pose(ClipTab::tr("Blend Toward Key"), make, gesture);
    };
    return {blendField, [&tab, amount] { return std::vector{tab.workspace().hasGesture() ? *amount : (*amount = 0)}; },
            change};
}

} // namespace

void ClipTab::addPoseSections() {
    using enum ActionId;
    Form& form = inspector();
    const Actions& actions = editor().actions();
    const auto any = [this](const std::function<bool(const Subject&)>& matches) {
        return [=, this] { return std::ranges::any_of(posedSubjects(*this), matches); };
    };
    const auto title = [this] {
        const Subjects posed = posedSubjects(*this);
        return posed.size() == 1 ? tr("Pose of “%1”").arg(nameOfSubject(posed.front()))
                                 : tr("Pose of %1 selected").arg(posed.size());
    };
    form.addSection(title, "posing", [this] { return !posedSubjects(*this).empty(); });
    form.add(posedVector(*this, positionField, RigProperty::Translation));
    form.add(posedVector(*this, rotationField, RigProperty::Euler)).shownIf = any([this](const Subject& subject) {
        return !subject.isChain() ||
               (subject.kind == Subject::Kind::Chain && definition().chains[subject.index].holdsRotation);
    });
    form.add(posedVector(*this, scaleField, RigProperty::Scale)).shownIf =
        any([](const Subject& subject) { return !subject.isChain(); });
    form.addSlider(influence(*this)).shownIf =
        any([](const Subject& subject) { return subject.kind == Subject::Kind::Chain; });
    const Editable<std::string> kind = rotationKind(*this);
    const auto kinds = [] {
        std::vector<Choice> choices{{quaternionChoice, tr("Quaternion")}};
        for (const auto& order : enumNames(EulerOrder{}))
            choices.push_back({order.spelling, qt(order.label)});
        return choices;
    };
    form.add(kind, kinds).shownIf = [kind] { return !kind.values().empty(); };
    form.addSlider(blendTowardKeys(*this)).shownIf = any([this](const Subject& subject) {
        return std::ranges::any_of(poser().tracks(subject).tracks,
                                   [](const RigTrack& track) { return track.curve->size() > 1; });
    });
    form.addButtonRow({actions[KeySelected], actions[KeyChanged], actions[ResetPose], actions[PasteMirrored],
                       actions[AddIk], actions[PinLimb]});
    form.addButtons({actions[ReleaseLimb]});

    auto* morphs = new MorphSliders(*this);
    form.addSection([] { return tr("Morphs"); }, "posing#morphs", [morphs] { return morphs->hasMorphs(); });
    form.addRow({}, morphs, [morphs] { morphs->refresh(); });
}

} // namespace playset
