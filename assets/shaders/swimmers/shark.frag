in vec3 world;
in vec4 local;
in vec4 paint;
in vec3 normal;
in float upward;
flat in vec4 tint;
in vec3 kept;
in vec3 added;
layout(location = 0) out vec4 result;

const vec3 BELLY = vec3(0.86, 0.87, 0.83);
const vec3 GUMS = vec3(0.42, 0.085, 0.10);
const vec3 TEETH = vec3(1.5, 1.45, 1.3);
// The mouth reaches this far up the flank, where 1 is the spine and -1 the belly.
const float MOUTH_CORNER = -0.31;

// Five slits that lean and curve.
float gills(float pixel) {
    float along = (local.x - 0.222 - 3.2 * local.z * local.z - 0.08 * local.z) / 0.0135;
    float slit = 1.0 - smoothstep(0.0, 0.16 + pixel * 70.0, abs(fract(along) - 0.5));
    float within = step(0.0, along) * step(along, 5.0) * (1.0 - smoothstep(0.022, 0.044, abs(local.z + 0.004)));
    return slit * within * (1.0 - smoothstep(0.004, 0.012, pixel));
}

// `between` is 0 at the upper lip and 1 at the lower one.
vec3 mouth(float between) {
    float from_lip = min(between, 1.0 - between);
    float tooth = 1.0 - 2.0 * abs(fract(asin(clamp(paint.y, -1.0, 1.0)) * 4.2) - 0.5);
    vec3 inside = GUMS * (0.03 + 0.97 * (1.0 - smoothstep(0.04, 0.30, from_lip))) * mix(0.35, 1.0, smoothstep(0.0, 0.03, from_lip));
    return mix(inside, TEETH, smoothstep(0.02, 0.04, from_lip) * (1.0 - smoothstep(-0.015, 0.015, from_lip - 0.035 - 0.115 * tooth)));
}

void main() {
    int part = int(paint.x + 0.5);
    float pixel = length(fwidth(local.xz)) * 0.7;
    vec3 facing = normalize(normal);
    vec3 view = towards_eye(world);
    vec4 mottle = texture(grain_map, vec2(local.x, local.z + 0.6 * abs(local.y)) * 2.6) - 0.5;
    // So near the surface the net is finer than on the floor.
    float caustic = caustics(world * 2.0);

    // The grey of its back ends in a ragged line, which dips at the pectoral fins and closes under the tail.
    float line = -0.22 - 0.42 * (1.0 - smoothstep(0.02, 0.13, abs(local.x - 0.18))) + 0.30 * mottle.w;
    line -= 1.1 * smoothstep(0.20, 0.33, -local.x);
    float on_belly = part == FIN ? 0.85 * smoothstep(0.2, 0.95, -upward) * step(0.02, abs(local.y)) * (1.0 - smoothstep(0.7, 0.95, paint.z))
                                 : 1.0 - smoothstep(-0.07, 0.07, paint.y - line);
    float darkening = part == FIN ? 0.12 + 0.4 * paint.z : 0.38 * smoothstep(0.1, 1.0, paint.y);
    vec3 skin = mix(tint.rgb * (1.0 - darkening) * (1.0 + 0.45 * mottle.z), BELLY, on_belly);
    float gloss = 0.05;
    if (part == SKIN) {
        skin *= 1.0 - 0.75 * gills(pixel);
        float in_mouth = 1.0 - smoothstep(-0.06, 0.02, paint.y - MOUTH_CORNER);
        float from_lips = max(-paint.z, paint.z - 1.0);
        skin *= 1.0 - 0.92 * in_mouth * (1.0 - smoothstep(0.0, 0.16 + pixel * 25.0, from_lips));
        skin = from_lips < 0.0 && in_mouth > 0.5 && tint.w > 0.02 ? mouth(paint.z) : skin;
    } else if (part == EYE) {
        skin = vec3(0.003);
        gloss = 0.4;
    }

    float shade = mix(0.3, 1.0, local.w);
    float sunlight = shade * mix(1.0, caustic, 0.8 * smoothstep(0.2, 0.8, facing.z));
    vec3 lit = skin * (light_on(facing, view, sunlight) * (is_plan() ? 1.7 : 1.2) + vec3(0.10, 0.17, 0.22) * on_belly) * shade;
    float glance = 1.0 - max(dot(facing, view), 0.0);
    lit += gloss * sunlight * pow(max(dot(facing, normalize(SUN + view)), 0.0), 24.0);
    lit += SUNLIT * 0.30 * glance * glance * glance * smoothstep(-0.2, 0.8, facing.z) * shade;
    result = vec4(on_screen(lit * kept + added), 1.0);
}
