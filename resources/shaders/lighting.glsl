// Light is scaled so that a radiance of 1 makes a white surface that faces it white.

struct Surface {
    vec3 position;
    vec3 normal;
    vec3 diffuse;
    vec3 reflectance; // Head on.
    float roughness;
    float occlusion;
};

// A place in draw space with w = 1, or a direction with w = 0.
uniform vec4 viewer;

vec3 toward(vec4 place, vec3 from) {
    return place.xyz - from * place.w;
}

// Lambert's diffuse term, and a GGX highlight with Kelemen's masking, which suffices for so few lights.
vec3 directLight(Surface surface, vec3 toViewer, vec3 toLight) {
    vec3 halfway = toViewer + toLight;
    halfway *= inversesqrt(dot(halfway, halfway) + 1e-12);
    float alignment = max(dot(surface.normal, halfway), 0.0);
    float incidence = dot(toLight, halfway);
    float spread = surface.roughness * surface.roughness * surface.roughness * surface.roughness;
    float falloff = alignment * alignment * (spread - 1.0) + 1.0;
    float highlight = spread / (4.0 * falloff * falloff * max(incidence * incidence, 0.1));
    return (surface.diffuse + surface.reflectance * highlight) * max(dot(surface.normal, toLight), 0.0);
}

// How much of its surroundings the surface mirrors: more at a glancing angle, unless it is rough.
vec3 mirroredShare(Surface surface, vec3 toViewer) {
    float glance = 1.0 - clamp(dot(surface.normal, toViewer), 0.0, 1.0);
    vec3 atEdge = max(vec3((1.0 - surface.roughness) * 0.7), surface.reflectance);
    return mix(surface.reflectance, atEdge, glance * glance * glance * glance * glance);
}

#if STUDIO

uniform mat3 studioDirections; // Toward the key, fill and rim lights.

// Rolls bright values off by scaling all three channels alike, which keeps their hue.
vec3 softenHighlights(vec3 light) {
    const float knee = 0.8;
    float excess = max(max(light.r, max(light.g, light.b)) - knee, 0.0);
    return light * (knee + (1.0 - knee) * excess / (excess + 1.0 - knee)) / (knee + excess);
}

vec3 illuminate(Surface surface) {
    vec3 toViewer = normalize(toward(viewer, surface.position));
    vec3 facing = surface.normal * studioDirections;
    float glance = 1.0 - clamp(dot(surface.normal, toViewer), 0.0, 1.0);

    vec3 light = 0.76 * directLight(surface, toViewer, studioDirections[0]);
    light += 0.28 * max(facing.y, 0.0) * (surface.diffuse + 0.5 * surface.reflectance);
    light += 0.6 * max(facing.z, 0.0) * glance * (surface.diffuse + surface.reflectance + 0.02);

    // A bright ceiling and a dim floor, with a horizon that blurs as the surface roughens.
    float sky = mix(0.19, 0.33, 0.5 + 0.5 * surface.normal.y);
    float blur = 0.08 + surface.roughness;
    float mirroredSky = mix(0.12, 0.55, smoothstep(-blur, blur, reflect(-toViewer, surface.normal).y + 0.15));
    light += (surface.diffuse * sky + mirroredShare(surface, toViewer) * mirroredSky) * surface.occlusion;
    return softenHighlights(light);
}

#else

uniform vec3 ambient;
#if LAMP_COUNT > 0
uniform vec4 lampPlaces[LAMP_COUNT];
uniform vec4 lampRadiances[LAMP_COUNT]; // With 1 / range squared.
uniform vec4 lampCones[LAMP_COUNT];
#endif

vec3 illuminate(Surface surface) {
    vec3 toViewer = normalize(toward(viewer, surface.position));
    vec3 light = ambient * (surface.diffuse + mirroredShare(surface, toViewer)) * surface.occlusion;
#if LAMP_COUNT > 0
    for (int i = 0; i < LAMP_COUNT; ++i) {
        vec3 toLamp = toward(lampPlaces[i], surface.position);
        float distanceSquared = dot(toLamp, toLamp) + 1e-12;
        toLamp *= inversesqrt(distanceSquared);
        float spent = distanceSquared * lampRadiances[i].w;
        float inCone = clamp(lampCones[i].w - dot(lampCones[i].xyz, toLamp), 0.0, 1.0);
        float strength = max(1.0 - spent * spent, 0.0) * inCone * inCone / distanceSquared;
        light += lampRadiances[i].rgb * strength * directLight(surface, toViewer, toLamp);
    }
#endif
    return light;
}

#endif
