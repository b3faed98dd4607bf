#version 450

layout(location = 0) flat in vec4 color;
layout(location = 0) out vec4 pixel;
layout(constant_id = 0) const int seed = 0;

float hash(vec2 cell) {
  return fract(sin(dot(cell, vec2(17.3, 41.9)) + float(seed)) * 9371.7);
}

float noise(vec2 at) {
  vec2 cell = floor(at), part = smoothstep(0, 1, fract(at));
  return mix(mix(hash(cell), hash(cell + vec2(1, 0)), part.x),
             mix(hash(cell + vec2(0, 1)), hash(cell + 1), part.x), part.y);
}

void main() {
  vec3 sum = vec3(0);
  for (int octave = 1; octave <= 6; octave++) {
    vec2 at = gl_FragCoord.xy * exp2(octave) / 256;
    sum += vec3(noise(at), noise(at + 31), noise(at + 67)) / exp2(octave);
  }
  pixel = color * vec4(sum, 1);
}
