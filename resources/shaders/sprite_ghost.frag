// Turns a layer of sprites into an onion skin. Its lines stay darker, so that the pose can be read.

uniform sampler2D layer;
uniform vec4 tint;

out vec4 result;

void main() {
    vec4 figure = texelFetch(layer, ivec2(gl_FragCoord.xy), 0);
    float shade = mix(figure.a, dot(figure.rgb, vec3(0.3, 0.59, 0.11)), 0.55);
    result = vec4(tint.rgb * shade, figure.a) * tint.a;
}
