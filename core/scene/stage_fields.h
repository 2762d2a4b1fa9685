#pragma once

#include "core/base/field.h"
#include "core/base/limits.h"
#include "core/scene/scene.h"

namespace playset::fields {

inline constexpr Field stageWidth{&StageSize::width,
                                  {.key = "width",
                                   .label = Core::tr("Width"),
                                   .hint = Core::tr("Of the 2D stage; 1920 unless given."),
                                   .helpTopic = "cutouts#in-a-scene",
                                   .min = 1,
                                   .max = limits::imageSide,
                                   .step = 1,
                                   .unit = Core::tr("px")}};

inline constexpr Field stageHeight{&StageSize::height,
                                   {.key = "height",
                                    .label = Core::tr("Height"),
                                    .hint = Core::tr("Of the 2D stage; 1080 unless given."),
                                    .helpTopic = "cutouts#in-a-scene",
                                    .min = 1,
                                    .max = limits::imageSide,
                                    .step = 1,
                                    .unit = Core::tr("px")}};

inline constexpr Field angle{&Entity::angleDegrees,
                             {.key = "rotation",
                              .label = Core::tr("Rotation"),
                              .hint = Core::tr("Clockwise, relative to the parent."),
                              .helpTopic = "cutouts#in-a-scene",
                              .step = 1,
                              .unit = Core::tr("°")}};

inline constexpr Field cutoutAsset{&CutoutComponent::asset,
                                   {.key = "asset",
                                    .label = Core::tr("Asset"),
                                    .hint = Core::tr("The cutout character that stands here."),
                                    .helpTopic = "cutouts#in-a-scene",
                                    .required = true}};

inline constexpr Field cutoutBlink{&CutoutComponent::blink,
                                   {.key = "blink",
                                    .label = Core::tr("Blink"),
                                    .hint = Core::tr("When the character blinks by itself."),
                                    .helpTopic = "cutouts#in-a-scene"}};

inline constexpr Field spriteAsset{&SpriteComponent::asset,
                                   {.key = "asset",
                                    .label = Core::tr("Asset"),
                                    .hint = Core::tr("The image that is shown here."),
                                    .helpTopic = "cutouts#in-a-scene",
                                    .required = true}};

inline constexpr Field spriteAlign{
    &SpriteComponent::align,
    {.key = "align",
     .label = Core::tr("Align"),
     .hint = Core::tr("The point of the image that lies on the position, in fractions from its top left."),
     .helpTopic = "cutouts#in-a-scene",
     .step = 0.05}};

inline constexpr Field playSpeed{
    &Action::speed,
    {.key = "speed",
     .label = Core::tr("Speed"),
     .hint = Core::tr("A multiple of the animation's own pace. Below 0, it plays backward."),
     .helpTopic = "cutouts#in-a-scene",
     .min = -1e6,
     .max = 1e6,
     .step = 0.05}};

inline constexpr Field playLoop{&Action::loop,
                                {.key = "loop",
                                 .label = Core::tr("Loop"),
                                 .hint = Core::tr("Start over at the end. The animation decides unless this is given."),
                                 .helpTopic = "cutouts#in-a-scene"}};

inline constexpr Field playDuration{
    &Action::durationSeconds,
    {.key = "duration",
     .label = Core::tr("Duration"),
     .hint = Core::tr("Cuts the play short or lets it run on. It never stretches the animation."),
     .helpTopic = "cutouts#in-a-scene",
     .min = 0,
     .max = 1e9,
     .unit = Core::tr("s")}};

inline constexpr Field sayCues{&Action::cues,
                               {.key = "cues",
                                .label = Core::tr("Cues"),
                                .hint = Core::tr("The mouth shapes of the line, as Rhubarb's JSON or TSV."),
                                .helpTopic = "cutouts#in-a-scene",
                                .required = true}};

inline constexpr Field sayAudio{&Action::audio,
                                {.key = "audio",
                                 .label = Core::tr("Sound"),
                                 .hint = Core::tr("The recording of the line."),
                                 .helpTopic = "cutouts#in-a-scene"}};

} // namespace playset::fields
