// What mesh.vert hands to its fragment shaders. VARYING is `out` there, and `in` here.

#if LIT
VARYING vec3 position;
#endif
#if NORMALS
VARYING vec3 normal;
#endif
#if COLOURS
VARYING vec4 tint;
#endif
#if BASE_COLOUR_MAP
VARYING vec2 baseColourUv;
#endif
#if METALLIC_ROUGHNESS_MAP
VARYING vec2 metallicRoughnessUv;
#endif
#if NORMAL_MAP
VARYING vec2 normalUv;
#endif
#if OCCLUSION_MAP
VARYING vec2 occlusionUv;
#endif
#if EMISSIVE_MAP
VARYING vec2 emissiveUv;
#endif
