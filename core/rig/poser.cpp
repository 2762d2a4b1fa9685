#include "core/rig/poser.h"

#include "core/curves/curve_plot.h"

#include <algorithm>

namespace playset {

namespace {

bool differ(const PosedValue& first, const PosedValue& second) {
    if (aspectOf(first.property) == RigProperty::Rotation)
        return degreesBetween(first.rotation(), second.rotation()) > 1e-3;
    for (std::size_t i = 0; i < std::min(first.numbers.size(), second.numbers.size()); ++i)
        if (const auto a = first.numbers[i], b = second.numbers[i];
            a && b && std::abs(*a - *b) > 1e-6 * std::max(1.0, std::abs(*a)))
            return true;
    return false;
}

std::vector<RigProperty> propertiesOf(const Subject& subject) {
    using enum RigProperty;
    if (subject.isChain())
        return {Translation, Rotation, Pole, Influence};
    return subject.kind == Subject::Kind::Bone ? std::vector{Translation, Rotation, Scale, Weights}
                                               : std::vector{Translation, Rotation, Scale};
}

} // namespace

const TargetTracks& Poser::tracks(const Subject& subject) const {
    if (subject.kind != Subject::Kind::Bone)
        return rig_.tracksOf(targetOf(rig_, subject).value_or(Target()));
    const auto keyed = rig_.keyedBones.find(subject.bone());
    return rig_.tracksOf({TargetKind::Bone, keyed != rig_.keyedBones.end() ? keyed->second : ""});
}

Placement Poser::rest(const Subject& subject) const {
    if (subject.kind == Subject::Kind::Pole)
        return {rig_.clip.chains[subject.index].pole};
    if (const Placed* record = recordOf(rig_.clip, subject))
        return record->placement();
    const Transform& rest = rig_.modelOf(subject.piece)->rest.locals[subject.index];
    return {rest.translation, unit(rest.rotation), rest.scale};
}

Placement Poser::untracked(const Subject& subject) const {
    if (!beneath_ || subject.kind != Subject::Kind::Bone || subject.piece)
        return rest(subject);
    const Transform& seen = beneath_->locals[subject.index];
    return {seen.translation, unit(seen.rotation), seen.scale};
}

Placement Poser::local(const Subject& subject) const {
    if (subject.kind == Subject::Kind::Pole)
        return {rig_.chainAt(subject.index, frame_).pole};
    Placement placement = untracked(subject);
    tracks(subject).apply(frame_, placement);
    return placement;
}

EulerOrder Poser::order(const Subject& subject) const {
    if (const RigTrack* track = tracks(subject).find(RigProperty::Rotation))
        return track->property == RigProperty::Euler ? track->order : shownOrder(*track->curve);
    return safeOrder(rest(subject).rotation);
}

glm::dvec3 Poser::eulerDegrees(const Subject& subject) const {
    const RigTrack* track = tracks(subject).find(RigProperty::Rotation);
    if (track != nullptr && track->property == RigProperty::Euler)
        return tracks(subject).eulerDegrees(frame_, untracked(subject).rotation, track->order);
    return toEuler(local(subject).rotation, order(subject));
}

std::vector<double> Poser::morphWeights(const Subject& subject) const {
    if (subject.kind != Subject::Kind::Bone)
        return {};
    const Model& model = *rig_.modelOf(subject.piece);
    const Node& node = model.nodes[subject.index];
    const auto own = std::span(model.rest.weights).subspan(node.firstWeight, node.weightCount);
    std::vector<double> weights(own.begin(), own.end());
    tracks(subject).apply(RigProperty::Weights, frame_, weights);
    return weights;
}

PosedValue Poser::current(const Subject& subject, RigProperty property) const {
    const Subject whole = subject.isChain() ? Subject{Subject::Kind::Chain, subject.index} : subject;
    switch (property) {
    case RigProperty::Translation:
        return PosedValue::of(property, local(whole).translation);
    case RigProperty::Scale:
        return PosedValue::of(property, local(whole).scale);
    case RigProperty::Pole:
        return PosedValue::of(property, rig_.chainAt(subject.index, frame_).pole);
    case RigProperty::Influence:
        return {property, {rig_.chainAt(subject.index, frame_).influence}};
    case RigProperty::Weights: {
        const std::vector<double> weights = morphWeights(subject);
        return {property, {weights.begin(), weights.end()}};
    }
    default:
        return PosedValue::of(RigProperty::Euler, eulerDegrees(whole), order(whole));
    }
}

PoseChanges Poser::moveTo(const Subject& subject, const Placement& placement) const {
    PoseChanges changes;
    const auto target = targetOf(rig_, subject);
    std::vector values{PosedValue::of(
        subject.kind == Subject::Kind::Pole ? RigProperty::Pole : RigProperty::Translation, placement.translation)};
    if (subject.kind != Subject::Kind::Pole)
        values.push_back(PosedValue::of(placement.rotation, order(subject)));
    if (!subject.isChain())
        values.push_back(PosedValue::of(RigProperty::Scale, placement.scale));
    for (const PosedValue& value : values)
        if (target && differ(value, current(subject, value.property)))
            changes.put(*target, value);
    return changes;
}

PoseChanges Poser::hold(const Subjects& subjects) const {
    PoseChanges changes;
    for (const Subject& subject : subjects) {
        const auto target = targetOf(rig_, subject);
        if (!target)
            continue;
        const TargetTracks& own = tracks(subject);
        const bool hasMorphs = !morphWeights(subject).empty();
        std::set<RigProperty> properties;
        for (const RigTrack& track : own.tracks)
            properties.insert(aspectOf(track.property));
        if (subject.kind == Subject::Kind::Pole)
            properties = {RigProperty::Pole};
        else if (subject.kind != Subject::Kind::Bone)
            properties.insert(RigProperty::Translation);
        if (hasMorphs)
            properties.insert(RigProperty::Weights);
        else if (!subject.isChain() ||
                 (subject.kind == Subject::Kind::Chain && rig_.clip.chains[subject.index].holdsRotation))
            properties.insert(RigProperty::Rotation);
        for (const RigProperty property : properties) {
            PosedValue value = current(subject, property);
            // A component that was left to the pose beneath stays so.
            const RigTrack* first = own.find(property);
            for (std::size_t axis = 0; first != nullptr && first->axis && axis < value.numbers.size(); ++axis)
                if (std::ranges::none_of(own.tracks, [&](const RigTrack& track) {
                        return aspectOf(track.property) == property && track.axis == axis;
                    }))
                    value.numbers[axis].reset();
            changes.put(*target, std::move(value));
        }
    }
    return changes;
}

PoseChanges Poser::reset(const Subjects& subjects) const {
    // What is at rest already is keyed too, or a later key would take it away from there.
    PoseChanges changes = hold(subjects);
    for (const Subject& subject : subjects) {
        changes.merge(moveTo(subject, rest(subject)));
        const auto target = targetOf(rig_, subject);
        if (!target || tracks(subject).find(RigProperty::Weights) == nullptr)
            continue;
        const Model& model = *rig_.modelOf(subject.piece);
        PosedValue value = current(subject, RigProperty::Weights);
        for (std::size_t i = 0; i < value.numbers.size(); ++i) {
            const double atRest = model.rest.weights[model.nodes[subject.index].firstWeight + i];
            value.numbers[i] = value.numbers[i] != atRest ? std::optional(atRest) : std::nullopt;
        }
        changes.put(*target, std::move(value));
    }
    return changes;
}

PoseChanges Poser::blendTowardKeys(const Subjects& subjects, double amount) const {
    PoseChanges changes;
    for (const Subject& subject : subjects) {
        const auto target = targetOf(rig_, subject);
        for (const RigTrack& track : tracks(subject).tracks) {
            const Curve& curve = *track.curve;
            const std::size_t key = amount > 0 ? curve.firstAfter(frame_) : curve.firstFrom(frame_) - 1;
            if (!target || key >= curve.size() || amount == 0)
                continue;
            std::vector<double> now(curve.width);
            evaluate(curve, frame_, now);
            if (curve.isQuaternion) {
                const glm::dquat there = unit(quaternionOf(curve.value(key)));
                changes.put(*target,
                            PosedValue::of(glm::slerp(quaternionOf(now), there, std::abs(amount)), track.order));
                continue;
            }
            PosedValue value{track.property, {}, track.order};
            value.numbers.resize(current(subject, track.property).numbers.size());
            for (std::size_t i = 0; i < curve.width; ++i)
                value.numbers[track.axis.value_or(0) + i] = std::lerp(now[i], curve.value(key)[i], std::abs(amount));
            changes.put(*target, std::move(value));
        }
    }
    return changes;
}

CopiedPose Poser::copy(const Subjects& subjects) const {
    CopiedPose pose;
    for (const Subject& subject : subjects)
        if (const auto target = targetOf(rig_, subject))
            for (const RigProperty property : propertiesOf(subject))
                if (PosedValue value = current(subject, property); !value.numbers.empty())
                    pose.changes.put(*target, std::move(value));
    return pose;
}

PoseChanges Poser::paste(const CopiedPose& pose) const {
    PoseChanges changes;
    for (const auto& [key, copied] : pose.changes.values) {
        const auto subject = subjectOf(rig_, key.first);
        const auto target = subject ? targetOf(rig_, *subject) : std::nullopt;
        if (!subject || !target)
            continue;
        const PosedValue now = current(*subject, copied.property);
        const bool isRotation = key.second == RigProperty::Rotation;
        if ((!isRotation && now.numbers.size() != copied.numbers.size()) ||
            (!differ(now, copied) && tracks(*subject).find(copied.property) == nullptr))
            continue;
        // As a quaternion, so that it takes the angles nearest to the keys around it.
        changes.put(*target, isRotation ? PosedValue::of(copied.rotation(), order(*subject)) : copied);
    }
    return changes;
}

} // namespace playset
