// Lines at every cell, every tenth and every hundredth, and the two axes.

#include "colour.glsl"

uniform float radiusInCells;
uniform vec2 centreInCells;
uniform vec2 centreInPattern; // The same less whole hundreds, which stays precise far from the origin.
uniform vec3 strengths;
uniform float floorStrength;
uniform float lineWidth;
uniform vec4 lineColour;
uniform vec4 firstAxisColour;
uniform vec4 secondAxisColour;

in vec2 place;
out vec4 result;

vec2 coverage(vec2 pixelsFromLine, float width) {
    return clamp(0.5 * width + 0.6 - pixelsFromLine, 0.0, 1.0);
}

// Lines fade out before they are close enough together to make moire.
float lines(vec2 cells, vec2 pixelsPerCell, float spacing) {
    vec2 gap = pixelsPerCell * spacing;
    vec2 pixelsFromLine = abs(fract(cells * (1.0 / spacing) + 0.5) - 0.5) * gap;
    vec2 covered = coverage(pixelsFromLine, lineWidth);
    float room = clamp(min(gap.x, gap.y) * (0.1 / lineWidth) - 0.25, 0.0, 1.0);
    return max(covered.x, covered.y) * room;
}

void main() {
    vec2 offset = place * radiusInCells;
    vec2 across = dFdx(offset);
    vec2 up = dFdy(offset);
    vec2 pixelsPerCell = inversesqrt(across * across + up * up + 1e-12);

    vec2 cells = offset + centreInPattern;
    float strength = max(lines(cells, pixelsPerCell, 1.0) * strengths.x,
                         max(lines(cells, pixelsPerCell, 10.0) * strengths.y,
                             lines(cells, pixelsPerCell, 100.0) * strengths.z));
    result = premultiplied(vec4(lineColour.rgb, min(lineColour.a * (floorStrength + strength), 1.0)));

    vec2 onAxis = coverage(abs(offset + centreInCells) * pixelsPerCell, 1.2 * lineWidth);
    result = mix(result, premultiplied(firstAxisColour), onAxis.y);
    result = mix(result, premultiplied(secondAxisColour), onAxis.x);

    float nearness = max(1.0 - dot(place, place), 0.0);
    result *= nearness * nearness * nearness;
}
