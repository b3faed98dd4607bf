#version 450
#include "Wide.glsl"
#extension GL_EXT_scalar_block_layout : require

layout(binding = 0, scalar) buffer Data { Wide data[]; };

void main() {
  data[0].huge = 2 * data[1].huge;
  data[0].count = data[1].count + 1;
  data[0].small = int16_t(int(data[1].small));
  data[0].tiny = int8_t(int(data[1].tiny));
}
