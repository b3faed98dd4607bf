#version 450
layout(local_size_x = 8) in;
layout(binding = 0) readonly buffer From { int from[]; };
layout(binding = 1) buffer To { int to[]; };
layout(binding = 2) uniform Term { int value; };

void main() {
  int i = int(gl_GlobalInvocationID.x);
  if (i < min(from.length(), to.length())) {
    to[i] = 3 * to[i] + from[i] + value;
  }
}
