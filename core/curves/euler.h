#pragma once

#include "core/base/enum_names.h"

#include <array>
#include <cstdint>
#include <glm/gtc/quaternion.hpp>
#include <span>

namespace playset {

/// The order in which the turns about the parent's axes are made: XYZ is Rz · Ry · Rx, as in Blender.
enum class EulerOrder : std::uint8_t { XYZ, XZY, YXZ, YZX, ZXY, ZYX };

constexpr auto enumNames(EulerOrder /*tag*/) {
    return std::array<EnumName<EulerOrder>, 6>{{{EulerOrder::XYZ, "XYZ", Core::tr("Euler XYZ")},
                                                {EulerOrder::XZY, "XZY", Core::tr("Euler XZY")},
                                                {EulerOrder::YXZ, "YXZ", Core::tr("Euler YXZ")},
                                                {EulerOrder::YZX, "YZX", Core::tr("Euler YZX")},
                                                {EulerOrder::ZXY, "ZXY", Core::tr("Euler ZXY")},
                                                {EulerOrder::ZYX, "ZYX", Core::tr("Euler ZYX")}}};
}

inline glm::dquat quaternionOf(std::span<const double> xyzw) {
    return {xyzw[3], xyzw[0], xyzw[1], xyzw[2]};
}

inline std::array<double, 4> xyzwOf(const glm::dquat& rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

/// Of length 1; the identity where the quaternion is zero.
inline glm::dquat unit(const glm::dquat& rotation) {
    return glm::normalize(rotation);
}

/// Angles are in degrees about X, Y and Z, whatever the order.
glm::dquat fromEuler(const glm::dvec3& degrees, EulerOrder order);

/// Of all the angles that give the rotation, those nearest to `near`.
glm::dvec3 toEuler(const glm::dquat& rotation, EulerOrder order, const glm::dvec3& near = glm::dvec3(0));

/// XYZ, unless the rotation is close to locking that order's gimbal.
EulerOrder safeOrder(const glm::dquat& rotation);

/// The smallest turn that takes one rotation to the other.
double degreesBetween(const glm::dquat& first, const glm::dquat& second);

} // namespace playset
