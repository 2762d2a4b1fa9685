#pragma once

#include "core/animset/animset.h"

namespace playset::fields {

inline constexpr Field setModel{&AnimSet::model,
                                {.key = "model",
                                 .label = Core::tr("Model"),
                                 .hint = Core::tr("The model whose clips this set plays."),
                                 .helpTopic = "sets#model",
                                 .required = true}};

inline constexpr Field alias{&Mapping::alias,
                             {.key = "alias",
                              .label = Core::tr("Alias"),
                              .hint = Core::tr("The name that games and scenes play this clip by."),
                              .helpTopic = "sets#alias-and-source",
                              .required = true}};

inline constexpr Field source{&Mapping::source,
                              {.key = "source",
                               .label = Core::tr("Source"),
                               .hint = Core::tr("The clip in the model."),
                               .helpTopic = "sets#alias-and-source",
                               .required = true}};

inline constexpr Field playMode{&Mapping::mode,
                                {.key = "mode",
                                 .label = Core::tr("Mode"),
                                 .hint = Core::tr("What happens at the end of the clip."),
                                 .helpTopic = "sets#mode"}};

inline constexpr Field speed{&Mapping::speed,
                             {.key = "speed",
                              .label = Core::tr("Speed"),
                              .hint = Core::tr("Frames per sixtieth of a second. Below 0, the clip plays backward."),
                              .helpTopic = "sets#speed",
                              .step = 0.05}};

inline constexpr Field blend{&Mapping::blend,
                             {.key = "blend",
                              .label = Core::tr("Blend"),
                              .hint = Core::tr("The length of the crossfade into this clip, in sixtieths of a second."),
                              .helpTopic = "sets#blend",
                              .min = 0,
                              .step = 1}};

inline constexpr Field eventName{&ClipEvent::name,
                                 {.key = "name",
                                  .label = Core::tr("Name"),
                                  .hint = Core::tr("What the game is told when the clip reaches this event."),
                                  .helpTopic = "sets#events",
                                  .required = true}};

inline constexpr Field eventTime{&ClipEvent::time,
                                 {.key = "time",
                                  .label = Core::tr("Time"),
                                  .hint = Core::tr("Where the event lies in the clip, in its unit."),
                                  .helpTopic = "sets#events",
                                  .required = true,
                                  .min = 0,
                                  .step = 0.01}};

inline constexpr Field eventUnit{
    &ClipEvent::unit,
    {.key = "unit",
     .label = Core::tr("Unit"),
     .hint = Core::tr("A fraction keeps its place when the clip is exported again with another length."),
     .helpTopic = "sets#events",
     .required = true}};

inline constexpr Field rootMode{
    &RootMotion::mode,
    {.key = "mode",
     .label = Core::tr("Mode"),
     .hint = Core::tr("Apply moves the character. Extract keeps it in place and tells the game how far it went."),
     .helpTopic = "sets#root-motion"}};

inline constexpr Field rootBone{&RootMotion::bone,
                                {.key = "bone",
                                 .label = Core::tr("Bone"),
                                 .hint = Core::tr("The bone that carries the travel."),
                                 .helpTopic = "sets#root-motion"}};

inline constexpr Field rootVertical{&RootMotion::vertical,
                                    {.key = "vertical",
                                     .label = Core::tr("Vertical"),
                                     .hint = Core::tr("Take the bone's rise and fall too, as for climbing."),
                                     .helpTopic = "sets#root-motion"}};

inline constexpr Field rootYaw{&RootMotion::yaw,
                               {.key = "yaw",
                                .label = Core::tr("Yaw"),
                                .hint = Core::tr("Take the bone's turning too."),
                                .helpTopic = "sets#root-motion"}};

} // namespace playset::fields
