// Water without sides. The seabed and the surface both fade into one haze, so that no horizon shows.

const vec3 GROUND_IN_SECTION = vec3(0.20, 0.24, 0.22);

void main() {
    Ray ray = ray_of_pixel();
    bool has_floor = water_min.w > 0.5;
    bool is_parallel = view_forward.w > 0.5;
    bool looks_down = ray.direction.z < 0.0;
    vec3 met = looks_down ? sand(ray.end, caustics(ray.end)) : surface_from_below(ray.end, ray.direction);

    bool meets_nothing = ray.span.x >= ray.span.y || (!has_floor && (looks_down || is_parallel));
    float path = meets_nothing ? 12.0 * water_max.w : ray.span.y - ray.span.x;
    vec3 entry = ray.span.x < ray.span.y && has_floor ? ray.entry : ray.origin;
    // The surface is not drawn from above, so it melts into the water as the eye comes up to it.
    float has_surfaced = looks_down ? 0.0 : smoothstep(0.86, 1.0, level_of(ray.origin));
    path = mix(path, max(path, 4.0 * water_max.w), has_surfaced * has_surfaced);
    vec3 light = behind(veil_along(entry, ray.direction, path), met);
    // From far above the surface they would be rings about the eye.
    float is_inside = 1.0 - smoothstep(0.0, 0.15 * water_max.w, eye.z - water_max.z);
    light += SHAFT_LIGHT * shafts(ray, ray.origin, path, 3.0 * mood.w) * is_inside * (1.0 - view_forward.w);

    vec3 color = on_screen(light);
    if (has_floor && is_parallel && abs(ray.direction.z) < 0.01) {
        color = on_screen(glow_of_water(ray.direction, level_of(ray.origin)));
        color = ray.origin.z < water_min.z ? GROUND_IN_SECTION : color;
        color = ray.origin.z > water_max.z ? room() : color;
    }
    finish(color, ray);
}
