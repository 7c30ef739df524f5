// A fish of a few pixels is lit as a whole.

uniform int material;

flat out vec4 color;

void main() {
    mat3 axes = world_from_body(fish_roll());
    vec3 world = instance0.xyz + axes * position * fish_length();
    vec3 view = towards_eye(instance0.xyz);
    vec3 flank = axes[1] * (dot(axes[1], view) < 0.0 ? -1.0 : 1.0);
    vec3 tint = fish_tint();
    float shade = light_through_school(instance0.xyz);

    vec3 skin = mix(flank_color(tint), back_color(tint), 0.1 + 0.15 * max(dot(axes[2], view), 0.0));
    float mirror_share = mix(0.25, 0.7, silveriness(tint));
    vec3 lit = fish_light(skin, normalize(view + 0.5 * axes[2]), normalize(flank + vec3(0.0, 0.0, 0.12)), mirror_share, view, shade);
    lit = is_plan() ? plan_light(tint, axes[2], shade) : lit * daylight(instance0.xyz);
    lit = school.y > 0.5 ? coded_light(tint, axes[2]) : lit;
    color = vec4(on_screen(mix(behind(veil_before(instance0.xyz), lit), lit, 0.4 + 0.35 * school.y)), 1.0);
    color = material == GHOST ? vec4(on_screen(tint), 0.6) : color;
    gl_Position = clip_from_world * vec4(world, 1.0);
}
