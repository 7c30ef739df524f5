out vec3 world;
out vec4 local;  // on the straight body; w: the light that a school leaves
out vec4 paint;
out vec3 normal;
out float upward;  // the z of the normal on the straight body
flat out vec4 tint;  // w: the gape
out vec3 kept;
out vec3 added;

// The jaw turns about this x and z, as far as this. The snout lifts too.
const vec2 HINGE = vec2(0.30, -0.015);
const float WIDEST_GAPE_RAD = 0.62;
const float SNOUT_LIFT = 0.020;

void main() {
    vec3 point = position;
    vec3 bent_normal = mesh_normal;
    float gape = instance3.w;
    float drop = WIDEST_GAPE_RAD * gape * mesh_paint.w;
    mat2 turn = mat2(cos(drop), -sin(drop), sin(drop), cos(drop));
    point.xz = HINGE + turn * (point.xz - HINGE) + vec2(0.030, -0.004) * gape * mesh_paint.w;
    bent_normal.xz = turn * bent_normal.xz;
    point.z += SNOUT_LIFT * gape * smoothstep(0.30, 0.52, position.x) * (1.0 - mesh_paint.w);
    swim(point, bent_normal, 0.8);
    mat3 axes = world_from_body(0.0);

    world = instance0.xyz + axes * point * instance0.w;
    local = vec4(position, light_through_school(world));
    paint = mesh_paint;
    normal = axes * bent_normal;
    upward = mesh_normal.z;
    tint = vec4(linear(instance2.rgb), gape);
    Veil veil = veil_before(world);
    kept = veil.kept * daylight(world);
    added = veil.added;
    gl_Position = clip_from_world * vec4(world, 1.0);
}
