package dev.vkglue.benchmarks;

import dev.vkglue.runtime.layout.Layout;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A list of records into one direct buffer. Each subclass has its own loops, so that the JIT
 * compiler sees one record type in each, as it would in an engine.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 7, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms4g", "-Xmx4g"})
@SuppressWarnings("NullAway.Init")
public abstract class RecordPacking<T> {
  @Param({"1", "1000", "1000000"})
  public int items;

  List<T> values;
  ByteBuffer to;

  private final Layout<T> layout;
  private final Random random = new Random(1);

  RecordPacking(Layout<T> layout) {
    this.layout = layout;
  }

  abstract T create();

  /** The generated {@code write}, which checks the buffer for each record. */
  public abstract void vkglueWrite();

  /** What fills a {@code Buffer}. */
  public abstract void vkgluePackAll();

  /** What most LWJGL code does. It checks nothing. */
  public abstract void joml();

  /** Unchecked writes to addresses. */
  public abstract void addresses();

  @Setup
  public void fill() {
    values =
        Stream.generate(this::create).limit(items).collect(Collectors.toCollection(ArrayList::new));
    to = layout.allocate(items);
    // So that every way finds the records in the same, settled place.
    System.gc();
  }

  /** Runs behind the timing, where the other ways cannot sway the JIT compiler. */
  @TearDown
  public void checkThatAllWaysGiveTheSameBytes() {
    ByteBuffer expected = bytesOf(this::joml);
    for (Runnable way :
        List.<Runnable>of(this::vkglueWrite, this::vkgluePackAll, this::addresses)) {
      requireSame(expected, bytesOf(way));
    }
  }

  final float number() {
    return random.nextFloat();
  }

  static void requireSame(ByteBuffer expected, ByteBuffer actual) {
    if (!expected.equals(actual)) {
      throw new IllegalStateException("Two ways differ at byte " + expected.mismatch(actual));
    }
  }

  private ByteBuffer bytesOf(Runnable way) {
    to = layout.allocate(items);
    way.run();
    return to;
  }
}
