// What the vertex shaders of fish and sharks share. A mesh points along +x and is 1 long.

uniform sampler3D shade_map;

in vec3 position;
in vec3 mesh_normal;
in vec4 mesh_paint;  // the part, and where across and out on it; a shark's share of its gape
in vec4 instance0;   // position, length
in vec4 instance1;   // heading (of any length), bank angle
in vec4 instance2;   // color, luck
in vec4 instance3;   // the tail's phase, its effort, the pattern, the gape; a speck has none

// `roll` is added to the bank. From above a full lean would leave slivers.
mat3 world_from_body(float roll) {
    vec3 forward = normalize(instance1.xyz + vec3(1e-6, 0.0, 0.0));
    vec3 level_left = normalize(vec3(-forward.y, forward.x, 0.0) + vec3(0.0, 1e-5, 0.0));
    vec3 level_up = cross(forward, level_left);
    float bank = (instance1.w + roll) * (is_plan() ? 0.5 : 1.0);
    vec3 left = level_left * cos(bank) - level_up * sin(bank);
    return mat3(forward, left, cross(forward, left));
}

// A wave runs from head to tail and grows on its way, and a turn bends the whole body.
void swim(inout vec3 point, inout vec3 normal, float suppleness) {
    float aft = 0.5 - point.x;
    float wave = instance3.x - aft * WAVE_LAG;
    float swing = (NOSE_SWING + TAIL_SWING * aft * aft) * instance3.y * suppleness;
    float bend = instance1.w * 0.42;
    float aside = sin(wave) * swing + bend * (aft - 0.35) * (aft - 0.35);
    float slope = cos(wave) * swing * WAVE_LAG - 2.0 * bend * (aft - 0.35);
    // Cross-sections stay square to the spine.
    vec2 turn = normalize(vec2(1.0, slope));
    point.xy = vec2(point.x - turn.y * point.y, aside + turn.x * point.y);
    normal.xy = mat2(turn.x, turn.y, -turn.y, turn.x) * normal.xy;
}

// Three numbers from -1 to 1 that set a fish a little apart; none where its color stands for a value.
vec3 quirks() {
    return (fract(instance2.w * vec3(13.0, 101.0, 757.0)) * 2.0 - 1.0) * (1.0 - school.y);
}

float fish_length() {
    return instance0.w * (1.0 + 0.11 * quirks().x);
}

vec3 fish_tint() {
    vec3 quirk = quirks();
    return linear(instance2.rgb) * (1.0 + 0.14 * quirk.y + vec3(0.08, 0.0, -0.08) * quirk.z);
}

// No fish swims quite upright, so a school glitters even on a straight course.
float fish_roll() {
    vec3 quirk = quirks();
    return 0.13 * sin(mood.x * (1.7 + 0.6 * quirk.z) + 40.0 * quirk.y) + 0.07 * quirk.z;
}

float cover_at(vec3 cell) {
    return textureLod(shade_map, cell / SHADE_CELLS, 0.0).x;
}

// The share of the light that gets to a point through the fish about it, above it and on the side that is seen.
float light_through_school(vec3 point) {
    vec3 cell = point / max(school.x, 1e-6);
    float cover = 1.0 * cover_at(cell + SUN * 1.3) + 1.3 * cover_at(cell + SUN * 3.0);
#if IS_FULL_QUALITY
    cover += 2.4 * cover_at(cell + towards_eye(point) * 1.5);
#else
    cover *= 1.7;
#endif
    return school.x > 0.0 ? exp(-1.55 * max(cover - 0.12, 0.0)) : 1.0;
}
