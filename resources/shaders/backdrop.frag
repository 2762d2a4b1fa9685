#include "colour.glsl"

uniform vec4 top;
uniform vec4 bottom;
uniform float dither;

in vec2 place;
out vec4 result;

void main() {
    result = mix(premultiplied(bottom), premultiplied(top), place.y);
    // A dark gradient spans so few levels that it would show as bands.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    result.rgb += noise * dither * result.a;
}
