#version 450
#include "Caster.glsl"

void main() {
  gl_Position = views.sun * prop.model * vec4(position, 1);
}
