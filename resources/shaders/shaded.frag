// glTF's metallic-roughness material.

#include "base_colour.glsl"

out vec4 result;

#if LIT
#include "lighting.glsl"

uniform vec3 emissive;
uniform float metallic;
uniform float roughness;
uniform float normalScale;
uniform float occlusionStrength;
uniform sampler2D metallicRoughnessMap;
uniform sampler2D normalMap;
uniform sampler2D occlusionMap;
uniform sampler2D emissiveMap;

vec3 unit(vec3 vector) {
    return vector * inversesqrt(dot(vector, vector) + 1e-36);
}

vec3 surfaceNormal() {
#if NORMALS
    vec3 facing = unit(gl_FrontFacing ? normal : -normal);
#else
    vec3 facing = unit(cross(dFdx(position), dFdy(position)));
#endif
#if NORMAL_MAP
    // The ways in which U and V grow along the surface, from how they and the position change between pixels.
    vec2 uvAcross = dFdx(normalUv);
    vec2 uvUp = dFdy(normalUv);
    float handedness = sign(uvAcross.x * uvUp.y - uvAcross.y * uvUp.x);
    vec3 alongU = (dFdx(position) * uvUp.y - dFdy(position) * uvAcross.y) * handedness;
    vec3 alongV = (dFdy(position) * uvAcross.x - dFdx(position) * uvUp.x) * handedness;
    alongU = unit(alongU - facing * dot(facing, alongU));
    alongV = unit(alongV - facing * dot(facing, alongV));
    // Green points up the image, while V runs down it.
    vec3 bump = texture(normalMap, normalUv).xyz * 2.0 - 1.0;
    facing = unit((alongU * bump.x - alongV * bump.y) * normalScale + facing * bump.z);
#endif
    return facing;
}

vec3 shade(vec3 colour) {
    vec2 finish = vec2(metallic, roughness);
#if METALLIC_ROUGHNESS_MAP
    finish *= texture(metallicRoughnessMap, metallicRoughnessUv).bg;
#endif
    float occlusion = 1.0;
#if OCCLUSION_MAP
    occlusion = mix(1.0, texture(occlusionMap, occlusionUv).r, occlusionStrength);
#endif
    vec3 glow = emissive;
#if EMISSIVE_MAP
    glow *= toLinear(texture(emissiveMap, emissiveUv).rgb);
#endif
    // A perfect mirror would shrink each highlight to less than a pixel.
    finish = clamp(finish, vec2(0.0, 0.1), vec2(1.0));
    return glow + illuminate(Surface(position, surfaceNormal(), colour * (1.0 - finish.x),
                                     mix(vec3(0.04), colour, finish.x), finish.y, occlusion));
}
#endif

void main() {
    vec4 colour = surfaceColour();
#if LIT
    colour.rgb = shade(colour.rgb);
#endif
    result = premultiplied(vec4(toSrgb(colour.rgb), colour.a));
}
