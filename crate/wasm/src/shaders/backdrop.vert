#version 300 es

// At the top and at the bottom.
uniform vec3 colors[2];

out vec3 color;

void main() {
    int row = gl_VertexID >> 1;
    color = colors[row];
    gl_Position = vec4((gl_VertexID & 1) * 2 - 1, 1 - row * 2, 0, 1);
}
