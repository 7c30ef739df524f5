// Water with sides, in a dim room.

void main() {
    Ray ray = ray_of_pixel();
    float path = max(ray.span.y - ray.span.x, 0.0);
    float level = level_of(ray.end);
    bool meets_sand = level < 0.0005 && mood.z > 0.5;
    bool meets_surface = level > 0.9995;
    bool enters_surface = level_of(ray.entry) > 0.9995 && ray.span.x > 0.0;

    // Derivatives need these to be worked out outside any branch.
    vec3 floor_light = sand(ray.end, caustics(ray.end));
    vec3 surface_light = surface_from_below(ray.direction.z < 0.0 ? ray.entry : ray.end, vec3(ray.direction.xy, abs(ray.direction.z)));

    vec3 met = glow_of_water(ray.direction * vec3(1.0, 1.0, 0.3), level * 0.9) * 0.8;
    met = meets_sand ? floor_light : meets_surface ? surface_light : met;
    // In a shallow pool the floor is all that is behind the fish, so it is kept dim.
    met *= sides.z > 0.5 && meets_sand ? vec3(0.35, 0.55, 0.75) : vec3(1.0);
    vec3 light = behind(veil_along(ray.entry, ray.direction, path), met);

    vec3 middle = mix(ray.entry, ray.end, 0.75);
    float across = dot(middle - SUN * middle.z / SUN.z, vec3(1.0, 0.35, 0.0)) / (9.0 * mood.w);
    float bright = textureLod(grain_map, vec2(across, mood.x * 0.012), 0.0).w;
    float height = level_of(middle);
    light += SHAFT_LIGHT * smoothstep(0.45, 0.85, bright) * height * height * min(3.0 * path / water_max.w, 1.0);

    float glance = 1.0 - abs(ray.direction.z);
    light += enters_surface ? min(surface_light, 0.9) * 0.30 * glance * glance : vec3(0.0);
    finish(ray.span.x < ray.span.y ? on_screen(light) : room(), ray);
}
