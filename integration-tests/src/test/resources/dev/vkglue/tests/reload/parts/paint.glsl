const vec3 PAINT = vec3(1, 0, 0);
