// A square in draw space, from a strip of four vertices.

uniform mat4 toClip;
uniform mat3 plane; // Half of one side, half of the other, and the centre.

out vec2 place; // From -1 to 1.

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    gl_Position = toClip * vec4(plane * vec3(place, 1.0), 1.0);
}
