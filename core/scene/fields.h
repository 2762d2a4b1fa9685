#pragma once

#include "core/base/field.h"
#include "core/model/optics_fields.h"
#include "core/rig/layer_fields.h"
#include "core/scene/scene.h"

namespace playset::fields {

inline constexpr Field entityName{&Entity::name,
                                  {.key = "name",
                                   .label = Core::tr("Name"),
                                   .hint = Core::tr("What the timeline and games call this entity."),
                                   .helpTopic = "scenes#entities",
                                   .required = true}};

inline constexpr Field parent{&Entity::parent,
                              {.key = "parent",
                               .label = Core::tr("Parent"),
                               .hint = Core::tr("The entity that this one moves with."),
                               .helpTopic = "scenes#entities"}};

inline constexpr Field position{&Entity::position,
                                {.key = "position",
                                 .label = Core::tr("Position"),
                                 .hint = Core::tr("In metres, relative to the parent."),
                                 .helpTopic = "scenes#transforms"}};

inline constexpr Field rotation{&Entity::rotation,
                                {.key = "rotation",
                                 .label = Core::tr("Rotation"),
                                 .hint = Core::tr("In degrees about X, Y and Z, relative to the parent."),
                                 .helpTopic = "scenes#transforms",
                                 .step = 1}};

inline constexpr Field scale{&Entity::scale,
                             {.key = "scale",
                              .label = Core::tr("Scale"),
                              .hint = Core::tr("Relative to the parent."),
                              .helpTopic = "scenes#transforms"}};

inline constexpr Field modelAsset{&ModelComponent::asset,
                                  {.key = "asset",
                                   .label = Core::tr("Asset"),
                                   .hint = Core::tr("A model, or a set that brings its own model."),
                                   .helpTopic = "scenes#models-and-sets",
                                   .required = true}};

inline constexpr Field boundSet{&ModelComponent::animationSet,
                                {.key = "animationSet",
                                 .label = Core::tr("Set"),
                                 .hint = Core::tr("A set that plays this model's clips."),
                                 .helpTopic = "scenes#models-and-sets"}};

inline constexpr Field prefabAsset{&PrefabComponent::asset,
                                   {.key = "asset",
                                    .label = Core::tr("Asset"),
                                    .hint = Core::tr("The scene whose entities are placed here."),
                                    .helpTopic = "scenes#prefabs",
                                    .required = true}};

inline constexpr Field actionKind{&Action::kind,
                                  {.key = "action",
                                   .label = Core::tr("Action"),
                                   .hint = Core::tr("What happens to the target."),
                                   .helpTopic = "scenes#the-scene-timeline",
                                   .required = true}};

inline constexpr Field actionAt{&Action::atSeconds,
                                {.key = "at",
                                 .label = Core::tr("At"),
                                 .hint = Core::tr("When the action starts."),
                                 .helpTopic = "scenes#the-scene-timeline",
                                 .min = 0,
                                 .max = 1e9,
                                 .unit = Core::tr("s")}};

inline constexpr Field actionTarget{&Action::target,
                                    {.key = "target",
                                     .label = Core::tr("Target"),
                                     .hint = Core::tr("The entity that the action is for."),
                                     .helpTopic = "scenes#the-scene-timeline",
                                     .required = true}};

inline constexpr Field actionAlias{&Action::alias,
                                   {.key = "name",
                                    .label = Core::tr("Alias"),
                                    .hint = Core::tr("The clip to play, by its alias in the set."),
                                    .helpTopic = "scenes#the-scene-timeline",
                                    .required = true}};

inline constexpr Field actionRestart{&Action::restart,
                                     {.key = "restart",
                                      .label = Core::tr("Restart"),
                                      .hint = Core::tr("Start over even if this alias is already playing."),
                                      .helpTopic = "scenes#the-scene-timeline"}};

inline constexpr Field actionSync{
    &Action::sync,
    {.key = "sync",
     .label = Core::tr("Sync"),
     .hint = Core::tr("Start at the phase that the previous clip has reached, which keeps feet in step."),
     .helpTopic = "scenes#the-scene-timeline"}};

inline constexpr Field actionSeek{&Action::seekSeconds,
                                  {.key = "time",
                                   .label = Core::tr("Time"),
                                   .hint = Core::tr("Where in the playing clip to jump to."),
                                   .helpTopic = "scenes#the-scene-timeline",
                                   .required = true,
                                   .min = 0,
                                   .unit = Core::tr("s")}};

inline constexpr Field actionClip{&Action::clip,
                                  {.key = "clip",
                                   .label = Core::tr("Clip"),
                                   .hint = Core::tr("The rig clip whose layer the action is for."),
                                   .helpTopic = "layers#in-a-scene"}};

inline constexpr Field actionPlays{
    &Action::playOnStart,
    {.key = "playOnStart",
     .label = Core::tr("Play"),
     .hint = Core::tr("Start at once. Otherwise the layer waits on its first frame for the next Layer action."),
     .helpTopic = "layers#in-a-scene"}};

} // namespace playset::fields
