#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D table[];
layout(location = 0) out vec4 color;

// Each band of four pixels takes every second entry.
void main() {
  color = textureLod(table[nonuniformEXT(uint(gl_FragCoord.x) / 4 * 2)], vec2(0.5), 0);
}
