#version 450
#include "Stars.glsl"

layout(location = 0) out vec3 light;

void main() {
  light = color;
  gl_Position = camera.viewProj * vec4(position, 1);
  gl_PointSize = 1;
}
