#version 450
#include "Overlay.glsl"

layout(location = 0) out vec4 outColor;

void main() {
  outColor = color;
  gl_Position = vec4(2 * position / screen.size - 1, 0, 1);
}
