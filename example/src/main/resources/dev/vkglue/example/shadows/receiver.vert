#version 450
#include "Receiver.glsl"

layout(location = 0) out vec3 outNormal;
layout(location = 1) out vec3 outInMap;

void main() {
  vec4 world = prop.model * vec4(position, 1);
  outNormal = mat3(prop.model) * normal;
  outInMap = (views.sun * world).xyz * vec3(0.5, 0.5, 1) + vec3(0.5, 0.5, 0);
  gl_Position = views.camera * world;
}
