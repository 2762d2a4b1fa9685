#define VARYING in
#include "varyings.glsl"
#include "colour.glsl"

uniform vec4 baseColour;
uniform sampler2D baseColourMap;
uniform float alphaCutoff;

// Linear, with the alpha that the material's mode gives it. Discards what a mask cuts away.
vec4 surfaceColour() {
    vec4 colour = baseColour;
#if COLOURS
    colour *= tint;
#endif
#if BASE_COLOUR_MAP
    vec4 texel = texture(baseColourMap, baseColourUv);
    colour *= vec4(toLinear(texel.rgb), texel.a);
#endif
#if ALPHA_MASK
    if (colour.a < alphaCutoff)
        discard;
#endif
#if ALPHA_BLEND
    return vec4(colour.rgb, clamp(colour.a, 0.0, 1.0));
#else
    return vec4(colour.rgb, 1.0);
#endif
}
