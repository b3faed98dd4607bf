#version 450
layout(binding = 0) uniform texture2D depths;
layout(binding = 1) uniform samplerShadow test;
layout(location = 0) out vec3 color;

void main() {
  color = vec3(texture(sampler2DShadow(depths, test), vec3(0.5)));
}
