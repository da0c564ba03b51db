#version 300 es
precision highp float;
precision highp int;

uniform mediump sampler2D atlas;

flat in vec2 centerPixel;
flat in mat2 toTexels;
flat in int start;
flat in ivec2 size;
flat in vec4 rim;
flat in vec3 core;

out vec4 pixel;

void main() {
    // Worked out as the rasteriser does, since an interpolated coordinate would move with the corners' rounding.
    vec2 place = toTexels * (gl_FragCoord.xy - centerPixel) + 0.5 * vec2(size) + 1.0 / 64.0;
    ivec2 texel = clamp(ivec2(place), ivec2(0), size - 1);
    int index = start + texel.y * size.x + texel.x;
    // The texture is 2048 texels wide.
    vec3 weights = texelFetch(atlas, ivec2(index & 2047, index >> 11), 0).rgb;
    pixel = vec4(rim.rgb * weights.r + core * weights.g, rim.a * weights.b);
}
