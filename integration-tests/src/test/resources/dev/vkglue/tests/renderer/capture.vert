#version 450
layout(location = 0) in vec3 position;
layout(location = 0, xfb_buffer = 0, xfb_offset = 0, xfb_stride = 12) out vec3 moved;

void main() {
  moved = position + vec3(1, 0, 0);
  gl_Position = vec4(position, 1);
}
