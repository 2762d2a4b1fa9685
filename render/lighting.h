#pragma once

#include "render/program.h"
#include "render/viewpoint.h"

namespace playset {

/// A frame's lights, or else the studio rig, as lighting.glsl wants them.
class Lighting {
public:
    Lighting(const std::vector<FrameLight>& lights, const Viewpoint& viewpoint);

    /// How many lights the shader must loop over; nothing for the studio rig.
    [[nodiscard]] std::optional<std::size_t> lampCount() const;
    void apply(gl::Program& program) const;

private:
    bool studio_;
    glm::mat3 studioDirections_;
    glm::vec4 viewer_;
    glm::vec3 ambient_{0};
    std::vector<glm::vec4> places_;
    std::vector<glm::vec4> radiances_;
    std::vector<glm::vec4> cones_;
};

} // namespace playset
