#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include <limits>

namespace playset {

/// Scales, then rotates, then translates.
template <class Real>
struct BasicTransform {
    glm::vec<3, Real> translation{0};
    glm::qua<Real> rotation{1, 0, 0, 0};
    glm::vec<3, Real> scale{1};

    [[nodiscard]] glm::mat<4, 4, Real> matrix() const {
        const glm::mat<3, 3, Real> axes = glm::mat3_cast(rotation);
        return {{axes[0] * scale.x, 0}, {axes[1] * scale.y, 0}, {axes[2] * scale.z, 0}, {translation, 1}};
    }

    bool operator==(const BasicTransform&) const = default;
};

/// Of a model's node, whose keys are 32-bit.
using Transform = BasicTransform<float>;
/// Of an entity, which gathers root motion for hours and so needs 64 bits.
using Placement = BasicTransform<double>;

/// The nearest transform without shear. A mirror goes into the X scale.
Placement decompose(const glm::dmat4& matrix);
Transform narrow(const Placement& placement);

/// Of unit length; the identity where the quaternion is zero.
glm::quat normalised(const glm::quat& rotation);
/// The short way round, at constant speed.
glm::quat slerp(const glm::quat& from, const glm::quat& to, float progress);
Transform mix(const Transform& from, const Transform& to, float weight);

glm::dquat yawRotation(double radians);
/// Degrees about X, Y and Z, applied as Ry · Rx · Rz so that a character's heading has the full circle.
glm::dvec3 toEulerDegrees(const glm::dquat& rotation);
glm::dquat fromEulerDegrees(const glm::dvec3& degrees);

/// An axis-aligned box, which starts out empty.
struct Bounds {
    glm::vec3 min{std::numeric_limits<float>::infinity()};
    glm::vec3 max{-std::numeric_limits<float>::infinity()};

    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] glm::vec3 centre() const { return (min + max) / 2.F; }
    [[nodiscard]] float radius() const { return glm::distance(min, max) / 2; }
    /// One of eight.
    [[nodiscard]] glm::vec3 corner(unsigned index) const;
    [[nodiscard]] Bounds transformed(const glm::mat4& matrix) const;
    void include(const glm::vec3& point);
    void include(const Bounds& other);
};

} // namespace playset
