#version 450
layout(set = 0, binding = 0) uniform Light { vec4 light; };
layout(set = 0, binding = 1) uniform sampler2D ground;
#ifdef DECAL
layout(set = 1, binding = 0) uniform sampler2D decal;
#endif
#ifdef PUSHED
layout(push_constant) uniform Entry { int index; };
#endif
layout(location = 0) out vec4 color;

void main() {
  color = light * texture(ground, vec2(0.5));
#ifdef DECAL
  color += texture(decal, vec2(0.5));
#endif
#ifdef PUSHED
  color[index] = 1;
#endif
}
