package dev.vkglue.benchmarks;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memCopy;

import dev.vkglue.runtime.resource.Contents;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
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

/** A model loader's floats into memory for vertices, whose layout is those floats in order. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 7, time = 200, timeUnit = TimeUnit.MILLISECONDS)
// A running program has touched its heap. The first touch of each page would be timed otherwise.
@Fork(
    value = 3,
    jvmArgsAppend = {"-Xms256m", "-Xmn64m", "-XX:+AlwaysPreTouch"})
@SuppressWarnings("NullAway.Init")
public class FloatFilling {
  @Param({"100", "1000", "10000", "1000000"})
  public int items;

  private float[] floats;
  private ByteBuffer to;

  @Setup
  public void fill() {
    Random random = new Random(1);
    floats = new float[items * 6];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = random.nextFloat();
    }
    to = VertexGlue.LAYOUT.allocate(items);
  }

  /** What {@code gpu.buffer(layout, floats)} does to mapped memory. */
  @Benchmark
  public void vkglue() {
    Contents.of(VertexGlue.LAYOUT, FloatBuffer.wrap(floats)).fill(memAddress(to));
  }

  @Benchmark
  public void memcpy() {
    memCopy(floats, memAddress(to));
  }

  @TearDown
  public void checkTheBytes() {
    if (!to.asFloatBuffer().equals(FloatBuffer.wrap(floats))) {
      throw new IllegalStateException("The floats differ.");
    }
  }
}
