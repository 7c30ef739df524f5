// What the backdrops share. Each finds the room, the water, its surface and the sand by casting a ray per pixel.

uniform vec4 grid;  // x: the finest spacing, y: how much of that shows, z: the strength, w: the floor's height

in vec2 screen;
layout(location = 0) out vec4 result;

struct Ray {
    vec3 origin;
    vec3 direction;
    vec2 span;  // the distances at which it enters and leaves the water
    vec3 entry;
    vec3 end;
};

Ray ray_of_pixel() {
    vec3 aside = view_right.xyz * screen.x + view_up.xyz * screen.y;
    bool is_parallel = view_forward.w > 0.5;
    vec3 origin = is_parallel ? eye.xyz + aside : eye.xyz;
    if (is_plan()) {
        origin.z = water_max.z + 1.0;
    } else if (is_parallel && water_min.w > 0.5) {
        // What is behind the eye shows too, so a ray starts before the water.
        origin -= view_forward.xyz * (distance(eye.xyz, water_min.xyz) + distance(water_min.xyz, water_max.xyz));
    }
    vec3 direction = is_parallel ? view_forward.xyz : normalize(view_forward.xyz + aside);
    vec2 span = through_water(origin, direction);
    return Ray(origin, direction, span, origin + direction * span.x, origin + direction * span.y);
}

vec3 room() {
    float glow = exp(-0.9 * dot(screen, screen));
    vec3 dark = mix(vec3(0.022, 0.032, 0.050), vec3(0.045, 0.095, 0.135), glow);
    vec3 light = mix(vec3(0.80, 0.84, 0.87), vec3(0.93, 0.96, 0.97), glow);
    return mix(dark, light, mood.y);
}

// Lit, with the ripples that waves leave in it, and darker towards a tank's sides.
vec3 sand(vec3 point, float caustic) {
    vec2 p = point.xy / mood.w;
    vec4 dunes = texture(grain_map, p / 23.0) - 0.5;
    float phase = dot(p, vec2(13.0, 8.0)) + 30.0 * dunes.z + 8.0 * dunes.w;
    float sharpness = 1.0 - smoothstep(0.3, 1.8, fwidth(phase));
    // Steeper on one side, and worn away in places. Its mean is zero, so sand is no brighter where it fades out.
    float ripple = (cos(phase + 0.55 * sin(phase)) + 0.265) * sharpness * smoothstep(-0.40, 0.0, dunes.w);
    float relief = 0.95 + 0.33 * ripple + 0.35 * dunes.x - 0.15 * dunes.y;
#if IS_FULL_QUALITY
    vec4 grit = texture(grain_map, p * 1.3) - 0.5;
    relief += 0.65 * grit.x + 0.15 * grit.w;
#endif
    vec3 color = mix(vec3(0.58, 0.50, 0.33), vec3(0.76, 0.64, 0.41), smoothstep(-0.25, 0.15, dunes.z));

    vec2 to_side = min(point.xy - water_min.xy, water_max.xy - point.xy) / mood.w;
    if (sides.x > 0.5) {
        to_side = vec2(water_max.x - water_min.x - distance(2.0 * point.xy, water_min.xy + water_max.xy)) * 0.5 / mood.w;
    }
    float corner = 0.55 + 0.45 * max(smoothstep(0.0, 1.3, min(to_side.x, to_side.y)), sides.y);
    // The sand of the open sea is paler.
    color *= mix(vec3(1.0), vec3(1.15, 1.25, 1.55), sides.y * eye.w);
    return color * daylight(point) * corner * (vec3(0.10, 0.20, 0.34) + 0.66 * caustic) * relief;
}

// The tilt of the surface: a swell, and the chop on it.
vec2 waves(vec2 position) {
    vec2 p = position / mood.w;
    vec2 swell = texture(grain_map, p / vec2(47.0, 31.0) + mood.x * vec2(0.007, 0.005)).xy - 0.5;
    vec2 chop = texture(grain_map, p.yx / vec2(9.0, 13.0) + 0.05 * swell - mood.x * vec2(0.027, -0.011)).yx - 0.5;
    return 0.9 * swell + 0.85 * chop;
}

// From below: a mirror of the depths, but for where a wave lets the sky through.
vec3 surface_from_below(vec3 point, vec3 direction) {
    vec2 tilt = waves(point.xy);
    float facing = dot(direction, normalize(vec3(tilt, 1.0)));
    vec3 mirror = mix(BLUE * 1.05, SUNLIT * 1.15, smoothstep(-0.05, 0.55, facing));
    float window = smoothstep(0.50, 0.85, facing);
    // Whatever the angle, the waves that lean most towards the eye are bright.
    float crest = smoothstep(0.02, 0.36, dot(tilt, direction.xy) + direction.z * dot(tilt, SUN.xy));
    vec3 sky = vec3(0.06, 0.16, 0.18) * window + vec3(0.95, 1.20, 1.10) * crest * crest * smoothstep(0.02, 0.45, direction.z);
    float sunward = max(dot(normalize(direction + vec3(tilt * 0.55, 0.0)), SUN), 0.0);
    sunward *= sunward;
    sunward *= sunward;
    sunward *= sunward;
    return mirror + sky + vec3(1.3, 1.35, 1.15) * (0.40 * sunward * sunward + 5.0 * pow(sunward, 9.0));
}

