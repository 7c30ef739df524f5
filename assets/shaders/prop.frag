uniform int material;

in vec3 world;
in vec3 local;
in vec4 color;
in vec4 tint;  // for stone and seaweed, alpha is the selection's highlight
layout(location = 0) out vec4 result;

void main() {
    vec3 view = towards_eye(world);
    vec3 normal = normalize(cross(dFdx(world), dFdy(world)));
    normal *= dot(normal, view) < 0.0 ? -1.0 : 1.0;
    if (material == PLAIN) {
        result = color * tint;
    } else if (material == SHADOW) {
        bool outside = any(lessThan(world.xy, water_min.xy)) || any(greaterThan(world.xy, water_max.xy));
        result = vec4(0.0, 0.06, 0.12, outside ? 0.0 : tint.a * (1.0 - smoothstep(tint.r, 1.0, length(local.xy))));
    } else if (material == FRAME) {
        result = vec4(tint.rgb * (0.8 + 0.3 * dot(normal, SUN)), 1.0);
    } else {
        float sun = dot(normal, SUN);
        vec3 base = color.rgb * tint.rgb;
        vec3 lit = base * (0.70 + 0.45 * abs(sun) + 0.15 * abs(normal.x));
        if (material == STONE) {
            lit = base * (0.58 + 0.62 * max(sun, 0.0) + 0.14 * normal.x - 0.10 * normal.y);
            lit += vec3(0.30, 0.33, 0.28) * caustics(world.xy + world.z * 0.3) * max(normal.z, 0.12);
        }
        result = vec4(mix(underwater(lit, world), vec3(1.0, 0.80, 0.35) * (0.5 + 0.6 * lit.g), 0.38 * tint.a), 1.0);
        if (water_min.w > 0.5 && world.z < water_min.z - 0.01) {
            discard;
        }
    }
}
