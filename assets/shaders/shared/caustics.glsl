// The bright net that waves focus on what lies below.

uniform sampler2D caustics_map;

// About 1 on average. Two nets drift through each other, and a slow swell bends both.
float caustics(vec3 point) {
    vec2 p = (point.xy - SUN.xy / SUN.z * (point.z - water_min.z)) / mood.w;
    float t = mood.x;
    p += 0.07 * sin(p.yx * 3.1 + t * vec2(1.3, 1.1));
    float first = texture(caustics_map, p / 3.7 + t * vec2(0.034, 0.012)).x;
    float second = texture(caustics_map, mat2(0.8, 0.6, -0.6, 0.8) * p / 2.9 - t * vec2(0.021, 0.038)).x;
    vec2 nets = vec2(first, second) * BRIGHTEST_CAUSTIC;
    return 0.25 + 0.25 * (nets.x + nets.y) + 0.25 * nets.x * nets.y;
}
