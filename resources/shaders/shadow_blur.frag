// One direction of a Gaussian blur: narrow for the tight shadow, and broad for the wide one.

uniform sampler2D source;
uniform vec2 stride;

in vec2 place;
out vec4 result;

const vec2 deviations = vec2(1.3, 3.3);
const int reach = 8;

void main() {
    vec2 sum = vec2(0.0);
    vec2 total = vec2(0.0);
    for (int i = -reach; i <= reach; ++i) {
        vec2 weight = exp(-0.5 * float(i * i) / (deviations * deviations));
        sum += weight * texture(source, place + stride * float(i)).rg;
        total += weight;
    }
    result = vec4(sum / total, 0.0, 0.0);
}
