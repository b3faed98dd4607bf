package dev.vkglue.runtime.command;

import static java.util.Objects.requireNonNull;

/**
 * How much to run.
 *
 * @param unit what the numbers count
 * @param x along the first axis
 * @param y along the second
 * @param z along the third
 */
public record Threads(Unit unit, int x, int y, int z) {
  /** What the numbers count. */
  public enum Unit {
    /** Threads, rounded up to whole groups: the shader must skip the extra ones. */
    AT_LEAST,
    /** Threads, which must fill whole groups. */
    EXACTLY,
    /** Work groups. */
    GROUPS
  }

  /** Checks the numbers. */
  public Threads {
    requireNonNull(unit, "unit");
    if ((x | y | z) < 0) {
      throw new IllegalArgumentException("A number of threads cannot be negative.");
    }
  }

  /** At least that many threads. */
  public static Threads of(int x) {
    return of(x, 1, 1);
  }

  /** At least that many threads along two axes. */
  public static Threads of(int x, int y) {
    return of(x, y, 1);
  }

  /** At least that many threads along three axes. */
  public static Threads of(int x, int y, int z) {
    return new Threads(Unit.AT_LEAST, x, y, z);
  }

  /** That many threads, or an exception if they do not fill whole groups. */
  public static Threads exactly(int x) {
    return exactly(x, 1, 1);
  }

  /** That many threads along three axes, or an exception if they do not fill whole groups. */
  public static Threads exactly(int x, int y, int z) {
    return new Threads(Unit.EXACTLY, x, y, z);
  }

  /** That many work groups. */
  public static Threads groups(int x, int y, int z) {
    return new Threads(Unit.GROUPS, x, y, z);
  }
}
