#version 450
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 shift;
layout(location = 2) in vec4 color;
layout(location = 0) out vec4 tint;

void main() {
  gl_Position = vec4(position.xy + shift, 0, 1);
  tint = color;
}
