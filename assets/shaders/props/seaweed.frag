in float height;
in vec3 light;
layout(location = 0) out vec4 result;

void main() {
    result = vec4(on_screen(light), 1.0);
    if (water_min.w > 0.5 && height < water_min.z - 0.01) {
        discard;
    }
}
