// Morphs and skins a vertex into draw space. MeshPainter defines the names in capitals.

layout(location = 0) in vec3 restPosition;
layout(location = 1) in vec3 restNormal;
layout(location = 2) in vec4 vertexColour;
layout(location = 3) in vec2 uv0;
layout(location = 4) in vec2 uv1;
layout(location = 5) in uvec4 joints0;
layout(location = 6) in vec4 weights0;
layout(location = 7) in uvec4 joints1;
layout(location = 8) in vec4 weights1;

#define VARYING out
#include "varyings.glsl"

uniform mat4 toClip;
uniform mat4 nodeMatrix;
uniform samplerBuffer poseRows;
uniform int firstJointRow;
uniform samplerBuffer morphOffsets;
uniform int firstMorphRow;
uniform int morphCount;
uniform int vertexCount;
uniform mat3 uvTransforms[5];
uniform int uvSets[5];

// Blended surfaces are drawn twice, by different programs, and must meet their own depth.
invariant gl_Position;

mat3x4 jointRows(uint joint, float weight) {
    // A joint without weight may be out of range, and what lies there may not be a number.
    int row = firstJointRow + (weight != 0.0 ? 3 * int(joint) : 0);
    return weight * mat3x4(texelFetch(poseRows, row), texelFetch(poseRows, row + 1), texelFetch(poseRows, row + 2));
}

mat3x4 blendedRows(uvec4 joints, vec4 weights) {
    return jointRows(joints.x, weights.x) + jointRows(joints.y, weights.y) + jointRows(joints.z, weights.z) +
           jointRows(joints.w, weights.w);
}

mat4x3 toDrawSpace() {
#if INFLUENCE_SETS == 0
    return mat4x3(nodeMatrix);
#elif INFLUENCE_SETS == 1
    return transpose(blendedRows(joints0, weights0));
#else
    return transpose(blendedRows(joints0, weights0) + blendedRows(joints1, weights1));
#endif
}

vec2 uvFor(int slot) {
    return (uvTransforms[slot] * vec3(uvSets[slot] == 0 ? uv0 : uv1, 1.0)).xy;
}

void main() {
    vec3 point = restPosition;
    vec3 facing = restNormal;
#if MORPHS
    for (int i = 0; i < morphCount; ++i) {
        vec2 targetAndWeight = texelFetch(poseRows, firstMorphRow + i).xy;
        int row = (int(targetAndWeight.x) * vertexCount + gl_VertexID) * (1 + MORPHS_NORMALS);
        point += targetAndWeight.y * texelFetch(morphOffsets, row).xyz;
#if MORPHS_NORMALS && NORMALS
        facing += targetAndWeight.y * texelFetch(morphOffsets, row + 1).xyz;
#endif
    }
#endif

    mat4x3 matrix = toDrawSpace();
    vec3 placed = matrix * vec4(point, 1.0);
    gl_Position = toClip * vec4(placed, 1.0);

#if LIT
    position = placed;
#endif
#if NORMALS
    // The cofactors keep a normal square to its surface under any scale. In a mirror they turn it inward,
    // just as the winding turns, and shaded.frag undoes both at once.
    facing = mat3(cross(matrix[1], matrix[2]), cross(matrix[2], matrix[0]), cross(matrix[0], matrix[1])) * facing;
    normal = facing * inversesqrt(dot(facing, facing) + 1e-36);
#endif
#if COLOURS
    tint = vertexColour;
#endif
#if BASE_COLOUR_MAP
    baseColourUv = uvFor(0);
#endif
#if METALLIC_ROUGHNESS_MAP
    metallicRoughnessUv = uvFor(1);
#endif
#if NORMAL_MAP
    normalUv = uvFor(2);
#endif
#if OCCLUSION_MAP
    occlusionUv = uvFor(3);
#endif
#if EMISSIVE_MAP
    emissiveUv = uvFor(4);
#endif
}
