#version 450
layout(local_size_x = 64) in;
layout(binding = 0) buffer Words { int words[]; };
layout(binding = 1) uniform Rows { ivec4 rows[4]; };
layout(binding = 2) buffer Seen { int seen[]; };

// Half of the threads index before the start, and most others past the end.
void main() {
  int i = int(gl_GlobalInvocationID.x);
  int index = i - seen.length() / 4;
  seen[2 * i] = words[index];
  seen[2 * i + 1] = rows[index].x;
  words[index] = 7;
}
