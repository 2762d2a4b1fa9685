#pragma once

#include "core/base/field.h"
#include "core/rig/layer_settings.h"

namespace playset::fields {

inline constexpr Field layerMode{
    &LayerSettings::mode,
    {.key = "mode",
     .label = Core::tr("Mode"),
     .hint = Core::tr("Exclusive owns the body. Overlay replaces the keyed bones. Additive adds their motion."),
     .helpTopic = "layers#modes"}};

inline constexpr Field layerLoop{&LayerSettings::loop,
                                 {.key = "loop",
                                  .label = Core::tr("Loop"),
                                  .hint = Core::tr("Start over at the end. Otherwise the clip plays once."),
                                  .helpTopic = "layers#settings"}};

inline constexpr Field layerWeight{&LayerSettings::weight,
                                   {.key = "weight",
                                    .label = Core::tr("Weight"),
                                    .hint = Core::tr("How much of the clip reaches the body."),
                                    .helpTopic = "layers#settings",
                                    .min = 0,
                                    .max = 1,
                                    .step = 0.05}};

inline constexpr Field layerBlendIn{&LayerSettings::blendInSeconds,
                                    {.key = "blendIn",
                                     .label = Core::tr("Fade in"),
                                     .hint = Core::tr("How long the clip takes to reach its weight."),
                                     .helpTopic = "layers#settings",
                                     .min = 0,
                                     .step = 0.05,
                                     .unit = Core::tr("s")}};

inline constexpr Field layerBlendOut{&LayerSettings::blendOutSeconds,
                                     {.key = "blendOut",
                                      .label = Core::tr("Fade out"),
                                      .hint = Core::tr("How long it takes to hand the bones back."),
                                      .helpTopic = "layers#settings",
                                      .min = 0,
                                      .step = 0.05,
                                      .unit = Core::tr("s")}};

inline constexpr Field layerMask{
    &LayerSettings::mask,
    {.key = "mask",
     .label = Core::tr("Mask"),
     .hint = Core::tr("The bones that the clip may take, each with all beneath it. None means all."),
     .helpTopic = "layers#masks"}};

} // namespace playset::fields
