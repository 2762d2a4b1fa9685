uniform sampler2D atlas;
uniform vec4 tile; // Its centre, and half its size.
uniform float strength;

in vec2 place;
out vec4 result;

void main() {
    vec2 shadows = texture(atlas, tile.xy + place * tile.zw).rg;
    // Under a body alone the ground darkens by about `strength`, and by more where a foot is planted.
    vec2 passed = 1.0 - min(strength * vec2(1.2, 1.2) * shadows, 1.0);
    result = vec4(0.0, 0.0, 0.0, 1.0 - passed.x * passed.y);
}
