package dev.vkglue.benchmarks.device;

import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.resource.Texture;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * Records the scene. Only the recording is timed: the pass is begun before, and submitted and
 * waited for after. A way whose name starts with {@code vkglue} records to {@link #pass}, any other
 * to {@link #raw}.
 */
@BenchmarkMode(Mode.SampleTime)
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 2, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Fork(3)
@SuppressWarnings("NullAway.Init")
public abstract class SceneBenchmark extends DeviceBenchmark {
  Scene scene;
  Commands commands;
  RenderPass pass;

  private boolean byHand;
  private boolean submitted;

  @Setup(Level.Invocation)
  public void beginPass(BenchmarkParams running) {
    submitted = false;
    byHand = !running.getBenchmark().matches(".*\\.vkglue\\w*");
    if (!byHand) {
      commands = gpu.commands();
      pass = commands.render(scene.target);
      return;
    }
    Texture color = scene.target.color(0);
    raw.begin();
    raw.beginPass(color.handle(), color.viewHandle(), Scene.SIDE);
  }

  /** What else is timed. */
  void recorded() {}

  @TearDown(Level.Invocation)
  public void submit() {
    if (submitted) {
      return;
    }
    submitted = true;
    if (byHand) {
      Texture color = scene.target.color(0);
      raw.endPass(color.handle(), color.imageLayout());
      raw.submitAndWait();
    } else {
      commands.close();
      gpu.awaitIdle();
    }
  }
}
