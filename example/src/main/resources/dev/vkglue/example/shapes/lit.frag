#version 450
#include "light.glsl"

layout(location = 0) in vec3 normal;
layout(location = 1) in vec3 color;
layout(location = 0) out vec4 pixel;

void main() {
  pixel = shade(color, normal, 1);
}
