#version 450

layout(location = 0) flat in vec4 color;
layout(location = 0) out vec4 pixel;
layout(binding = 0) uniform sampler2D material;

void main() {
  pixel = color + texture(material, vec2(0.5));
}
