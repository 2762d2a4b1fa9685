// Covers the viewport with a strip of four vertices.

out vec2 place; // From 0 at the bottom left to 1 at the top right.

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
}
