#pragma once

#include "core/base/field.h"
#include "core/rig/rig_clip.h"

namespace playset::fields {

inline constexpr Field rigModel{&RigClip::model,
                                {.key = "model",
                                 .label = Core::tr("Model"),
                                 .hint = Core::tr("The model that this clip is keyed on."),
                                 .helpTopic = "clips#settings",
                                 .required = true}};

inline constexpr Field rigFps{&RigClip::fps,
                              {.key = "fps",
                               .label = Core::tr("Rate"),
                               .hint = Core::tr("Frames per second. Keys keep their frames when it changes."),
                               .helpTopic = "clips#settings",
                               .min = 0.001,
                               .max = 1e6,
                               .step = 1,
                               .unit = Core::tr("fps")}};

inline constexpr Field rigFrameCount{
    &RigClip::frameCount,
    {.key = "frameCount",
     .label = Core::tr("Canvas"),
     .hint = Core::tr("How many frames there is room for. The clip itself ends at its last key."),
     .helpTopic = "clips#settings",
     .min = 0,
     .max = 1e9,
     .step = 1,
     .unit = Core::tr("frames")}};

inline constexpr Field placedName{&Placed::name,
                                  {.key = "name",
                                   .label = Core::tr("Name"),
                                   .hint = Core::tr("What tracks, scenes and games call it."),
                                   .helpTopic = "props",
                                   .required = true}};

inline constexpr Field placedPosition{&Placed::position,
                                      {.key = "position",
                                       .label = Core::tr("Position"),
                                       .hint = Core::tr("In metres, wherever no track moves it."),
                                       .helpTopic = "props#placement",
                                       .step = 0.01}};

inline constexpr Field placedRotation{&Placed::rotation,
                                      {.key = "rotation",
                                       .label = Core::tr("Rotation"),
                                       .hint = Core::tr("In degrees, wherever no track turns it."),
                                       .helpTopic = "props#placement",
                                       .step = 1}};

inline constexpr Field placedScale{&Placed::scale,
                                   {.key = "scale",
                                    .label = Core::tr("Scale"),
                                    .hint = Core::tr("Wherever no track scales it."),
                                    .helpTopic = "props#placement"}};

inline constexpr Field pieceModel{&Piece::model,
                                  {.key = "model",
                                   .label = Core::tr("Model"),
                                   .hint = Core::tr("The model that stands for it."),
                                   .helpTopic = "props#placement"}};

inline constexpr Field partFollows{&RigPart::follows,
                                   {.key = "follows",
                                    .label = Core::tr("Follows"),
                                    .hint = Core::tr("Another part of the object, which this one moves with."),
                                    .helpTopic = "props#followers"}};

inline constexpr Field propBone{&AttachedProp::bone,
                                {.key = "bone",
                                 .label = Core::tr("Bone"),
                                 .hint = Core::tr("The bone that holds the prop. Without one, the character does."),
                                 .helpTopic = "props#attached-props"}};

inline constexpr Field propFollows{
    &AttachedProp::followsBone,
    {.key = "followBone",
     .label = Core::tr("Follow"),
     .hint = Core::tr("Move with the bone. Otherwise the prop stays where the bone is at its first frame."),
     .helpTopic = "props#attached-props"}};

inline constexpr Field propStart{&AttachedProp::startFrame,
                                 {.key = "start",
                                  .label = Core::tr("From"),
                                  .hint = Core::tr("The first frame on which the prop shows."),
                                  .helpTopic = "props#attached-props",
                                  .step = 1}};

inline constexpr Field propEnd{&AttachedProp::endFrame,
                               {.key = "end",
                                .label = Core::tr("Until"),
                                .hint = Core::tr("The last frame on which the prop shows."),
                                .helpTopic = "props#attached-props",
                                .required = true,
                                .step = 1}};

inline constexpr Field fixtureEnabled{&Fixture::enabled,
                                      {.key = "enabled",
                                       .label = Core::tr("Enabled"),
                                       .hint = Core::tr("Switched off, it has no effect anywhere."),
                                       .helpTopic = "props#lights-and-cameras"}};

inline constexpr Field fixtureExported{
    &Fixture::exported,
    {.key = "export",
     .label = Core::tr("Export"),
     .hint = Core::tr("Bring it along into scenes and games. Otherwise it is for this tab alone."),
     .helpTopic = "props#lights-and-cameras"}};

inline constexpr Field chainBone{&IkChain::bone,
                                 {.key = "bone",
                                  .label = Core::tr("Bone"),
                                  .hint = Core::tr("The hand or foot. The two bones above it bend."),
                                  .helpTopic = "posing#ik",
                                  .required = true}};

inline constexpr Field chainPole{&IkChain::pole,
                                 {.key = "pole",
                                  .label = Core::tr("Pole"),
                                  .hint = Core::tr("The point that the elbow or knee bends toward, in metres."),
                                  .helpTopic = "posing#ik",
                                  .step = 0.01}};

inline constexpr Field chainInfluence{&IkChain::influence,
                                      {.key = "influence",
                                       .label = Core::tr("Influence"),
                                       .hint = Core::tr("0 leaves the limb to its own keys, and 1 to the target."),
                                       .helpTopic = "posing#ik",
                                       .min = 0,
                                       .max = 1,
                                       .step = 0.05}};

inline constexpr Field chainAims{&IkChain::holdsRotation,
                                 {.key = "holdRotation",
                                  .label = Core::tr("Hold rotation"),
                                  .hint = Core::tr("The bone turns with the target, not with the limb."),
                                  .helpTopic = "posing#ik"}};

inline constexpr Field chainFollows{&IkChain::follows,
                                    {.key = "follows",
                                     .label = Core::tr("Follows"),
                                     .hint = Core::tr("An object or part that the target moves with."),
                                     .helpTopic = "posing#ik"}};

inline constexpr Field markerName{&RigMarker::name,
                                  {.key = "name",
                                   .label = Core::tr("Name"),
                                   .hint = Core::tr("What the game is told when the clip reaches this marker."),
                                   .helpTopic = "props#markers",
                                   .required = true}};

inline constexpr Field markerFrame{&RigMarker::frame,
                                   {.key = "frame",
                                    .label = Core::tr("Frame"),
                                    .hint = Core::tr("Where the marker lies."),
                                    .helpTopic = "props#markers",
                                    .required = true,
                                    .min = 0,
                                    .step = 1}};

inline constexpr Field markerNote{&RigMarker::note,
                                  {.key = "note",
                                   .label = Core::tr("Note"),
                                   .hint = Core::tr("A remark for animators."),
                                   .helpTopic = "props#markers"}};

} // namespace playset::fields
