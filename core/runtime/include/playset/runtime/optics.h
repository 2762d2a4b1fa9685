#pragma once

#include <array>
#include <cstdint>

namespace playset::runtime {

/// A light shines along its entity's −Z.
struct LightInfo {
    /// The numbers never change.
    enum class Kind : std::uint8_t { Directional = 0, Point = 1, Spot = 2, Ambient = 3 };

    Kind kind = Kind::Directional;
    /// Linear red, green and blue.
    std::array<float, 3> color{1, 1, 1};
    /// 1 lights a white surface fully, from a metre away.
    double intensity = 1;
    /// 0 is unlimited.
    double rangeMetres = 0;
    /// Of a spot, from its axis. The inner one is never the greater.
    double innerConeDegrees = 0;
    double outerConeDegrees = 0;
    bool castsShadows = true;
};

/// A camera looks along its entity's −Z. Which one to draw through is for the game to choose.
struct CameraInfo {
    double verticalFovDegrees = 0;
    double nearMetres = 0;
    double farMetres = 0;
};

} // namespace playset::runtime
