package dev.vkglue.runtime.resource;

/** Some levels and layers of an image. */
record Subresources(int firstLevel, int levels, int firstLayer, int layers) {
  Subresources level(int index) {
    return new Subresources(firstLevel + index, 1, firstLayer, layers);
  }

  Subresources layer(int index) {
    return new Subresources(firstLevel, levels, firstLayer + index, 1);
  }

  boolean overlaps(Subresources other) {
    return firstLevel < other.firstLevel + other.levels
        && other.firstLevel < firstLevel + levels
        && firstLayer < other.firstLayer + other.layers
        && other.firstLayer < firstLayer + layers;
  }
}
