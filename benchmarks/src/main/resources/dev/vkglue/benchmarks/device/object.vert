#version 450

struct Placement {
  mat4 model;
  vec4 color;
};

#if defined(UNIFORM)
layout(binding = 0) uniform Block { Placement object; };
#elif defined(LISTED)
layout(binding = 0) readonly buffer Objects { Placement objects[]; };
#define object objects[gl_InstanceIndex]
#else
layout(push_constant) uniform Push { Placement object; };
#endif

layout(location = 0) in vec2 position;
layout(location = 0) flat out vec4 color;

void main() {
  color = object.color;
  gl_Position = object.model * vec4(position, 0, 1);
}
