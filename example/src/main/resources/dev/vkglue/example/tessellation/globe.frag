#version 450
#include "Globes.glsl"
#include "../shapes/light.glsl"

layout(location = 0) in vec3 onSphere;
layout(location = 0) out vec4 pixel;

// Each triangle is shaded flat, so that it shows.
void main() {
  pixel = shade(globe.color, cross(dFdy(onSphere), dFdx(onSphere)), 1);
}
