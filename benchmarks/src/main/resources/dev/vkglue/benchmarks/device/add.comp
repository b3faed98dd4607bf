#version 450
#include "Add.glsl"

layout(local_size_x = 64) in;

void main() {
  sums[gl_GlobalInvocationID.x] += by.amount;
}
