#version 450
#include "Sprite.glsl"

void main() {
  gl_Position = vec4(position, 0, 1);
}
