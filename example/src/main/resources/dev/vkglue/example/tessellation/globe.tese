#version 450
#include "Globes.glsl"

layout(triangles, equal_spacing) in;

layout(location = 0) out vec3 onSphere;

void main() {
  mat3 corners = mat3(gl_in[0].gl_Position.xyz, gl_in[1].gl_Position.xyz, gl_in[2].gl_Position.xyz);
  onSphere = normalize(corners * gl_TessCoord);
  gl_Position = globe.camera * vec4(globe.center + onSphere, 1);
}
