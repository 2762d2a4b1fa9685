#include "core/base/geometry.h"
#include "core/curves/euler.h"
#include "core/scene/edits.h"
#include "core/scene/fields.h"
#include "core/scene/stage_fields.h"

#include <glm/gtc/type_ptr.hpp>

namespace playset {
namespace {

/// Matrix round trips leave noise that nobody wants to read in a file.
template <class Vector>
Vector tidied(const Vector& vector) {
    return roundedTo(vector, 9);
}

/// Of its X axis, as the stage shows it.
double degreesOnStage(const glm::dquat& rotation) {
    const glm::dvec3 across = glm::mat3_cast(rotation)[0];
    return glm::degrees(std::atan2(across.y, across.x));
}

/// By what the placement does to the stage, with the angle that is nearest to the old one.
void placeOnStage(Entity& entity, const Placement& placement) {
    const glm::dmat3 axes = glm::mat3_cast(placement.rotation);
    const double turn = std::remainder(degreesOnStage(placement.rotation) - entity.angleDegrees, 360);
    const glm::dvec3 position(placement.translation.x, placement.translation.y, 0);
    const glm::dvec3 scale(placement.scale.x, axes[2].z < 0 ? -placement.scale.y : placement.scale.y, 1);
    if (glm::distance(entity.position, position) > 1e-9)
        fields::position.set(entity, tidied(position));
    if (std::abs(turn) > 1e-8)
        fields::angle.set(entity, roundedTo(entity.angleDegrees + turn, 6));
    if (glm::distance(entity.scale, scale) > 1e-9)
        fields::scale.set(entity, tidied(scale));
}

/// Touches only the fields that differ, so that the others are written as they were read.
void place(Entity& entity, const Placement& placement) {
    if (entity.is2d) {
        placeOnStage(entity, placement);
        return;
    }
    const Placement old = entity.placement();
    if (glm::distance(old.translation, placement.translation) > 1e-9)
        fields::position.set(entity, tidied(placement.translation));
    if (std::min(glm::length(old.rotation - placement.rotation), glm::length(old.rotation + placement.rotation)) > 1e-8)
        fields::rotation.set(entity, tidied(placement.rotation));
    if (glm::distance(old.scale, placement.scale) > 1e-9)
        fields::scale.set(entity, tidied(placement.scale));
}

void flatten(Assignments& values) {
    values.amounts.erase(Attribute::Z);
    for (auto& [attribute, amount] : values.amounts) {
        const glm::dvec4 numbers = amount.numbers;
        if (amount.count == 3)
            amount = {{numbers.x, numbers.y, 0, 0}, 2};
        else if (amount.count == 4 && glm::length(numbers) > 0)
            amount =
                Amount::of(roundedTo(degreesOnStage(glm::normalize(quaternionOf({glm::value_ptr(numbers), 4}))), 6));
    }
}

bool isFlat(const glm::dmat4& matrix) {
    return !std::isnormal(glm::determinant(matrix));
}

} // namespace

Placement manipulated(Placement local, const glm::dmat4& parent, const Manipulation& change) {
    if (isFlat(parent))
        return local;
    const glm::dmat4 toParent = glm::inverse(parent);
    const glm::dmat4 world = parent * local.matrix();
    const glm::dquat toAxes = glm::conjugate(change.scaleAxes);
    const glm::dvec3 offset = change.scaleAxes * (change.scale * (toAxes * (glm::dvec3(world[3]) - change.pivot)));
    local.translation = toParent * glm::dvec4(change.pivot + change.rotation * offset + change.translation, 1);

    const glm::dquat orientation = decompose(world).rotation;
    for (int axis = 0; axis < 3; ++axis) {
        const glm::dvec3 along = glm::abs(glm::mat3_cast(toAxes * orientation)[axis]);
        const int nearestOfXy = along.x >= along.y ? 0 : 1;
        local.scale[axis] *= change.scale[along[nearestOfXy] >= along.z ? nearestOfXy : 2];
    }
    if (const double angle = glm::angle(change.rotation); angle > 1e-12) {
        const glm::dvec3 axis = glm::normalize(glm::dmat3(toParent) * glm::axis(change.rotation));
        local.rotation = glm::angleAxis(glm::determinant(parent) < 0 ? -angle : angle, axis) * local.rotation;
    }
    return local;
}

AuthoredLayout::AuthoredLayout(const Scene& scene, const PreparedScene* prepared) {
    for (const Entity& entity : scene.entities)
        links_.try_emplace(entity.name, Link{entity.parent, entity.placement().matrix()});
    for (std::size_t i = 0; prepared != nullptr && i < prepared->entities.size(); ++i)
        if (const PreparedEntity& inner = prepared->entities[i]; inner.isFromPrefab && inner.parent)
            links_.try_emplace(inner.name, Link{prepared->entities[*inner.parent].name, inner.placement.matrix()});
}

glm::dmat4 AuthoredLayout::worldMatrix(const std::optional<std::string>& name) const {
    glm::dmat4 matrix(1);
    auto link = name ? links_.find(*name) : links_.end();
    // The count ends a cycle, which a scene with errors may have.
    for (std::size_t climbed = 0; link != links_.end() && climbed < links_.size(); ++climbed) {
        matrix = link->second.local * matrix;
        const auto& parent = link->second.parent;
        link = parent ? links_.find(*parent) : links_.end();
    }
    return matrix;
}

void AuthoredLayout::rehang(Entity& entity, const std::optional<std::string>& parent,
                            const glm::dmat4& parentMatrix) const {
    const glm::dmat4 oldParentMatrix = worldMatrix(entity.parent);
    if (oldParentMatrix != parentMatrix && !isFlat(parentMatrix))
        place(entity, decompose(glm::inverse(parentMatrix) * oldParentMatrix * entity.placement().matrix()));
    fields::parent.set(entity, parent);
}

Scene makeTwoDimensional(Scene scene, const Indices& entities) {
    std::set<std::string> names;
    updateAll(scene.entities, entities, [&](Entity& entity) {
        const Placement placement = entity.placement();
        entity.is2d = true;
        fields::position.set(entity, {entity.position.x, entity.position.y, 0});
        fields::rotation.set(entity, glm::dquat(1, 0, 0, 0));
        fields::scale.set(entity, {entity.scale.x, entity.scale.y, 1});
        placeOnStage(entity, placement);
        names.insert(entity.name);
    });
    for (std::size_t i = 0; i < scene.timeline.size(); ++i)
        if (names.contains(scene.timeline[i].target))
            scene.timeline.update(i, [](Action& action) { flatten(action.values); });
    return scene;
}

Scene manipulate(Scene scene, const Indices& entities, const Manipulation& change, const AuthoredLayout& layout) {
    updateAll(scene.entities, topmostOf(scene, entities), [&](Entity& entity) {
        place(entity, manipulated(entity.placement(), layout.worldMatrix(entity.parent), change));
    });
    return scene;
}

} // namespace playset
