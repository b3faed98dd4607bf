#version 450
#include "Blocks.glsl"

layout(location = 0) out vec3 outNormal;
layout(location = 1) out vec3 outColor;

void main() {
  float height = 0.9 * cos(0.55 * length(place) - 2 * wave.seconds);
  outNormal = normal;
  outColor = color;
  gl_Position = wave.camera * vec4(0.38 * position + vec3(place.x, height, place.y), 1);
}
