#version 450
#include "Skin.glsl"

layout(local_size_x = 64) in;

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index >= job.count) {
    return;
  }
  Rest vertex = job.rest.at[index];
  Bone first = job.bones.at[vertex.bone];
  Bone second = job.bones.at[vertex.bone + 1];
  mat4 pose = (1 - vertex.blend) * first.pose + vertex.blend * second.pose;
  job.posed.at[index] = Posed(
      (pose * vec4(vertex.position, 1)).xyz,
      mat3(pose) * vertex.normal,
      mix(first.color, second.color, smoothstep(0.3, 0.7, vertex.blend)));
}
