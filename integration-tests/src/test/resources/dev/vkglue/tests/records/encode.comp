#version 450
#include "EncodingsTest_Encode.glsl"

void main() {
  uint i = gl_GlobalInvocationID.x;
  float value = values[i];
  words[5 * i] = int(packHalf2x16(vec2(value, 0)));
  words[5 * i + 1] = int(packUnorm2x16(vec2(value, 0)));
  words[5 * i + 2] = int(packSnorm2x16(vec2(value, 0)));
  words[5 * i + 3] = int(packUnorm4x8(vec4(value, 0, 0, 0)));
  words[5 * i + 4] = int(packSnorm4x8(vec4(value, 0, 0, 0)));
}
