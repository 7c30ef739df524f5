// Shared by every shader: the camera, the water, the light in it, and how it tints what is seen through it.
// Light is linear until `on_screen` has it.

uniform mat4 clip_from_world;
uniform vec4 eye;           // w: 1 in the viewport, 0 in the plan view
uniform vec4 view_forward;  // w: 1 if the rays are parallel
uniform vec4 view_right;    // both scaled to reach the edge of the view
uniform vec4 view_up;
uniform vec4 water_min;     // w: 1 if the water has a floor and a surface
uniform vec4 water_max;     // w: the distance over which color fades
uniform vec4 mood;          // x: seconds, y: 1 in the light theme, z: 1 if the floor is sand, w: the size of features
uniform vec4 sides;         // x: 1 if the side is round, y: 1 if there is none, z: 1 if the world is flat
uniform vec4 school;        // x: the size of a cell of the shade, or 0 for none, y: 1 if the colors of fish are values

uniform sampler2D grain_map;  // about a half each: a rough surface's two slopes, its height, and soft blotches

const vec3 SUN = vec3(-0.34, 0.16, 0.927);
// The water's own glow when looking down, level and up.
const vec3 ABYSS = vec3(0.0005, 0.014, 0.065);
const vec3 BLUE = vec3(0.002, 0.112, 0.305);
const vec3 SUNLIT = vec3(0.030, 0.400, 0.640);

// A square is near enough to the curve of sRGB, and far cheaper.
vec3 linear(vec3 color) {
    return color * color;
}

// Highlights are eased into white, and not cut off.
vec3 on_screen(vec3 light) {
    vec3 excess = max(light - 0.6, 0.0);
    return sqrt(max(min(light, 0.6) + 0.4 * excess / (excess + 0.4), 0.0));
}

bool is_plan() {
    return eye.w < 0.5;
}

vec3 towards_eye(vec3 point) {
    return view_forward.w > 0.5 ? -view_forward.xyz : normalize(eye.xyz - point);
}

// 0 at the floor and 1 at the surface.
float level_of(vec3 point) {
    return clamp((point.z - water_min.z) / (water_max.z - water_min.z), 0.0, 1.0);
}

// The distances at which a ray enters and leaves the water.
vec2 through_water(vec3 origin, vec3 direction) {
    vec3 inverse_direction = 1.0 / (direction + vec3(1e-9));
    vec3 a = (water_min.xyz - origin) * inverse_direction;
    vec3 b = (water_max.xyz - origin) * inverse_direction;
    vec3 enter = min(a, b);
    vec3 leave = max(a, b);
    if (sides.y > 0.5) {
        // Past a few fade distances nothing shows any more.
        return vec2(max(enter.z, 0.0), min(leave.z, max(enter.z, 0.0) + 12.0 * water_max.w));
    }
    if (sides.x > 0.5) {
        vec2 inwards = (water_min.xy + water_max.xy) * 0.5 - origin.xy;
        float radius = (water_max.x - water_min.x) * 0.5;
        float level_squared = max(dot(direction.xy, direction.xy), 1e-12);
        float nearest = dot(inwards, direction.xy) / level_squared;
        vec2 miss = inwards - direction.xy * nearest;
        float inside = radius * radius - dot(miss, miss);
        // It is negative for a ray that passes the tank by, which then leaves before it enters.
        float half_chord = sign(inside) * sqrt(abs(inside) / level_squared);
        enter.xy = vec2(nearest - half_chord);
        leave.xy = vec2(nearest + half_chord);
    }
    return vec2(max(max(enter.x, enter.y), max(enter.z, 0.0)), min(min(leave.x, leave.y), leave.z));
}

// What is left of the daylight at a point. The sea takes more of its red than a tank does.
vec3 daylight(vec3 point) {
    vec3 loss = mix(vec3(0.20, 0.08, 0.08), vec3(0.58, 0.24, 0.12), sides.y * eye.w);
    return vec3(1.10, 1.08, 1.02) * (1.0 - loss * (1.0 - level_of(point)));
}

// The light on a matte surface: from the sun, from the bright water above and the dim water below, and a little from
// the eye, which keeps shapes readable against the light.
vec3 light_on(vec3 normal, vec3 view, float sunlight) {
    vec3 all_round = mix(vec3(0.02, 0.09, 0.16), vec3(0.38, 0.54, 0.66), 0.5 + 0.5 * normal.z);
    float from_eye = 0.22 * max(dot(normal, view), 0.0);
    return all_round + from_eye + vec3(0.95, 0.90, 0.76) * sunlight * max(dot(normal, SUN), 0.0);
}

// The glow of endless water in a direction, for an eye at this level.
vec3 glow_of_water(vec3 direction, float level) {
    float rise = direction.z + (level - 0.5) * mix(0.85, 0.45, sides.y);
    vec3 glow = mix(ABYSS, BLUE, smoothstep(-0.85, 0.12, rise));
    glow = mix(glow, SUNLIT, smoothstep(-0.08, 1.0, rise));
    float sunward = 0.5 + 0.5 * dot(direction, SUN);
    sunward *= sunward;
    sunward *= sunward;
    return glow + vec3(0.07, 0.20, 0.20) * sunward * sunward;
}

// What lies between the eye and a thing: the share of its light that gets through, and what the water adds.
struct Veil {
    vec3 kept;
    vec3 added;
};

// Of `path` units of water from `entry` on. Red goes first, and all of it goes before any horizon could show.
Veil veil_along(vec3 entry, vec3 direction, float path) {
    float fades = path / water_max.w;
    vec3 kept = exp(-fades * (vec3(1.35, 0.52, 0.42) + 0.75 * fades));
    vec3 middle = entry + direction * 0.6 * min(path, water_max.w);
    return Veil(kept, glow_of_water(direction, level_of(middle)) * (1.0 - kept));
}

Veil veil_before(vec3 point) {
    if (is_plan()) {
        vec3 kept = 1.0 - (1.0 - level_of(point)) * vec3(0.42, 0.32, 0.28);
        return Veil(kept, BLUE * 0.7 * (1.0 - kept));
    }
    vec3 back = towards_eye(point);
    float reach = max(dot(eye.xyz - point, back), 0.0);
    vec2 span = water_min.w > 0.5 ? through_water(point + back * reach, -back) : vec2(0.0, reach);
    return veil_along(point + back * (reach - span.x), -back, max(min(reach, span.y) - span.x, 0.0));
}

vec3 behind(Veil veil, vec3 light) {
    return light * veil.kept + veil.added;
}
