#version 450
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

// The n-th triangle goes to the n-th layer.
void main() {
  for (int i = 0; i < 3; i++) {
    gl_Position = gl_in[i].gl_Position;
    gl_Layer = gl_PrimitiveIDIn;
    EmitVertex();
  }
}
