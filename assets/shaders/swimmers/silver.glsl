// The light on a fish, whose flanks are mirrors.

// How much of a mirror a fish of this color is: a pale one most.
float silveriness(vec3 tint) {
    float brightest = max(tint.r, max(tint.g, tint.b));
    return smoothstep(0.15, 0.6, min(tint.r, min(tint.g, tint.b)) / max(brightest, 1e-3));
}

vec3 back_color(vec3 tint) {
    return tint * mix(vec3(0.26), vec3(0.03, 0.085, 0.15), silveriness(tint));
}

// What a mirror shows: dim water, until it tilts far enough to catch the window of sky overhead.
vec3 mirrored(vec3 direction, float sunlight) {
    vec3 water = mix(vec3(0.05, 0.17, 0.30), vec3(0.42, 0.68, 0.86), smoothstep(-0.6, 0.35, direction.z));
    float window = smoothstep(0.30, 0.85, direction.z);
    float sunward = max(dot(direction, SUN), 0.0);
    sunward *= sunward;
    sunward *= sunward;
    return water + (vec3(1.7, 1.9, 1.9) * window + vec3(3.2, 3.0, 2.4) * sunward * sunward) * sunlight;
}

// `mirror_share` of the skin reflects as if it faced along `mirror_normal`. `shade` is the light that the school leaves.
vec3 fish_light(vec3 skin, vec3 normal, vec3 mirror_normal, float mirror_share, vec3 view, float shade) {
    vec3 matte = light_on(normal, view, shade) * 1.25 + 0.16;
    vec3 mirror = mirrored(reflect(-view, mirror_normal), shade);
    return skin * mix(matte, mirror, mirror_share) * mix(0.07, 1.0, shade);
}

// Evenly, so that the color can be read against a legend.
vec3 coded_light(vec3 tint, vec3 normal) {
    return tint * (0.85 + 0.25 * dot(normal, SUN));
}

// From above, where a fish is drawn as on a map.
vec3 plan_light(vec3 skin, vec3 normal, float shade) {
    return skin * (0.80 + 0.35 * dot(normal, SUN)) * mix(0.22, 1.0, shade);
}
