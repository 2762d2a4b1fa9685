// Red is the tight shadow of what nearly touches the ground, and green the wide shadow of all that is above it.

#include "base_colour.glsl"

const float depthInRadii = 16.0;

out vec4 result;

void main() {
    float height = (gl_FragCoord.z * 2.0 - 1.0) * depthInRadii;
    float contact = 1.0 - smoothstep(0.0, 0.25, height);
    float cover = 1.0 / (1.0 + 0.5 * height * height);
    result = vec4(contact, cover, 0.0, 0.0) * step(-0.05, height) * surfaceColour().a;
}
