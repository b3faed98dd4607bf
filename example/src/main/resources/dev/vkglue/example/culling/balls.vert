#version 450
#include "Balls.glsl"

layout(location = 0) out vec3 outNormal;
layout(location = 1) out vec3 outColor;

void main() {
  outNormal = normal;
  outColor = color;
  gl_Position = view.camera * vec4(center + radius * position, 1);
}
