#version 450
#include "Globes.glsl"

layout(vertices = 3) out;

void main() {
  gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
  gl_TessLevelOuter[gl_InvocationID] = globe.level;
  gl_TessLevelInner[0] = globe.level;
}
