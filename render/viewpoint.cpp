#include "render/viewpoint.h"

namespace playset {

Viewpoint::Viewpoint(const View& view)
    : pixels(view.pixels), pixelRatio(view.pixelRatio), orthographic(view.isOrthographic()) {
    const glm::dmat4 eyeToWorld = glm::inverse(glm::dmat4(view.worldToEye));
    eye = eyeToWorld[3];
    axes = glm::dmat3(eyeToWorld);
    toClip = view.projection * glm::mat4(glm::mat3(view.worldToEye));
}

bool Viewpoint::maySee(const Bounds& bounds) const {
    const glm::mat4 rows = glm::transpose(toClip);
    const glm::vec4 centre(bounds.centre(), 1);
    const glm::vec3 half = (bounds.max - bounds.min) / 2.F;
    for (int axis = 0; axis < 3; ++axis)
        for (const glm::vec4& plane : {rows[3] + rows[axis], rows[3] - rows[axis]})
            if (glm::dot(plane, centre) + glm::dot(glm::abs(glm::vec3(plane)), half) < 0)
                return false;
    return true;
}

} // namespace playset