// The light that is scattered from rays of the sun. A ray of sight is tested where it crosses a few sleeves about the
// line from its origin to the sun, on which those are straight.
float shafts(Ray ray, vec3 origin, float path, float nearest) {
    vec2 slant = SUN.xy / SUN.z;
    vec2 across = ray.direction.xy - slant * ray.direction.z;
    float per_unit_across = 1.0 / max(length(across), 1e-3);
    float sum = 0.0;
    float radius = nearest;
    for (int sleeve = 0; sleeve < 2 + 2 * IS_FULL_QUALITY; sleeve++) {
        float reach = radius * per_unit_across;
        vec3 point = origin + ray.direction * reach;
        vec2 drift = mood.x * vec2(0.010, -0.006) * (float(sleeve) - 1.4);
        float bright = textureLod(grain_map, (point.xy - slant * point.z) / (9.0 * mood.w) + drift, 0.0).w;
        float level = level_of(point);
        float within = smoothstep(reach, reach * 1.7, path);
        sum += smoothstep(0.50, 0.85, bright) * level * level * within;
        radius *= IS_FULL_QUALITY == 1 ? 1.55 : 2.4;
    }
    return sum * smoothstep(-0.65, 0.15, ray.direction.z) * (IS_FULL_QUALITY == 1 ? 1.0 : 1.6);
}

const vec3 SHAFT_LIGHT = vec3(0.045, 0.205, 0.215);

// How much of a pixel the lines at whole values of `p` cover. They fade out before they crowd.
float lines(vec2 p) {
    vec2 pixel = max(fwidth(p), vec2(1e-9));
    vec2 cover = 1.0 - min(abs(fract(p + 0.5) - 0.5) / pixel, 1.0);
    cover *= 1.0 - smoothstep(0.08, 0.3, pixel);
    return max(cover.x, cover.y);
}

// `p` is a point's coordinates along two axes, which are drawn in these colors.
vec3 with_grid(vec3 color, vec2 p, vec3 first_axis, vec3 second_axis, vec3 ink_color, float strength) {
    vec2 cells = p / grid.x;
    float fine = 0.34 * min(1.6 * grid.y, 1.0);
    float ink = max(max(lines(cells) * fine, lines(cells / 10.0) * (0.34 + 0.26 * grid.y)), lines(cells / 100.0) * 0.6);
    vec2 on_axis = 1.0 - min(abs(p) / max(1.3 * fwidth(p), vec2(1e-9)), 1.0);
    color = mix(color, ink_color, ink * strength);
    color = mix(color, first_axis, on_axis.y * strength);
    return mix(color, second_axis, on_axis.x * strength);
}

// On the floor; a level view without perspective sees that from its edge, and gets an upright grid.
vec3 gridded(vec3 color, vec3 origin, vec3 direction, vec2 span, vec3 end) {
    const vec3 X = vec3(1.0, 0.36, 0.36);
    const vec3 Y = vec3(0.47, 0.90, 0.43);
    const vec3 Z = vec3(0.51, 0.69, 1.0);
    const vec3 PALE = vec3(0.86, 0.96, 1.0);
    const vec3 DARK = vec3(0.0, 0.03, 0.08);
    bool is_endless = sides.y > 0.5;
    if (view_forward.w > 0.5 && abs(view_forward.z) < 0.01) {
        bool sees_x = abs(view_right.x) > abs(view_right.y);
        float shown = is_endless || span.x < span.y ? grid.z : 0.0;
        return with_grid(color, sees_x ? origin.xz : origin.yz, sees_x ? X : Y, Z, PALE, shown);
    }
    float reach = (grid.w - origin.z) / (direction.z + 1e-9);
    float shown = span.x < span.y && level_of(end) < 0.0005 ? 1.0 : 0.0;
    if (is_endless) {
        float depths = reach / max(water_max.w, 2.0 * abs(grid.w - origin.z));
        shown = view_forward.w > 0.5 ? 1.0 : step(0.0, reach) * exp(-0.45 * depths * depths);
    }
    // On sand, pale lines would be lost among the caustics.
    vec3 ink_color = eye.w > 0.5 && mood.z > 0.5 ? DARK : PALE;
    return with_grid(color, origin.xy + direction.xy * reach, X, Y, ink_color, shown * grid.z);
}

// `color` is as the screen takes it.
void finish(vec3 color, Ray ray) {
    if (grid.z > 0.0) {
        color = gridded(color, ray.origin, ray.direction, ray.span, ray.end);
    }
    // A little noise hides the bands in smooth gradients.
    float noise = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.0058))));
    result = vec4(color + (noise - 0.5) / 255.0, 1.0);
}
