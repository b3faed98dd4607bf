#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer Numbers { int numbers[]; };
layout(binding = 1) uniform sampler2D picture;

void main() {
  numbers[0] += int(texelFetch(picture, ivec2(0), 0).r);
}
