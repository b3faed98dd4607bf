#version 450

struct Body {
  vec3 position;
  float mass;
  vec3 velocity;
};
layout(binding = 0) buffer Bodies { Body bodies[]; };

void main() {
  bodies[gl_GlobalInvocationID.x].position += bodies[gl_GlobalInvocationID.x].velocity;
}
