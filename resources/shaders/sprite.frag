// A tile of a drawing, which is premultiplied. With MASK, its shape in white.

uniform sampler2D tile;

in vec2 uv;
in vec4 insets;
flat in float opacity;
out vec4 result;

void main() {
    // How much of the pixel lies within the drawing: this smooths its edges without multisampling.
    vec4 inside = clamp(insets + 0.5, 0.0, 1.0);
    vec2 covered = inside.xy + inside.zw - 1.0;
    vec4 colour = texture(tile, uv) * (covered.x * covered.y);
#ifdef MASK
    result = vec4(min(colour.a * 2.0, 1.0));
#else
    result = colour * opacity;
#endif
}
