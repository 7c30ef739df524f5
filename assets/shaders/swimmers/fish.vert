out vec4 local;   // on the straight body; w: the light that the school leaves
out vec3 paint;
out vec3 normal;
out vec3 flank;   // the direction to the left, as the body is bent here
flat out vec3 view;
flat out vec4 tint;  // w: the pattern
flat out float back_darkness;
flat out vec3 kept;
flat out vec3 added;

void main() {
    vec3 point = position;
    vec3 bent_normal = mesh_normal;
    swim(point, bent_normal, 1.0);
    vec3 spine = position;
    vec3 left = vec3(0.0, 1.0, 0.0);
    swim(spine, left, 0.6);
    mat3 axes = world_from_body(fish_roll());
    vec3 world = instance0.xyz + axes * point * fish_length();

    local = vec4(position, light_through_school(instance0.xyz));
    paint = mesh_paint.xyz;
    normal = axes * bent_normal;
    flank = axes * left;
    view = towards_eye(instance0.xyz);
    tint = vec4(fish_tint(), instance3.z);
    // A dark back hides a fish from above, as it is meant to. One that is small in the view has to be seen all the same.
    float depth = view_forward.w > 0.5 ? 1.0 : dot(instance0.xyz - eye.xyz, view_forward.xyz);
    float lengths_in_view = 2.0 * length(view_up.xyz) * depth / instance0.w;
    back_darkness = 1.0 - smoothstep(12.0, 45.0, lengths_in_view) * mix(0.35, 0.9, smoothstep(0.1, 0.6, view.z));
    Veil veil = veil_before(instance0.xyz);
    // Fish are what the picture is about, so the water hides them a little less than it should.
    float clearness = min(0.6 * veil.kept.b + 0.4 * school.y, 0.9);
    kept = mix(veil.kept * daylight(instance0.xyz), vec3(1.0), clearness);
    added = veil.added * (1.0 - clearness);
    gl_Position = clip_from_world * vec4(world, 1.0);
}
