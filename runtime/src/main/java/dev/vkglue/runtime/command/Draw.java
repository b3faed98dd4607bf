package dev.vkglue.runtime.command;

/**
 * How much to draw.
 *
 * @param indexed whether it counts indices, and not vertices
 * @param count the vertices or indices of each instance
 * @param first the first of them
 * @param instances how many instances; -1 for as many as the instance streams hold, or else one
 * @param firstInstance the first of those
 * @param vertexOffset what is added to each index
 */
public record Draw(
    boolean indexed, int count, int first, int instances, int firstInstance, int vertexOffset) {
  /** Checks the numbers. */
  public Draw {
    if ((count | first | firstInstance) < 0 || instances < -1) {
      throw new IllegalArgumentException("A draw's counts and firsts cannot be negative.");
    }
  }

  /** That many vertices, for a method without an {@code IndexBuffer}. */
  public static Draw vertices(int count) {
    return new Draw(false, count, 0, -1, 0, 0);
  }

  /** That many indices, for a method with an {@code IndexBuffer}. */
  public static Draw indices(int count) {
    return new Draw(true, count, 0, -1, 0, 0);
  }

  /** This, from another vertex or index on. */
  public Draw first(int index) {
    return new Draw(indexed, count, index, instances, firstInstance, vertexOffset);
  }

  /** This, that many times. */
  public Draw instances(int number) {
    if (number < 0) {
      throw new IllegalArgumentException("A draw cannot have " + number + " instances.");
    }
    return new Draw(indexed, count, first, number, firstInstance, vertexOffset);
  }

  /** This, from another instance on. */
  public Draw firstInstance(int index) {
    return new Draw(indexed, count, first, instances, index, vertexOffset);
  }

  /** This, with a number added to each index. */
  public Draw vertexOffset(int offset) {
    if (!indexed) {
      throw new IllegalStateException(
          "Only indices have a vertex offset. Use first() for vertices.");
    }
    return new Draw(true, count, first, instances, firstInstance, offset);
  }
}
