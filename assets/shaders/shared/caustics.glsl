// The bright net that waves focus on what lies below.

uniform sampler2D caustics_map;

// A little over half in the dark, and up to about 3. Two nets drift through each other, and a slow swell bends both.
float caustics(vec3 point) {
    vec2 p = (point.xy - SUN.xy / SUN.z * (point.z - water_min.z)) / mood.w;
    float t = mood.x;
    p += 0.07 * sin(p.yx * 3.1 + t * vec2(1.3, 1.1));
    float first = texture(caustics_map, p / 3.1 + t * vec2(0.034, 0.012)).x;
    float second = texture(caustics_map, mat2(0.8, 0.6, -0.6, 0.8) * p / 2.3 - t * vec2(0.021, 0.038)).x;
    vec2 nets = vec2(first, second) * BRIGHTEST_CAUSTIC;
    float light = 0.30 * (nets.x + nets.y) + 0.12 * nets.x * nets.y;
    // Broad waves gather the light in patches.
    float gathering = 0.75 + 0.35 * sin(p.x * 0.9 + 0.8 * sin(p.y * 0.7) + t * 0.5) * sin(p.y * 1.1 - t * 0.37);
    return 0.6 + gathering * light / (1.0 + 0.28 * light);
}
