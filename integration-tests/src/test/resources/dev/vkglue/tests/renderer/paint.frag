#version 450
layout(push_constant) uniform Tint { vec4 color; };
layout(location = 0) out vec4 first;
#ifdef SECOND
layout(location = 1) out vec4 second;
#endif

void main() {
  first = color;
#ifdef SECOND
  second = color.bgra;
#endif
}
