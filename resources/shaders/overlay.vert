layout(location = 0) in vec4 clipPosition;
layout(location = 1) in vec4 vertexColour;
layout(location = 2) in vec4 vertexCapsule;

flat out vec4 colour;
out vec4 capsule;

void main() {
    colour = vertexColour;
    capsule = vertexCapsule;
    gl_Position = clipPosition;
}
