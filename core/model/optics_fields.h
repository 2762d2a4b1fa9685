#pragma once

#include "core/base/field.h"
#include "core/model/optics.h"

namespace playset::fields {

inline constexpr Field lightKind{&Light::kind,
                                 {.key = "kind",
                                  .label = Core::tr("Kind"),
                                  .hint = Core::tr("How the light spreads."),
                                  .helpTopic = "scenes#lights"}};

inline constexpr Field lightColor{&Light::color,
                                  {.key = "color",
                                   .label = Core::tr("Colour"),
                                   .hint = Core::tr("The colour of the light."),
                                   .helpTopic = "scenes#lights"}};

inline constexpr Field lightIntensity{&Light::intensity,
                                      {.key = "intensity",
                                       .label = Core::tr("Intensity"),
                                       .hint = Core::tr("1 lights a white surface fully, from a metre away."),
                                       .helpTopic = "scenes#lights",
                                       .min = 0}};

inline constexpr Field lightRange{&Light::range,
                                  {.key = "range",
                                   .label = Core::tr("Range"),
                                   .hint = Core::tr("Where the light ends. 0 is unlimited."),
                                   .helpTopic = "scenes#lights",
                                   .min = 0,
                                   .step = 0.5,
                                   .unit = Core::tr("m")}};

inline constexpr Field innerCone{&Light::innerConeDegrees,
                                 {.key = "innerCone",
                                  .label = Core::tr("Inner cone"),
                                  .hint = Core::tr("The angle from the axis at which the light starts to fade."),
                                  .helpTopic = "scenes#lights",
                                  .min = 0,
                                  .max = 90,
                                  .step = 1,
                                  .unit = Core::tr("°")}};

inline constexpr Field outerCone{&Light::outerConeDegrees,
                                 {.key = "outerCone",
                                  .label = Core::tr("Outer cone"),
                                  .hint = Core::tr("The angle from the axis at which the light ends."),
                                  .helpTopic = "scenes#lights",
                                  .min = 0,
                                  .max = 90,
                                  .step = 1,
                                  .unit = Core::tr("°")}};

inline constexpr Field lightShadows{
    &Light::castsShadows,
    {.key = "shadows",
     .label = Core::tr("Shadows"),
     .hint = Core::tr("Tells a game whether the light casts shadows. The viewport draws none."),
     .helpTopic = "scenes#lights"}};

inline constexpr Field cameraFov{&Camera::fovDegrees,
                                 {.key = "fov",
                                  .label = Core::tr("Field of view"),
                                  .hint = Core::tr("The vertical angle that the camera sees."),
                                  .helpTopic = "scenes#cameras",
                                  .min = 1,
                                  .max = 179,
                                  .step = 1,
                                  .unit = Core::tr("°")}};

inline constexpr Field cameraNear{&Camera::nearMetres,
                                  {.key = "near",
                                   .label = Core::tr("Near"),
                                   .hint = Core::tr("Nothing closer is drawn."),
                                   .helpTopic = "scenes#cameras",
                                   .min = 1e-6,
                                   .step = 0.01,
                                   .unit = Core::tr("m")}};

inline constexpr Field cameraFar{&Camera::farMetres,
                                 {.key = "far",
                                  .label = Core::tr("Far"),
                                  .hint = Core::tr("Nothing farther is drawn."),
                                  .helpTopic = "scenes#cameras",
                                  .min = 1e-6,
                                  .step = 10,
                                  .unit = Core::tr("m")}};

} // namespace playset::fields
