#version 450
layout(binding = 0) uniform usampler2D under;
layout(binding = 1) uniform Term { int value; };
layout(location = 0) flat in int passed;
layout(location = 0) out uint sum;

void main() {
  sum = uint(passed + value) + texelFetch(under, ivec2(gl_FragCoord.xy), 0).x;
}
