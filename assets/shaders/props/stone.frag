in vec3 world;
in vec3 stone;
in vec3 stone_normal;
flat in mat3 world_from_stone;
in vec4 color;
layout(location = 0) out vec4 result;

const vec3 ALGAE = vec3(0.16, 0.22, 0.075);
const vec3 CORALLINE = vec3(0.48, 0.17, 0.19);
const vec3 HIGHLIGHT = vec3(1.0, 0.62, 0.14);

struct Grain {
    vec3 slope;
    float height;
    float blotch;
};

// The map is laid on from three sides. On upright faces it is squeezed, which makes layers.
Grain grain_at(vec3 p, vec3 weights) {
    p.z *= 1.25;
    vec4 from_x = (texture(grain_map, p.yz) - 0.5) * weights.x;
    vec4 from_y = (texture(grain_map, p.xz + 0.37) - 0.5) * weights.y;
    vec4 from_z = (texture(grain_map, p.xy + 0.71) - 0.5) * weights.z;
    vec4 sum = from_x + from_y + from_z;
    return Grain(vec3(from_y.x + from_z.x, from_x.x + from_z.y, 1.4 * (from_x.y + from_y.y)), sum.z, sum.w);
}

void main() {
    vec3 smooth_normal = normalize(stone_normal);
    vec3 weights = smooth_normal * smooth_normal;
    weights /= weights.x + weights.y + weights.z;
    Grain grain = grain_at(stone / 4.5, weights);
    float speckle = 0.0;
#if IS_FULL_QUALITY
    Grain fine = grain_at(stone / 0.95, weights);
    grain.slope += 0.7 * fine.slope;
    grain.blotch += 0.35 * fine.blotch;
    speckle = fine.height;
#endif
    vec3 normal = world_from_stone * normalize(smooth_normal - 1.9 * grain.slope);

    vec3 base = color.rgb * (1.0 + 1.7 * grain.height + 1.1 * speckle);
    base = mix(base, ALGAE, 0.65 * smoothstep(0.0, 0.16, grain.blotch) * smoothstep(0.1, 0.8, normal.z));
    base = mix(base, CORALLINE, 0.45 * smoothstep(0.15, 0.21, -grain.blotch));
    float sunlight = mix(1.0, caustics(world), smoothstep(0.1, 0.6, (world_from_stone * smooth_normal).z));
    vec3 lit = base * light_on(normal, towards_eye(world), sunlight) * daylight(world) * 1.15;
    result = vec4(on_screen(mix(behind(veil_before(world), lit), HIGHLIGHT * (0.25 + lit.g), 0.33 * color.a)), 1.0);
    if (water_min.w > 0.5 && world.z < water_min.z - 0.01) {
        discard;
    }
}
