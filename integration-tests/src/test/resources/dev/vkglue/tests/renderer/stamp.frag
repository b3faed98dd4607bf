#version 450
layout(set = 2, binding = 5, rgba8) writeonly uniform image2D image;

void main() {
  imageStore(image, ivec2(gl_FragCoord.xy), vec4(0, 1, 0, 1));
}
