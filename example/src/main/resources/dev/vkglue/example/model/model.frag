#version 450
#include "Textured.glsl"
#include "../shapes/light.glsl"

layout(location = 0) in vec3 normal;
layout(location = 1) in vec2 uv;
layout(location = 0) out vec4 pixel;

void main() {
  pixel = shade(part.tint * texture(pattern, uv).rgb, normal, 1);
}
