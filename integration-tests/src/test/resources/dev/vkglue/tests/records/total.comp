#version 450

layout(binding = 0) buffer Series {
  int total;
  layout(offset = 32) ivec2 terms[];
};

void main() {
  total = 0;
  for (int i = 0; i < terms.length(); i++) {
    total += terms[i].x * terms[i].y;
  }
}
