#version 450
#extension GL_EXT_multiview : require
layout(binding = 0) readonly buffer Colors { vec4 colors[]; };
layout(location = 0) out vec4 color;

void main() {
  color = colors[gl_ViewIndex];
}
