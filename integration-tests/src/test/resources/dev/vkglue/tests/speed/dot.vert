#version 450
#include "Dots.glsl"

layout(location = 0) out vec4 tone;

void main() {
  tone = color;
  gl_PointSize = 1;
  gl_Position = vec4((position + shift.by + vec2(0.5, 0.5 + 32 * gl_VertexIndex)) / 32 - 1, 0, 1);
}
