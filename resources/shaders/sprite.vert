layout(location = 0) in vec4 clipAndUv;
layout(location = 1) in vec4 cornerInsets;
layout(location = 2) in float cornerOpacity;

out vec2 uv;
out vec4 insets; // Pixels inside the drawing's left, top, right and bottom edges.
flat out float opacity;

void main() {
    gl_Position = vec4(clipAndUv.xy, 0.0, 1.0);
    uv = clipAndUv.zw;
    insets = cornerInsets;
    opacity = cornerOpacity;
}
