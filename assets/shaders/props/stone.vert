// Rocks and walls.

out vec3 world;
out vec3 stone;         // on the prop's own axes but in features of the water, so that stretching leaves the grain alone
out vec3 stone_normal;
flat out mat3 world_from_stone;
out vec4 color;         // alpha is the selection's highlight

void main() {
    mat3 axes = scaled_axes();
    vec3 scale = max(vec3(length(axes[0]), length(axes[1]), length(axes[2])), 1e-6);
    world_from_stone = mat3(axes[0] / scale.x, axes[1] / scale.y, axes[2] / scale.z);
    world = world_from_local(position);
    stone = position * scale / mood.w;
    stone_normal = normalize(mesh_normal / scale);
    color = vec4(linear(mesh_paint.rgb * instance3.rgb), instance3.a);
    gl_Position = clip_from_world * vec4(world, 1.0);
}
