#include "core/import/riganim_fields.h"

#include "core/base/known_fields.h"

namespace playset::riganim {
namespace {

/// Some, such as "RigAsset", mean nothing here and are not read.
const KnownFields& knownFields() {
    static const Names object{"Name",       "Position", "Rotation", "Scale",         "Model",
                              "FollowBone", "Parts",    "Visible",  "LocalTransform"};
    static const KnownFields fields{
        {"",
         {"AnimationSpeed", "FrameCount", "BoneTracks", "Objects", "ReferenceProps", "Events", "Marks", "Lights",
          "Cameras", "MorphEvents", "SourceModel", "RigAsset", "__references", "__version"}},
        {"BoneTracks", {"BoneName", "Target", "Keyframes"}},
        {"Keyframes", {"Frame", "Local", "Interpolation"}},
        {"Local", {"Position", "Rotation", "Scale"}},
        {"Objects", object},
        {"ReferenceProps", object},
        {"Parts",
         {"Name", "Position", "Rotation", "Scale", "Model", "FollowBone", "ParentPart", "Visible", "LocalTransform"}},
        {"Events",
         {"Name", "StartFrame", "EndFrame", "PropModel", "AttachBone", "FollowBone", "PositionOffset", "RotationOffset",
          "ScaleOffset"}},
        {"Marks", {"Name", "Frame", "Note"}},
        {"Lights",
         {"Name", "Position", "Rotation", "Scale", "Enabled", "Export", "Kind", "Color", "Brightness", "Range",
          "ConeInner", "ConeOuter", "Shadows"}},
        {"Cameras", {"Name", "Position", "Rotation", "Scale", "Enabled", "Export", "FieldOfView", "ZNear", "ZFar"}},
    };
    return fields;
}

} // namespace

void warnOfUnknownFields(const Json& file, const Reporter& reporter) {
    playset::warnOfUnknownFields(file, knownFields(), reporter);
}

} // namespace playset::riganim
