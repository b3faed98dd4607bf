package dev.vkglue.benchmarks.device;

import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.Specialization;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.device.GpuOptions;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.TargetFormat;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector4f;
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
@Warmup(iterations = 4)
@Measurement(iterations = 5)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class PipelineBuilds {
  private static final int PIPELINES = 100;
  private static final TargetFormat TARGET =
      new TargetFormat(List.of(Format.RGBA8_UNORM), null, 1, 0);

  @Specialization
  record Look(int seed) {}

  @GraphicsPipeline(
      shaders = {"object.vert", "noise.frag"},
      constants = Look.class)
  interface Noise {
    void draw(RenderPass pass, Buffer<Scene.Corner> corners, Scene.Placement object);
  }

  private final Noise[] built = new Noise[PIPELINES];
  private Path cache;
  private Gpu gpu;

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
  public void verifyAndClose() throws IOException {
    try (Gpu cold = Gpu.create()) {
      for (int index : List.of(0, PIPELINES - 1)) {
        DeviceBenchmark.requireEqual(picture(cold, build(cold, index)), picture(gpu, built[index]));
      }
      DeviceBenchmark.requireEqual(false, picture(gpu, built[0]).equals(picture(gpu, built[1])));
    }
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
  }

  private void build(int index) {
    built[index] = build(gpu, index);
  }

  private Noise build(Gpu on, int index) {
    return PipelineBuilds_NoiseGlue.builder(on, new Look(firstSeed + index)).target(TARGET).build();
  }

  private static ByteBuffer picture(Gpu on, Noise pipeline) {
    try (RenderTarget target = on.renderTarget(8, 8, Format.RGBA8_UNORM);
        Commands commands = on.commands();
        RenderPass pass = commands.render(target)) {
      pipeline.draw(
          pass,
          commands.buffer(Scene_CornerGlue.LAYOUT, new float[] {-1, -1, 3, -1, -1, 3}),
          new Scene.Placement(new Matrix4f(), new Vector4f(1)));
      return target.color(0).read();
    }
  }
}
