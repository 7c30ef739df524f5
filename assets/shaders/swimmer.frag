uniform int material;

in vec3 world;
in vec4 local;
in vec3 normal;
in vec3 tint;
in float back;  // 1 along the spine, -1 under the belly
layout(location = 0) out vec4 result;

vec3 fish_skin() {
    if (eye.w < 0.5) {
        // From above only the back shows, so it carries the color, with a darker spine.
        vec3 skin = mix(mix(tint, vec3(1.0), 0.30), tint * 0.72, smoothstep(0.70, 1.0, back));
        skin = mix(skin, mix(tint, vec3(1.0), 0.15) * 0.92, local.w);
        float to_eye = length(vec2(local.x - 0.37, abs(local.y) - 0.058));
        return mix(vec3(0.03), skin, smoothstep(0.014, 0.022, to_eye));
    }
    vec3 skin = mix(mix(tint, vec3(1.0), 0.80), tint, smoothstep(-0.65, 0.05, back));
    skin = mix(skin, tint * 0.50, smoothstep(0.45, 1.0, back));
    float gill = abs(local.x - 0.26 - 2.5 * local.z * local.z);
    skin *= 0.82 + 0.18 * smoothstep(0.0, 0.012, gill);
    float to_eye = length(local.xz - vec2(0.385, 0.024));
    skin = mix(vec3(0.02), mix(vec3(0.95), skin, smoothstep(0.025, 0.030, to_eye)), smoothstep(0.015, 0.020, to_eye));
    return mix(skin, tint * 0.92, local.w);
}

vec3 shark_skin() {
    vec3 skin = mix(vec3(0.93, 0.94, 0.92), tint, max(smoothstep(-0.42, -0.25, back), local.w));
    bool among_gills = local.x > 0.19 && local.x < 0.27 && abs(local.z) < 0.032 && local.w < 0.5;
    skin *= among_gills && fract(local.x * 50.0) < 0.25 ? 0.55 : 1.0;
    bool is_mouth = local.z < -0.022 && abs(local.x - 0.395 + 14.0 * local.y * local.y) < 0.005;
    skin *= is_mouth ? 0.3 : 1.0;
    return mix(vec3(0.02), skin, smoothstep(0.007, 0.010, length(local.xz - vec2(0.41, 0.010))));
}

void main() {
    vec3 view = towards_eye(world);
    vec3 facet = normalize(cross(dFdx(world), dFdy(world)));
    vec3 surface = material == SHARK || local.w > 0.5 ? facet * sign(dot(facet, view)) : normalize(normal);
    vec3 skin = material == SHARK ? shark_skin() : fish_skin();
    float sun = dot(surface, SUN);
    vec3 lit = skin * (material == SHARK ? 0.78 + 0.38 * sun : 0.94 + 0.20 * sun);
    // Scales flash when a flank catches the light.
    float flash = pow(max(dot(surface, normalize(SUN + view)), 0.0), 28.0);
    lit += flash * (material == SHARK || eye.w < 0.5 ? 0.08 : 0.30);
    result = vec4(mix(lit, underwater(lit, world), 0.72), 1.0);
}
