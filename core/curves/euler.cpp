#include "core/curves/euler.h"

#include <cmath>

namespace playset {

namespace {

struct Axes {
    int first = 0;
    int middle = 1;
    int last = 2;
};

Axes axesOf(EulerOrder order) {
    const char* letters = nameOf(order).spelling;
    return {letters[0] - 'X', letters[1] - 'X', letters[2] - 'X'};
}

glm::dquat turn(int axis, double degrees) {
    return glm::angleAxis(glm::radians(degrees), glm::dmat3(1)[axis]);
}

glm::dvec3 woundToward(const glm::dvec3& degrees, const glm::dvec3& near) {
    return degrees + 360.0 * glm::round((near - degrees) / 360.0);
}

} // namespace

glm::dquat fromEuler(const glm::dvec3& degrees, EulerOrder order) {
    const auto [first, middle, last] = axesOf(order);
    return turn(last, degrees[last]) * turn(middle, degrees[middle]) * turn(first, degrees[first]);
}

glm::dvec3 toEuler(const glm::dquat& rotation, EulerOrder order, const glm::dvec3& near) {
    const auto [first, middle, last] = axesOf(order);
    const double parity = middle == (first + 1) % 3 ? 1 : -1;
    const glm::dvec3 firstAxis = glm::mat3_cast(unit(rotation))[first];
    const double level = std::hypot(firstAxis[first], firstAxis[middle]);
    glm::dvec3 degrees(0);
    degrees[middle] = glm::degrees(std::atan2(-parity * firstAxis[last], level));
    // With the gimbal locked, any last angle will do.
    degrees[last] = level < 1e-6 ? near[last] : glm::degrees(std::atan2(parity * firstAxis[middle], firstAxis[first]));
    const glm::dmat3 remainder = glm::mat3_cast(turn(last, -degrees[last]) * unit(rotation));
    degrees[first] = glm::degrees(std::atan2(-parity * remainder[last][middle], remainder[middle][middle]));

    glm::dvec3 flipped = degrees + 180.0;
    flipped[middle] = 180 - degrees[middle];
    degrees = woundToward(degrees, near);
    flipped = woundToward(flipped, near);
    return glm::distance(flipped, near) + 1e-6 < glm::distance(degrees, near) ? flipped : degrees;
}

EulerOrder safeOrder(const glm::dquat& rotation) {
    const glm::dmat3 matrix = glm::mat3_cast(unit(rotation));
    for (const auto& name : enumNames(EulerOrder{}))
        if (const Axes axes = axesOf(name.value); std::abs(matrix[axes.first][axes.last]) < 0.75)
            return name.value;
    return EulerOrder::XYZ;
}

double degreesBetween(const glm::dquat& first, const glm::dquat& second) {
    const glm::dquat gap = glm::conjugate(unit(first)) * unit(second);
    return glm::degrees(2 * std::atan2(glm::length(glm::dvec3(gap.x, gap.y, gap.z)), std::abs(gap.w)));
}

} // namespace playset
