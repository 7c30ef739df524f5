// Shadows, the plinth, motes and overlays.

uniform int material;

out vec2 local;
out vec3 world;
out vec4 color;

void main() {
    local = position.xy;
    world = world_from_local(position);
    color = mesh_paint * instance3;
    if (material == MOTE) {
        vec3 aside = normalize(view_right.xyz) * position.x + normalize(view_up.xyz) * position.y;
        world = world_from_local(vec3(0.0)) + aside * instance0.x;
        color.rgb = vec3(0.72, 0.90, 0.96);
        color.a *= is_plan() ? 0.6 : 0.5 + 0.5 * level_of(world);
    } else if (material == FRAME) {
        color.rgb *= 0.8 + 0.3 * dot(normalize(scaled_axes() * mesh_normal), SUN);
    } else if (material == SHADOW) {
        // It fades with the floor that it lies on.
        color.a *= veil_before(world).kept.g;
    }
    gl_Position = clip_from_world * vec4(world, 1.0);
}
