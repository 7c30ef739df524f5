// The light on a fish, whose flanks are mirrors.

// How much of a mirror a fish of this color is: a pale one most.
float silveriness(vec3 tint) {
    float brightest = max(tint.r, max(tint.g, tint.b));
    return smoothstep(0.0, 0.5, min(tint.r, min(tint.g, tint.b)) / max(brightest, 1e-3));
}

// A mirror is paler than the color that it is given.
vec3 flank_color(vec3 tint) {
    float brightest = max(tint.r, max(tint.g, tint.b));
    return mix(tint, vec3(brightest), 0.45 * sqrt(silveriness(tint))) * 1.15;
}

vec3 back_color(vec3 tint) {
    return tint * mix(vec3(0.38, 0.30, 0.30), vec3(0.012, 0.060, 0.115), silveriness(tint));
}

// What a mirror shows: dim water, until it tilts far enough to catch the window of sky overhead.
vec3 mirrored(vec3 direction, float sunlight) {
    vec3 water = mix(vec3(0.03, 0.13, 0.27), vec3(0.62, 0.90, 1.10), smoothstep(-0.50, 0.30, direction.z));
    float window = smoothstep(0.35, 0.90, direction.z);
    float sunward = max(dot(direction, SUN), 0.0);
    sunward *= sunward;
    sunward *= sunward;
    return water + (vec3(0.9, 0.95, 0.85) * window + vec3(3.0, 2.8, 2.2) * sunward * sunward) * sunlight;
}

// `mirror_share` of the skin reflects as if it faced along `mirror_normal`. `shade` is the light that the school leaves.
vec3 fish_light(vec3 skin, vec3 normal, vec3 mirror_normal, float mirror_share, vec3 view, float shade) {
    vec3 matte = light_on(normal, view, shade) * 1.25 + vec3(0.85, 0.50, 0.30) * (0.65 + 0.35 * normal.z);
    vec3 mirror = mirrored(reflect(-view, mirror_normal), shade);
    // From below, against the bright surface, a fish is a silhouette.
    float exposure = 1.0 - 0.78 * smoothstep(0.2, 0.8, -view.z);
    return skin * mix(matte, mirror, mirror_share) * exposure * mix(vec3(0.006, 0.030, 0.062), vec3(1.0), shade * mix(vec3(1.0), vec3(0.55, 0.75, 1.0), 1.0 - shade));
}

// Evenly, so that the color can be read against a legend.
vec3 coded_light(vec3 tint, vec3 normal) {
    return tint * (0.85 + 0.25 * dot(normal, SUN));
}

// From above, where a fish is drawn as on a map.
vec3 plan_light(vec3 skin, vec3 normal, float shade) {
    return skin * (1.0 + 0.35 * dot(normal, SUN)) * mix(0.22, 1.0, shade);
}
