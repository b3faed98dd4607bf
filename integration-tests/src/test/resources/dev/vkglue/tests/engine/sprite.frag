#version 450
#include "Sprite.glsl"

layout(location = 0) out vec4 pixel;

void main() {
  pixel = tint.color * texture(picture, vec2(0.5));
}
