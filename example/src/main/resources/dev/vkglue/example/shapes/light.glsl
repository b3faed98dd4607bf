const vec3 TO_SUN = vec3(-2, 2, 1) / 3;

// A matte surface, which gets some light from the sky and the part `sunlit` of the sun's.
vec4 shade(vec3 color, vec3 normal, float sunlit) {
  return vec4(color * (0.2 + 0.8 * sunlit * max(dot(normalize(normal), TO_SUN), 0)), 1);
}
