#version 450
#include "Textured.glsl"

layout(location = 0) out vec3 outNormal;
layout(location = 1) out vec2 outUv;

void main() {
  outNormal = mat3(part.model) * normal;
  outUv = uv * part.repeats;
  gl_Position = view.camera * part.model * vec4(position, 1);
}
