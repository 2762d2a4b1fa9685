// An onion skin: one tint, darker where the surface turns away from the eye.

#include "base_colour.glsl"

uniform vec4 ghostTint;
uniform vec3 toEye;

out vec4 result;

void main() {
    float shade = 1.0;
#if NORMALS
    shade = 0.55 + 0.45 * abs(dot(normal, toEye));
#endif
    result = premultiplied(vec4(ghostTint.rgb * shade, ghostTint.a * surfaceColour().a));
}
