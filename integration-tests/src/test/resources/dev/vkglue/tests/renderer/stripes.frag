#version 450
layout(location = 0) out vec4 color;

// White in the left 0.45 of each pixel: not at its centre, but at two of four samples.
void main() {
  color = vec4(vec3(fract(gl_FragCoord.x) < 0.45), 1);
}
