// Any water from above. It stays dark enough for fish of any color to stand out.

const vec3 PLAN_WATER = vec3(0.003, 0.052, 0.125);

void main() {
    Ray ray = ray_of_pixel();
    vec3 floor_point = vec3(ray.origin.xy, water_min.z);
    float caustic = caustics(floor_point);
    vec3 floor_light = (0.15 + sand(floor_point, caustic)) * vec3(0.014, 0.060, 0.100);
    vec3 deep_light = vec3(0.001, 0.014, 0.022) * caustic + PLAN_WATER * (0.1 - 0.22 * dot(screen, screen));
    vec3 light = PLAN_WATER + (mood.z > 0.5 ? floor_light : deep_light);
    finish(ray.span.x < ray.span.y ? on_screen(light) : room(), ray);
}
