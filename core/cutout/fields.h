#pragma once

#include "core/base/field.h"
#include "core/cutout/cutout.h"

namespace playset::fields::cutout {

/// For the second of two numbers that the inspector shows as one field.
constexpr FieldInfo withKey(FieldInfo info, const char* key) {
    info.key = key;
    return info;
}

inline constexpr Field name{&Cutout::name,
                            {.key = "name",
                             .label = Core::tr("Name"),
                             .hint = Core::tr("What the character is called."),
                             .helpTopic = "cutouts#character",
                             .required = true}};

inline constexpr Field viewBox{
    &Cutout::viewBox,
    {.key = "view_box",
     .label = Core::tr("View box"),
     .hint = Core::tr("Left, top, width and height of the drawing area. Its height is 345 pixels on the stage."),
     .helpTopic = "cutouts#character",
     .step = 1}};

inline constexpr Field origin{
    &Cutout::origin,
    {.key = "origin",
     .label = Core::tr("Origin"),
     .hint = Core::tr("The point that sits on the entity's position. Without one, it is the middle of the bones."),
     .helpTopic = "cutouts#character",
     .step = 1}};

inline constexpr Field nesting{&Cutout::nesting,
                               {.key = "nesting",
                                .label = Core::tr("Nesting"),
                                .hint = Core::tr("Whether a limb carries the limbs below it along."),
                                .helpTopic = "cutouts#character"}};

inline constexpr Field restRotation{&Cutout::restRotation,
                                    {.key = "rest_rotation",
                                     .label = Core::tr("Rest rotation"),
                                     .hint = Core::tr("Apply each bone's own rotation and scale."),
                                     .helpTopic = "cutouts#character"}};

inline constexpr Field faceOverlay{
    &Cutout::faceOverlay,
    {.key = "face_overlay",
     .label = Core::tr("Face overlay"),
     .hint = Core::tr("Draw eyes, brows and mouth over the head. Turn it off if the head's drawing has a face."),
     .helpTopic = "cutouts#character"}};

inline constexpr Field boneName{&CutoutBone::name,
                                {.key = "name",
                                 .label = Core::tr("Name"),
                                 .hint = Core::tr("A slot of the same name on this bone is what its tracks move."),
                                 .helpTopic = "cutouts#bones",
                                 .required = true}};

inline constexpr Field boneParent{&CutoutBone::parent,
                                  {.key = "parent",
                                   .label = Core::tr("Parent"),
                                   .hint = Core::tr("The bone that this one is placed from."),
                                   .helpTopic = "cutouts#bones"}};

inline constexpr Field boneX{&CutoutBone::x,
                             {.key = "x",
                              .label = Core::tr("Position"),
                              .hint = Core::tr("From the parent, rightward and downward."),
                              .helpTopic = "cutouts#bones",
                              .step = 1}};
inline constexpr Field boneY{&CutoutBone::y, withKey(boneX.info, "y")};

inline constexpr Field boneRotation{&CutoutBone::rotationDegrees,
                                    {.key = "rotation_deg",
                                     .label = Core::tr("Rotation"),
                                     .hint = Core::tr("Clockwise, at rest."),
                                     .helpTopic = "cutouts#bones",
                                     .step = 1,
                                     .unit = Core::tr("°")}};

inline constexpr Field boneScaleX{&CutoutBone::scaleX,
                                  {.key = "scale_x",
                                   .label = Core::tr("Scale"),
                                   .hint = Core::tr("The width and height at rest, as factors."),
                                   .helpTopic = "cutouts#bones",
                                   .step = 0.05}};
inline constexpr Field boneScaleY{&CutoutBone::scaleY, withKey(boneScaleX.info, "scale_y")};

inline constexpr Field slotName{&CutoutSlot::name,
                                {.key = "name",
                                 .label = Core::tr("Name"),
                                 .hint = Core::tr("What skins and tracks call this slot."),
                                 .helpTopic = "cutouts#slots",
                                 .required = true}};

inline constexpr Field slotBone{&CutoutSlot::bone,
                                {.key = "bone",
                                 .label = Core::tr("Bone"),
                                 .hint = Core::tr("The bone that the slot sits on."),
                                 .helpTopic = "cutouts#slots",
                                 .required = true}};

inline constexpr Field slotOrder{&CutoutSlot::drawOrder,
                                 {.key = "draw_order",
                                  .label = Core::tr("Draw order"),
                                  .hint = Core::tr("Higher numbers are painted later, in front."),
                                  .helpTopic = "cutouts#slots",
                                  .step = 1}};

inline constexpr Field slotAttachment{
    &CutoutSlot::attachment,
    {.key = "attachment",
     .label = Core::tr("Attachment"),
     .hint = Core::tr("The drawing shown at rest. Without one, it is the slot's first."),
     .helpTopic = "cutouts#slots"}};

inline constexpr Field attachmentPath{&Attachment::path,
                                      {.key = "path",
                                       .label = Core::tr("File"),
                                       .hint = Core::tr("An SVG, PNG, JPEG or WebP file."),
                                       .helpTopic = "cutouts#attachments",
                                       .required = true}};

inline constexpr Field attachmentAnchor{
    &Attachment::anchor,
    {.key = "anchor",
     .label = Core::tr("Anchor"),
     .hint = Core::tr("The point that the drawing turns about, in fractions from its top left."),
     .helpTopic = "cutouts#attachments",
     .step = 0.01}};

inline constexpr Field attachmentX{&Attachment::x,
                                   {.key = "x",
                                    .label = Core::tr("Offset"),
                                    .hint = Core::tr("From the bone to the anchor, rightward and downward."),
                                    .helpTopic = "cutouts#attachments",
                                    .step = 1}};
inline constexpr Field attachmentY{&Attachment::y, withKey(attachmentX.info, "y")};

inline constexpr Field attachmentWidth{
    &Attachment::width,
    {.key = "width",
     .label = Core::tr("Width"),
     .hint = Core::tr("The drawing keeps its proportions. With no size given, it has its own."),
     .helpTopic = "cutouts#attachments",
     .min = 0,
     .step = 1}};

inline constexpr Field attachmentHeight{&Attachment::height,
                                        {.key = "height",
                                         .label = Core::tr("Height"),
                                         .hint = Core::tr("With a width too, the drawing fits inside both."),
                                         .helpTopic = "cutouts#attachments",
                                         .min = 0,
                                         .step = 1}};

inline constexpr Field skinName{&CutoutSkin::name,
                                {.key = "name",
                                 .label = Core::tr("Name"),
                                 .hint = Core::tr("The skin called “default” is drawn, or else the first."),
                                 .helpTopic = "cutouts#skins"}};

inline constexpr Field swapSetName{&SwapSet::name,
                                   {.key = "name",
                                    .label = Core::tr("Name"),
                                    .hint = Core::tr("Lip-sync uses the set “viseme”, and blinks use “eyelid”."),
                                    .helpTopic = "cutouts#swap-sets"}};

inline constexpr Field animationName{&CutoutAnimation::name,
                                     {.key = "name",
                                      .label = Core::tr("Name"),
                                      .hint = Core::tr("What games and scenes play this animation by."),
                                      .helpTopic = "cutouts#animations"}};

inline constexpr Field duration{&CutoutAnimation::duration,
                                {.key = "duration",
                                 .label = Core::tr("Duration"),
                                 .hint = Core::tr("The length of one pass."),
                                 .helpTopic = "cutouts#animations",
                                 .min = 0,
                                 .unit = Core::tr("s")}};

inline constexpr Field loop{&CutoutAnimation::loop,
                            {.key = "loop",
                             .label = Core::tr("Loop"),
                             .hint = Core::tr("Start over at the end, unless the play says otherwise."),
                             .helpTopic = "cutouts#animations"}};

inline constexpr Field trackTarget{&CutoutTrack::target,
                                   {.key = "target",
                                    .label = Core::tr("Target"),
                                    .hint = Core::tr("A property of a bone, or the attachment of a slot."),
                                    .helpTopic = "cutouts#tracks",
                                    .required = true}};

inline constexpr Field trackType{&CutoutTrack::type,
                                 {.key = "type",
                                  .label = Core::tr("Type"),
                                  .hint = Core::tr("A wave, keys that hold, or keys that run into each other."),
                                  .helpTopic = "cutouts#tracks"}};

inline constexpr Field amplitude{&CutoutTrack::amplitude,
                                 {.key = "amplitude",
                                  .label = Core::tr("Amplitude"),
                                  .hint = Core::tr("How far the wave swings from rest, each way."),
                                  .helpTopic = "cutouts#tracks"}};

inline constexpr Field phase{&CutoutTrack::phase,
                             {.key = "phase",
                              .label = Core::tr("Phase"),
                              .hint = Core::tr("How far into its cycle the wave starts."),
                              .helpTopic = "cutouts#tracks",
                              .step = 0.05,
                              .unit = Core::tr("cycles")}};

inline constexpr Field period{
    &CutoutTrack::period,
    {.key = "period",
     .label = Core::tr("Period"),
     .hint = Core::tr("The length of one cycle. Without one, it is the animation's duration."),
     .helpTopic = "cutouts#tracks",
     .min = 0.001,
     .unit = Core::tr("s")}};

} // namespace playset::fields::cutout
