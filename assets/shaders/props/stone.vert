// Rocks and walls.

uniform int material;

out vec3 world;
out vec3 stone;         // on the prop's own axes but in features of the water, so that stretching leaves the grain alone
out vec3 stone_normal;
flat out mat3 world_from_stone;
out vec4 color;         // alpha is the selection's highlight

void main() {
    mat3 axes = scaled_axes();
    vec3 scale = max(vec3(length(axes[0]), length(axes[1]), length(axes[2])), 1e-6);
    world_from_stone = mat3(axes[0] / scale.x, axes[1] / scale.y, axes[2] / scale.z);
    stone = position * scale / mood.w;
    stone_normal = normalize(mesh_normal / scale);
    // A rock that is stretched tall would be a smooth pillar, so ledges of one size are worn into it.
    float wear = textureLod(grain_map, vec2(stone.x + 0.6 * stone.y, 2.2 * stone.z) / 14.0, 3.0).z;
    float girth = min(scale.x, scale.y);
    float depth = 0.55 * min(0.9 * mood.w, 0.4 * girth) * smoothstep(0.30, 0.90, wear) * smoothstep(1.1, 2.2, scale.z / girth);
    depth *= material == WALL || is_plan() ? 0.0 : smoothstep(0.0, 0.1, position.z) * length(mesh_normal.xy);
    vec3 inwards = -vec3(stone_normal.xy, 0.0) * depth;
    stone += inwards / mood.w;
    world = world_from_local(position) + world_from_stone * inwards;
    color = vec4(linear(mesh_paint.rgb * instance3.rgb), instance3.a);
    gl_Position = clip_from_world * vec4(world, 1.0);
}
