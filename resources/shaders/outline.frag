// Colours what is outside the mask but within reach of it.

#include "colour.glsl"

uniform sampler2D mask;
uniform vec2 reach;
uniform vec4 colour;

in vec2 place;
out vec4 result;

float maskAt(float x, float y) {
    return texture(mask, place + reach * vec2(x, y)).r;
}

void main() {
    // Off the axes, each tap falls between pixels, and the filtering smooths the line.
    const float far = 0.92;
    const float near = 0.38;
    float around = maskAt(far, near) + maskAt(near, far) + maskAt(-near, far) + maskAt(-far, near) +
                   maskAt(-far, -near) + maskAt(-near, -far) + maskAt(near, -far) + maskAt(far, -near);
    result = premultiplied(colour) * min(around * 0.55, 1.0) * (1.0 - maskAt(0.0, 0.0));
}
