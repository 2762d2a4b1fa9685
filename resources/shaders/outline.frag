// Colours what is outside the mask but close to it.

#include "colour.glsl"

uniform sampler2D mask;
uniform vec2 pixelSize;
uniform float width; // In pixels.
uniform vec4 colour;

in vec2 place;
out vec4 result;

float maskAt(float x, float y) {
    return texture(mask, place + pixelSize * vec2(x, y)).r;
}

void main() {
    // Set like a pinwheel, four filtered taps take in the sixteen nearest pixels. Each tap is dear on a CPU.
    float far = width - 0.5;
    float near = 0.5 * (width - 1.0);
    float around = maskAt(far, near) + maskAt(-near, far) + maskAt(-far, -near) + maskAt(near, -far);
    float inside = texelFetch(mask, ivec2(gl_FragCoord.xy), 0).r;
    result = premultiplied(colour) * min(around * 1.7, 1.0) * (1.0 - inside);
}
