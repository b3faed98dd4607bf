#version 450
layout(binding = 0) uniform sampler2D table[LENGTH];
layout(push_constant) uniform Entry { int index; };
layout(location = 0) out vec4 color;

void main() {
  color = texture(table[index], vec2(0.5));
}
