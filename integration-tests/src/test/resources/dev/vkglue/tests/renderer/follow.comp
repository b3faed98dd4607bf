#version 450
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 1) in;
layout(buffer_reference, buffer_reference_align = 4) buffer Numbers { int values[]; };
layout(push_constant) uniform Ends { Numbers from; Numbers to; };

void main() {
  to.values[gl_GlobalInvocationID.x] = from.values[gl_GlobalInvocationID.x] * 2;
}
