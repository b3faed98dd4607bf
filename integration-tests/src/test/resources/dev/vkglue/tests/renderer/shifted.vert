#version 450
layout(push_constant) uniform Vertex { layout(offset = 16) vec2 shift; };
layout(location = 0) in vec3 position;

void main() {
  gl_Position = vec4(position.xy + shift, 0, 1);
}
