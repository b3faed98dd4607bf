#version 450
layout(local_size_x = 1) in;
layout(binding = 0, rgba8) uniform image2D image;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  imageStore(image, at, imageLoad(image, at) + vec4(0.2, 0.2 * at.x, 0, 1));
}
