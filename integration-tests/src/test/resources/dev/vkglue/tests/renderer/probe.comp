#version 450
layout(local_size_x = 1) in;
layout(binding = 0) uniform KIND image;
layout(binding = 1) buffer Points { vec4 points[]; };
#ifdef SEPARATE
layout(binding = 2) uniform sampler filtering;
#endif

// Replaces each point with what the image holds there.
void main() {
  vec4 p = points[gl_GlobalInvocationID.x];
  points[gl_GlobalInvocationID.x] = vec4(LOOKUP);
}
