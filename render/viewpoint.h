#pragma once

#include "render/frame.h"

namespace playset {

/// A view as shaders see it. They work in *draw space*, which has the world's axes and its origin at the eye:
/// moving there in 64 bits keeps things steady however far they are from the world's origin.
struct Viewpoint {
    explicit Viewpoint(const View& view);

    [[nodiscard]] glm::vec3 fromWorld(const glm::dvec3& world) const { return world - eye; }
    /// False only if none of the box, which is in draw space, can be in the picture.
    [[nodiscard]] bool maySee(const Bounds& bounds) const;

    glm::dvec3 eye{0};
    /// Right, up and backward.
    glm::mat3 axes{1};
    glm::mat4 toClip{1};
    glm::ivec2 pixels;
    float pixelRatio;
    bool orthographic;
};

} // namespace playset
