#pragma once

#include "core/rig/prepared_rig.h"

namespace playset {

/// A value for one property of one target.
struct PosedValue {
    /// A rotation can be given either way, whichever kind its track is.
    RigProperty property = RigProperty::Translation;
    /// Absent components are left as they are.
    std::vector<std::optional<double>> numbers;
    /// Of Euler numbers, and of the track that a rotation gets if it has none.
    EulerOrder order = EulerOrder::XYZ;

    static PosedValue of(RigProperty property, const glm::dvec3& vector, EulerOrder order = EulerOrder::XYZ);
    static PosedValue of(const glm::dquat& rotation, EulerOrder order);
    /// Of a whole rotation of either kind.
    [[nodiscard]] glm::dquat rotation() const;
    bool operator==(const PosedValue&) const = default;
};

/// Values that are to become keys.
struct PoseChanges {
    /// By target, and by the aspect of the property.
    std::map<std::pair<Target, RigProperty>, PosedValue> values;

    /// Components that it leaves absent keep what they were given before.
    void put(const Target& target, PosedValue value);
    void merge(const PoseChanges& later);
    [[nodiscard]] bool empty() const { return values.empty(); }
    bool operator==(const PoseChanges&) const = default;
};

/// The one name of whatever a track drives, however its own is spelled.
Target canonicalTarget(const PreparedRig& rig, const Target& target);

/// Sets those keys, and copies no other track. A new track is monotone, and Euler if it is a rotation.
/// An Euler track takes the angles nearest to those that its neighbouring keys give at that frame.
/// `names` is a prepared form of the clip.
RigClip keyPose(RigClip clip, const PreparedRig& names, const PoseChanges& changes, double frame);

} // namespace playset
