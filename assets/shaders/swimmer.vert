// Fish and sharks. A mesh points along +x and is 1 long.

in vec4 position;   // w: 1 on fins
in vec4 detail;     // the normal
in vec4 instance0;  // position, length
in vec4 instance1;  // heading (of any length), bank angle
in vec4 instance2;  // color, phase of the tail beat

out vec3 world;
out vec4 local;
out vec3 normal;
out vec3 tint;
out float back;

void main() {
    vec3 forward = normalize(instance1.xyz + vec3(1e-6, 0.0, 0.0));
    vec3 level_left = normalize(vec3(-forward.y, forward.x, 0.0) + vec3(1e-5, 0.0, 0.0));
    vec3 level_up = cross(forward, level_left);
    vec3 left = level_left * cos(instance1.w) - level_up * sin(instance1.w);
    mat3 world_from_body = mat3(forward, left, cross(forward, left));

    // A wave runs from head to tail and grows on its way; a turn bends the whole body.
    float aft = 0.5 - position.x;
    float wave = instance2.w - aft * 4.2;
    vec3 point = position.xyz;
    point.y += sin(wave) * (0.008 + 0.085 * aft * aft) + instance1.w * 0.22 * (aft - 0.35) * (aft - 0.35);

    world = instance0.xyz + world_from_body * point * instance0.w;
    local = position;
    normal = world_from_body * (detail.xyz + vec3(-detail.y * cos(wave) * 0.4 * aft, 0.0, 0.0));
    tint = instance2.rgb;
    back = detail.z;
    gl_Position = clip_from_world * vec4(world, 1.0);
}
