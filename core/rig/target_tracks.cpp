#include "core/rig/target_tracks.h"

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>

namespace playset {

namespace {

std::span<double> componentsOf(glm::dvec3& vector) {
    return {glm::value_ptr(vector), 3};
}

} // namespace

const RigTrack* TargetTracks::find(RigProperty property) const {
    const auto found = std::ranges::find_if(
        tracks, [&](const RigTrack& track) { return aspectOf(track.property) == aspectOf(property); });
    return found != tracks.end() ? &*found : nullptr;
}

void TargetTracks::apply(RigProperty property, double frame, std::span<double> components) const {
    // Morph tracks that were made for another mesh may not fit this one.
    for (const RigTrack& track : tracks)
        if (const std::size_t first = track.axis.value_or(0);
            track.property == property && first + track.curve->width <= components.size())
            evaluate(*track.curve, frame, components.subspan(first, track.curve->width));
}

glm::dvec3 TargetTracks::eulerDegrees(double frame, const glm::dquat& beneath, EulerOrder order) const {
    const RigTrack* first = find(RigProperty::Euler);
    glm::dvec3 degrees = first != nullptr && !first->axis ? glm::dvec3(0) : toEuler(beneath, order);
    apply(RigProperty::Euler, frame, componentsOf(degrees));
    return degrees;
}

void TargetTracks::apply(double frame, Placement& placement) const {
    apply(RigProperty::Translation, frame, componentsOf(placement.translation));
    apply(RigProperty::Scale, frame, componentsOf(placement.scale));
    const RigTrack* turn = find(RigProperty::Rotation);
    if (turn != nullptr && turn->property == RigProperty::Euler) {
        placement.rotation = fromEuler(eulerDegrees(frame, placement.rotation, turn->order), turn->order);
    } else if (turn != nullptr) {
        std::array<double, 4> xyzw{};
        evaluate(*turn->curve, frame, xyzw);
        placement.rotation = quaternionOf(xyzw);
    }
}

void TargetTracks::apply(double frame, Transform& transform) const {
    Placement placement{transform.translation, transform.rotation, transform.scale};
    apply(frame, placement);
    transform = narrow(placement);
}

void TargetTracks::applyWeights(double frame, std::span<float> weights) const {
    if (weights.empty())
        return;
    thread_local std::vector<double> wide;
    wide.assign(weights.begin(), weights.end());
    apply(RigProperty::Weights, frame, wide);
    std::ranges::transform(wide, weights.begin(), [](double weight) { return static_cast<float>(weight); });
}

} // namespace playset
