#include "base_colour.glsl"

out vec4 result;

void main() {
    result = vec4(surfaceColour().a);
}
