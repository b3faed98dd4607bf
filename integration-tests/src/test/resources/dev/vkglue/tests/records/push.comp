#version 450

layout(push_constant) uniform Push {
  mat4 first;
  mat4 second;
  float rest[REST];
};
layout(binding = 0) buffer Seen { float seen[]; };

void main() {
  for (int i = 0; i < 16; i++) {
    seen[i] = first[i / 4][i % 4];
    seen[16 + i] = second[i / 4][i % 4];
  }
  for (int i = 0; i < REST; i++) {
    seen[32 + i] = rest[i];
  }
}
