uniform int material;

in vec2 local;
in vec3 world;
in vec4 color;  // a shadow's red is the share of it that is fully dark
layout(location = 0) out vec4 result;

void main() {
    result = color;
    if (material == SHADOW) {
        bool is_past_side = any(lessThan(world.xy, water_min.xy)) || any(greaterThan(world.xy, water_max.xy));
        if (sides.x > 0.5) {
            is_past_side = distance(2.0 * world.xy, water_min.xy + water_max.xy) > water_max.x - water_min.x;
        }
        float darkness = is_past_side && sides.y < 0.5 ? 0.0 : 1.0 - smoothstep(color.r, 1.0, length(local));
        result = vec4(0.0, 0.08, 0.16, color.a * darkness);
    } else if (material == MOTE) {
        result.a *= 1.0 - smoothstep(0.35, 1.0, length(local));
    }
}
