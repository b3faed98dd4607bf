#version 450
layout(quads) in;

// The rectangle between a patch's two corners.
void main() {
  gl_Position = vec4(mix(gl_in[0].gl_Position.xy, gl_in[1].gl_Position.xy, gl_TessCoord.xy), 0, 1);
}
