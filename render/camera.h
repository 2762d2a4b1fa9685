#pragma once

#include "render/frame.h"

namespace playset {

/// A turntable camera that looks at `target`. It works at any scale: its clipping planes follow the distance.
struct OrbitCamera {
    enum class Preset : std::uint8_t { ThreeQuarter, Front, Side, Top };

    glm::vec3 target{0};
    float distance = 4;
    float yawRadians = 0.6F;    ///< 0 looks along −Z, at the front of a glTF character.
    float pitchRadians = 0.25F; ///< Above the horizon.
    float fovRadians = 0.6F;    ///< Vertical.
    /// The height shown is then what perspective shows at the target, so switching keeps the framing.
    bool orthographic = false;

    [[nodiscard]] View view(const glm::ivec2& pixels, float pixelRatio = 1) const;

    /// Front, Side and Top are orthographic.
    void turnTo(Preset preset);
    /// Fits the box with a margin, keeping the direction. An empty or point-sized box still gives a usable view.
    void frame(const Bounds& bounds, float aspect);

    /// Drags are in logical pixels, Y down. Orbiting goes back to perspective.
    void orbit(const glm::vec2& drag);
    /// What lies at the target's depth follows the pointer exactly.
    void pan(const glm::vec2& drag, const View& current);
    /// Multiplies the distance by `factor`, keeping what is under `point` in place.
    void zoom(float factor, const glm::vec2& point, const View& current);
};

/// Through a scene's camera, which looks along its own −Z. Scale in `cameraToWorld` is ignored.
View perspectiveView(const glm::mat4& cameraToWorld, float fovRadians, float near, float far, const glm::ivec2& pixels,
                     float pixelRatio = 1);

} // namespace playset
