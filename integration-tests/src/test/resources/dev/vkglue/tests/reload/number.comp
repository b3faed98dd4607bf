#version 450
layout(local_size_x = 4) in;
layout(binding = 0) buffer Cells {
  int values[];
};

void main() {
  values[gl_GlobalInvocationID.x] = int(gl_WorkGroupID.x);
}
