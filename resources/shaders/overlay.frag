#include "colour.glsl"

flat in vec4 colour;
in vec4 capsule; // In pixels: the place along and across from its centre, its half length, and its radius.
out vec4 result;

void main() {
    float fromSpine = length(vec2(max(abs(capsule.x) - capsule.z, 0.0), capsule.y));
    result = premultiplied(clamp(colour, 0.0, 1.0)) * clamp(capsule.w + 0.5 - fromSpine, 0.0, 1.0);
}
