#version 450
#include "Develop.glsl"

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 pixel;

void main() {
  vec3 light = texture(radiance, 0.5 * clip + 0.5).rgb;
  float vignette = 1 - 0.4 * dot(clip, clip);
  pixel = vec4(vignette * light / (1 + light), 1);
}
