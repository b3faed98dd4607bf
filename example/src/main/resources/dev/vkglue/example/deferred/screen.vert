#version 450

layout(location = 0) out vec2 clip;

// One triangle that covers the target.
void main() {
  clip = 4 * vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) - 1;
  gl_Position = vec4(clip, 0, 1);
}
