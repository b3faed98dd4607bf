#version 450
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const int TERMS = 1;
layout(constant_id = 2) const float SCALE = 1;
layout(binding = 0) uniform Terms { vec4 terms[TERMS]; };
layout(binding = 1) buffer Sums { float sums[]; };

void main() {
  float sum = 0;
  for (int i = 0; i < TERMS; i++) {
    sum += terms[i].x;
  }
  sums[gl_GlobalInvocationID.x] = SCALE * sum + gl_WorkGroupID.x;
}
