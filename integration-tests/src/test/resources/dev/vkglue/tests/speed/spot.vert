#version 450
#include "Meshes.glsl"

layout(location = 0) out vec4 tone;

void main() {
  tone = color;
  gl_PointSize = 1;
  gl_Position = vec4(position + shift.by, 0, 1);
}
