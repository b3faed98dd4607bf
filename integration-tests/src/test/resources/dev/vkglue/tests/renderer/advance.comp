#version 450
layout(local_size_x = 1) in;
layout(binding = 0) readonly buffer From { int from[]; };
layout(binding = 1) writeonly buffer To { int to[]; };

void main() {
  to[gl_GlobalInvocationID.x] = from[gl_GlobalInvocationID.x] + 1;
}
