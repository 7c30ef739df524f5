in float height;
in vec2 leaf;
in vec3 own_light;
in vec3 water_light;
layout(location = 0) out vec4 result;

void main() {
    float streaks = 0.25 + 1.4 * texture(grain_map, leaf).w;
    result = vec4(on_screen(own_light * streaks + water_light), 1.0);
    if (water_min.w > 0.5 && height < water_min.z - 0.01) {
        discard;
    }
}
