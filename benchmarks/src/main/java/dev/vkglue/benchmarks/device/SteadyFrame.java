package dev.vkglue.benchmarks.device;

import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * A whole frame that is like the one before: a dispatch, and a pass with uniforms, push constants
 * and textures. What counts is the bytes that it allocates.
 */
@SuppressWarnings("NullAway.Init")
public class SteadyFrame extends DeviceBenchmark {
  private static final Threads THREADS = Threads.of(64);
  private static final Dispatches.Step STEP = new Dispatches.Step(1);

  private Scene scene;
  private Scene.Bound bound;
  private Scene.Textured textured;
  private Dispatches.Add add;
  private Buffer<Integer> sums;
  private int frames;

  @Override
  void prepare() {
    scene = new Scene(gpu);
    bound = Scene_BoundGlue.builder(gpu).target(scene.target).build();
    textured = Scene_TexturedGlue.builder(gpu).target(scene.target).build();
    add = Dispatches_AddGlue.builder(gpu).build();
    sums = gpu.buffer(Layouts.INT, THREADS.x());
  }

  @Benchmark
  public void vkglue() {
    try (Commands commands = gpu.commands()) {
      add.run(commands, THREADS, sums, STEP);
      try (RenderPass pass = commands.render(scene.target)) {
        for (int i = 0; i < 10; i++) {
          bound.draw(pass, scene.corners, scene.indices, scene.blocks[i], Scene.rangeOf(0));
          textured.draw(
              pass,
              scene.corners,
              scene.indices,
              scene.materials[i],
              scene.objects[i],
              Scene.rangeOf(1));
        }
      }
    }
    frames++;
  }

  @Override
  void verify() {
    requireEqual(frames, sums.read().get(0));
  }
}
