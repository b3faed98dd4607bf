#version 450
#include "Lighting.glsl"

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 radiance;

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  vec4 color = texelFetch(colors, texel, 0);
  vec3 normal = texelFetch(normals, texel, 0).xyz;
  vec4 world = lights.clipToWorld * vec4(clip, texelFetch(depths, texel, 0).r, 1);

  vec3 sum = vec3(8 * color.a);
  for (int i = 0; i < lights.each.length(); i++) {
    vec3 toLight = lights.each[i].position - world.xyz / world.w;
    sum += lights.each[i].color * max(dot(normal, normalize(toLight)), 0) / dot(toLight, toLight);
  }
  radiance = vec4(color.rgb * sum, 1);
}
