#version 450
layout(binding = 0) buffer Count { int count[]; };
layout(location = 0) out vec4 color;

// For a target of one pixel: shows the count, and raises it.
void main() {
  color = vec4(atomicAdd(count[0], 1) / 255.0, 0, 0, 1);
}
