#version 450
#include "parts/paint.glsl"
layout(location = 0) in vec3 shade;
layout(location = 0) out vec4 result;
layout(binding = 0) uniform Lamp {
  vec4 glow;
} lamp;

void main() {
  result = vec4(shade + PAINT, 1) + lamp.glow;
}
