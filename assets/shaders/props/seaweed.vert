// Seaweed sways. Its tint holds the bend that currents give it, and the selection's highlight.

out float height;
out vec2 leaf;  // where its streaks are read
out vec3 own_light;
out vec3 water_light;

const vec3 HIGHLIGHT = vec3(1.0, 0.62, 0.14);

void main() {
    vec3 point = position;
    float phase = mood.x * 1.1 + instance0.w * 0.13 + instance1.w * 0.19 + point.x * 0.5 - point.z * 0.28;
    point.xy += vec2(sin(phase), cos(phase * 0.77 + 1.0)) * 0.045 * point.z * sqrt(min(point.z, 6.0));
    vec3 world = world_from_local(point);
    // The foot stays upright, and the tip dips as it leans.
    vec2 bend = instance3.xy * 1.1 * point.z / (point.z + 3.0);
    world.xy += bend * point.z * length(vec2(instance0.x, instance1.x));
    world.z -= (world.z - instance2.w) * 0.45 * dot(bend, bend);

    // A blade is thin: the sun shines through it, and it is darkest in the thick of its tuft.
    vec3 view = towards_eye(world);
    vec3 normal = normalize(scaled_axes() * mesh_normal + vec3(0.0, 0.0, 0.35 * cos(phase)));
    normal *= dot(normal, view) < 0.0 ? -1.0 : 1.0;
    vec3 shine = light_on(normal, view, 1.0) + vec3(0.62, 0.66, 0.25) * (0.12 + max(-dot(normal, SUN), 0.0));
    vec3 lit = linear(mesh_paint.rgb) * shine * daylight(world) * (0.5 + 0.5 * smoothstep(0.0, 4.0, position.z));
    Veil veil = veil_before(world);
    own_light = mix(lit * veil.kept, HIGHLIGHT * (0.25 + lit.g), 0.33 * instance3.a);
    water_light = veil.added;
    leaf = vec2(dot(position.xy, vec2(0.21, 0.16)), position.z * 0.035);
    height = world.z;
    gl_Position = clip_from_world * vec4(world, 1.0);
}
