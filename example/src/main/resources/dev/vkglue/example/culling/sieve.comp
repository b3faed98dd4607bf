#version 450
#include "Sieve.glsl"

layout(local_size_x = 64) in;

void main() {
  if (gl_GlobalInvocationID.x >= balls.length()) {
    return;
  }
  Ball ball = balls[gl_GlobalInvocationID.x];
  for (int i = 0; i < 6; i++) {
    if (dot(frustum.planes[i], vec4(ball.center, 1)) < -ball.radius) {
      return;
    }
  }
  survivors[atomicAdd(draws[0].instanceCount, 1)] = ball;
}
