#version 300 es

// The field's top left corner, its size, and the viewport's size and origin in pixels.
uniform vec2 view[4];

layout(location = 0) in vec2 center;
layout(location = 1) in vec2 along;
layout(location = 2) in vec2 across;
// The first texel, then the width and height in 16 bits each.
layout(location = 3) in uvec2 picture;
layout(location = 4) in vec4 rimAndCover;
layout(location = 5) in vec3 coreColor;

flat out vec2 centerPixel;
flat out mat2 toTexels;
flat out int start;
flat out ivec2 size;
flat out vec4 rim;
flat out vec3 core;

void main() {
    start = int(picture.x);
    size = ivec2(picture.y & 0xffffu, picture.y >> 16);
    rim = rimAndCover;
    core = coreColor;

    // Window coordinates grow upwards.
    vec2 scale = view[2] / view[1] * vec2(1, -1);
    centerPixel = (center - view[0]) * scale + vec2(0, view[2].y);
    mat2 axes = mat2(along * scale, across * scale);
    toTexels = mat2(size.x, 0, 0, size.y) * 0.5 * inverse(axes);

    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    gl_Position = vec4((centerPixel + axes * corner) / view[2] * 2.0 - 1.0, 0, 1);
    centerPixel += view[3];
}
