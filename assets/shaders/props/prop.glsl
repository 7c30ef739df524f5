// What the vertex shaders of everything that does not swim share. Each instance has the three rows of its transform,
// and a tint.

in vec3 position;
in vec3 mesh_normal;
in vec4 mesh_paint;  // its color
in vec4 instance0;
in vec4 instance1;
in vec4 instance2;
in vec4 instance3;

vec3 world_from_local(vec3 point) {
    vec4 whole = vec4(point, 1.0);
    return vec3(dot(instance0, whole), dot(instance1, whole), dot(instance2, whole));
}

// Its columns are the prop's axes, each as long as it is scaled.
mat3 scaled_axes() {
    return transpose(mat3(instance0.xyz, instance1.xyz, instance2.xyz));
}
