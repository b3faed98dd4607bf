#version 450
layout(location = 0) in int word;
layout(location = 0) flat out int passed;

// A point on the texel of a 4 by 4 target that the word's low bits name.
void main() {
  gl_Position = vec4((vec2(word & 3, (word >> 2) & 3) + 0.5) / 2 - 1, 0, 1);
  gl_PointSize = 1;
  passed = word;
}
