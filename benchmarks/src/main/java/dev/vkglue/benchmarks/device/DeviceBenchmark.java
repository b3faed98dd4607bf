package dev.vkglue.benchmarks.device;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.device.GpuOptions;
import java.nio.ByteBuffer;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.lwjgl.BufferUtils;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** A benchmark with a device of its own, under the default options. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
// A running program has touched its heap. The first touch of each page would be timed otherwise.
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms256m", "-Xmx4g", "-Xmn64m", "-XX:+AlwaysPreTouch"})
@SuppressWarnings("NullAway.Init")
public abstract class DeviceBenchmark {
  Gpu gpu;
  Raw raw;

  /** Creates what the benchmark needs. */
  abstract void prepare();

  /** Throws unless the way that was timed gave the right result. */
  abstract void verify();

  GpuOptions options() {
    return new GpuOptions();
  }

  @Setup(Level.Trial)
  public void open() {
    gpu = Gpu.create(options());
    raw = new Raw(gpu.queue(), gpu.queueFamily(), gpu.allocator());
    prepare();
  }

  @TearDown(Level.Trial)
  public void verifyAndClose() {
    try {
      verify();
    } finally {
      gpu.awaitIdle();
      raw.close();
      gpu.close();
    }
  }

  static ByteBuffer randomBytes(int size) {
    ByteBuffer bytes = BufferUtils.createByteBuffer(size);
    SplittableRandom random = new SplittableRandom(size);
    for (int i = 0; i + Integer.BYTES <= size; i += Integer.BYTES) {
      bytes.putInt(i, random.nextInt());
    }
    return bytes;
  }

  static void requireEqual(Object expected, Object actual) {
    if (!expected.equals(actual)) {
      throw new IllegalStateException("The result is wrong.");
    }
  }
}
