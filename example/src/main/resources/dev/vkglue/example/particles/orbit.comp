#version 450
#include "Orbit.glsl"

layout(local_size_x = 128) in;

const float TURN = 6.2831853;

void main() {
  uint i = gl_GlobalInvocationID.x;
  if (i >= particles.length()) {
    return;
  }
  Particle star = particles[i];
  star.phase = mod(star.phase + tick.seconds * 0.15 / (star.radius + 0.1), TURN);
  vec2 onEllipse = star.radius * vec2(cos(star.phase), 0.74 * sin(star.phase));
  float twist = -5.6 * log(star.radius + 0.35);
  mat2 turned = mat2(cos(twist), sin(twist), -sin(twist), cos(twist));
  star.position = vec3(turned * onEllipse, 0) + star.scatter;
  particles[i] = star;
}
