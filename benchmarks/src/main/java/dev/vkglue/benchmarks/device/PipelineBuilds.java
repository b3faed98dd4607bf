package dev.vkglue.benchmarks.device;

import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.Specialization;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.device.GpuOptions;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.RenderTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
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
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * Builds 100 pipelines on a new device. Each has a constant that no run has had, except where the
 * cache is warm. The driver's own disk cache must be off, as the benchmark script has it.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2)
@Measurement(iterations = 5)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class PipelineBuilds {
  private static final int PIPELINES = 100;

  @Specialization
  record Look(int seed) {}

  @GraphicsPipeline(
      shaders = {"object.vert", "noise.frag"},
      constants = Look.class)
  interface Noise {
    void draw(RenderPass pass, Buffer<Scene.Corner> corners, Scene.Placement object);
  }

  private Path cache;
  private Gpu gpu;
  private RenderTarget target;
  private int firstSeed;

  @Setup(Level.Iteration)
  public void open(BenchmarkParams running) throws IOException {
    firstSeed = ThreadLocalRandom.current().nextInt(1 << 20);
    cache = Files.createTempFile("pipelines", ".bin");
    if (running.getBenchmark().endsWith("WarmCache")) {
      openDevice();
      vkglue();
      gpu.close();
    }
    openDevice();
  }

  @TearDown(Level.Iteration)
  public void close() throws IOException {
    gpu.close();
    Files.delete(cache);
  }

  /** One by one. */
  @Benchmark
  public void vkglue() {
    IntStream.range(0, PIPELINES).forEach(this::build);
  }

  @Benchmark
  public void vkglueInParallel() {
    IntStream.range(0, PIPELINES).parallel().forEach(this::build);
  }

  /** One by one, from the file that another device left. */
  @Benchmark
  public void vkglueWarmCache() {
    vkglue();
  }

  private void openDevice() {
    gpu = Gpu.create(new GpuOptions().pipelineCache(cache));
    target = gpu.renderTarget(1, 1, Format.RGBA8_UNORM);
  }

  private void build(int index) {
    PipelineBuilds_NoiseGlue.builder(gpu, new Look(firstSeed + index)).target(target).build();
  }
}
