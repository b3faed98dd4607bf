package dev.vkglue.benchmarks.device;

import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.RenderPass;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Records the scene four times, to four targets: on one thread, and on four. Submission is not
 * timed.
 */
@SuppressWarnings("NullAway.Init")
public class Threading extends DeviceBenchmark {
  private static final int SCENES = 4;

  private final List<ExecutorService> threads =
      Stream.generate(Executors::newSingleThreadExecutor).limit(SCENES).toList();
  private final Commands[] open = new Commands[SCENES];
  private List<Scene> scenes;
  private Scene.Pushed pipeline;
  private int used;

  @Override
  void prepare() {
    scenes = Stream.generate(() -> new Scene(gpu)).limit(SCENES).toList();
    pipeline = Scene_PushedGlue.builder(gpu).target(scenes.get(0).target).build();
  }

  @Benchmark
  public void vkglueFourThreads() {
    used = SCENES;
    onThreads(this::record);
  }

  @Benchmark
  public void vkglueOneThread() {
    used = 1;
    onThreads(this::record);
  }

  @TearDown(Level.Invocation)
  public void submit() {
    onThreads(scene -> open[scene].close());
    gpu.awaitIdle();
  }

  private void record(int scene) {
    open[scene] = gpu.commands();
    try (RenderPass pass = open[scene].render(scenes.get(scene).target)) {
      scenes.get(scene).drawPushed(pipeline, pass);
    }
  }

  private void onThreads(IntConsumer work) {
    CompletableFuture.allOf(
            IntStream.range(0, SCENES)
                .mapToObj(
                    i -> CompletableFuture.runAsync(() -> work.accept(i), threads.get(i % used)))
                .toArray(CompletableFuture<?>[]::new))
        .join();
  }

  @Override
  void verify() {
    threads.forEach(ExecutorService::shutdown);
    scenes.forEach(scene -> scene.verify(object -> 0));
  }
}
