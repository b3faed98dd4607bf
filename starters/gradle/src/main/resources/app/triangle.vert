#version 450

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 color;
layout(location = 0) out vec3 outColor;

layout(binding = 0) uniform UboVS {
  mat4 model;
  mat4 view;
  mat4 proj;
} ubo;

void main() {
  outColor = color;
  gl_Position = ubo.proj * ubo.view * ubo.model * vec4(position, 1);
}
