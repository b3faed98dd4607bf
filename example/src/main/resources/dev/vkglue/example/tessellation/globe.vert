#version 450
#include "Globes.glsl"

void main() {
  mat2 turn = mat2(cos(globe.turn), -sin(globe.turn), sin(globe.turn), cos(globe.turn));
  gl_Position = vec4(turn * position.xz, position.y, 1).xzyw;
}
