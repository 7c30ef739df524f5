uniform int material;

in vec4 local;
in vec3 paint;
in vec3 normal;
in vec3 flank;
flat in vec3 view;
flat in vec4 tint;
flat in float back_darkness;
flat in vec3 kept;
flat in vec3 added;
layout(location = 0) out vec4 result;

const float GILL_X = 0.285;

// 1 within `half_width` of 0, with edges that are a pixel soft.
float band(float value, float half_width, float pixel) {
    return 1.0 - smoothstep(half_width - pixel, half_width + pixel, abs(value));
}

// How much of the pattern's dark there is here. `height` is 1 along the spine and -1 under the belly.
float markings(float height, float pixel) {
    float stripes = band(fract(height * 1.9 + 0.45) - 0.5, 0.19, 0.03 + pixel * 14.0) * smoothstep(-0.80, -0.62, height);
    stripes *= 1.0 - smoothstep(0.24, 0.36, local.x);
    float bars = band(fract((local.x + 0.5 * local.z * local.z) * 5.3 + 0.33) - 0.5, 0.19, 0.03 + pixel * 4.0);
    bars *= smoothstep(-1.05, -0.55, height) * step(local.x, 0.32) * step(-0.26, local.x);
    int pattern = int(tint.w + 0.5);
    return pattern == STRIPED_PATTERN ? stripes : pattern == BARRED_PATTERN ? bars : 0.0;
}

// From -1 to 1 across each scale, while those are larger than a pixel.
float scales(float pixel) {
#if IS_FULL_QUALITY
    vec2 p = vec2(local.x + local.z * 1.25, local.x - local.z * 1.25) * 38.0;
    vec2 within = fract(p);
    float own = fract(dot(floor(p), vec2(0.381, 0.737)) * dot(floor(p), vec2(0.613, 0.277)));
    return (1.3 - 1.4 * max(within.x, within.y) + 0.7 * own - 0.7) * (1.0 - smoothstep(0.004, 0.014, pixel));
#else
    return 0.0;
#endif
}

void main() {
    int part = int(paint.x + 0.5);
    float pixel = length(fwidth(local.xz)) * 0.7;
    float height = paint.y;
    float shade = local.w;
    float silver = silveriness(tint.rgb);
    vec3 facing = normalize(normal);
    facing *= part == FIN && dot(facing, view) < 0.0 ? -1.0 : 1.0;

    float to_gill = local.x - GILL_X - 0.055 * height * height;
    float scale = scales(pixel) * step(to_gill, 0.0);
    float on_back = back_darkness * smoothstep(0.22, 0.62, height + 0.08 * scale);
    float mark = markings(height, pixel);
    vec3 skin = mix(flank_color(tint.rgb), vec3(0.9), 0.45 * (1.0 - smoothstep(-0.95, -0.25, height)));
    // Where silver meets the back it shimmers green, and the gill cover has a touch of brass.
    skin *= mix(vec3(1.0), vec3(0.45, 1.05, 0.95), silver * smoothstep(0.0, 0.35, height));
    skin *= mix(vec3(1.0), vec3(1.18, 1.04, 0.78), silver * step(0.0, to_gill) * (1.0 - smoothstep(0.0, 0.09, to_gill)));
    skin = mix(skin, back_color(tint.rgb), on_back);
    skin = mix(skin, back_color(tint.rgb) * 0.22, 0.9 * mark);
    skin *= 1.0 + 0.09 * scale - 0.45 * band(to_gill, 0.003, pixel) * (1.0 - smoothstep(0.006, 0.03, pixel));
    float lips = band(height + 0.12 + 5.0 * (0.5 - local.x), 0.05, pixel * 25.0) * step(0.455, local.x);
    skin *= 1.0 - 0.7 * lips * (1.0 - smoothstep(0.004, 0.012, pixel));
    float mirror_share = mix(0.25, 0.88, silver) * (1.0 - 0.7 * on_back);

    // The mirrors in its skin stand upright, whatever the curve of the body.
    vec3 side = normalize(flank) * (dot(flank, view) < 0.0 ? -1.0 : 1.0);
    vec3 mirror_normal = normalize(mix(facing, side, 0.48) + vec3(0.0, 0.0, 0.07 + 0.035 * scale));

    vec3 from_above = mix(mix(tint.rgb, vec3(1.0), 0.07), tint.rgb * 0.68, smoothstep(0.72, 1.0, height)) * (1.0 - 0.75 * mark);
    float opacity = 1.0;
    if (part == FIN) {
        float rays = sin(paint.y * 75.0) * (1.0 - smoothstep(0.003, 0.010, pixel));
        skin = mix(tint.rgb, back_color(tint.rgb), 0.15 + silver * (0.45 + 0.35 * paint.z)) * (1.0 + 0.14 * rays);
        from_above = tint.rgb * (0.9 + 0.12 * rays);
        mirror_share = 0.15;
        opacity = 0.95 - 0.3 * paint.z;
    } else if (part == EYE) {
        float iris = smoothstep(0.55, 0.66, paint.z) * (1.0 - 0.6 * smoothstep(0.85, 1.0, paint.z));
        skin = mix(vec3(0.004), mix(tint.rgb, vec3(0.85, 0.80, 0.62), 0.7), iris);
        from_above = skin;
        mirror_share = 0.4;
    }

    vec3 lit = fish_light(skin, facing, mirror_normal, mirror_share, view, shade);
    // The wet skin has a sheen of its own, most of all where it is seen at a glance.
    float glance = 1.0 - max(dot(facing, view), 0.0);
    lit += mirrored(reflect(-view, facing), shade) * shade * (0.015 + 0.10 * glance * glance * glance);
    lit = is_plan() ? plan_light(from_above, facing, shade) : lit;
    lit = school.y > 0.5 && part != EYE ? coded_light(tint.rgb, facing) : lit;
    // A fin lets through some of the water behind it.
    result = vec4(on_screen(mix(BLUE * mix(0.4, 1.0, shade), lit, opacity) * kept + added), 1.0);
    // A ghost is glass: all but clear where it faces the eye, and bright at its rim.
    float ghostliness = part == FIN ? 0.38 : mix(0.34, 0.95, glance) + 0.25 * school.y;
    result = material == GHOST ? vec4(on_screen(tint.rgb), min(ghostliness, 1.0)) : result;
}
