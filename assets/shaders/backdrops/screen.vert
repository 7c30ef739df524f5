// A backdrop fills the view.

in vec3 position;
out vec2 screen;

void main() {
    screen = position.xy;
    // At the far plane, which also clears the depth of this view.
    gl_Position = vec4(position.xy, 1.0 - 1e-7, 1.0);
}
