#version 450
#include "Receiver.glsl"
#include "../shapes/light.glsl"

layout(location = 0) in vec3 normal;
layout(location = 1) in vec3 inMap;
layout(location = 0) out vec4 pixel;

void main() {
  pixel = shade(prop.color, normal, texture(shadowMap, inMap));
}
