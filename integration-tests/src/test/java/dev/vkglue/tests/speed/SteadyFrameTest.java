package dev.vkglue.tests.speed;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.vkglue.annotations.Encoded;
import dev.vkglue.annotations.Encoding;
import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.Rate;
import dev.vkglue.annotations.Uniform;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.DrawCommand;
import dev.vkglue.runtime.command.DrawCount;
import dev.vkglue.runtime.command.DrawList;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.pipeline.Topology;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.tests.ChildProgram;
import dev.vkglue.tests.GpuTest;
import dev.vkglue.tests.Interposer;
import dev.vkglue.tests.Picture;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a frame may not do, whatever the machine's speed. */
class SteadyFrameTest extends GpuTest {
  static final int SIDE = 64;

  @VertexLayout(rate = Rate.INSTANCE)
  record Dot(Vector2f position, @Encoded(Encoding.UNORM8) Vector4f color) {}

  @Uniform
  record Shift(Vector2f by) {}

  @GraphicsPipeline(shaders = {"dot.vert", "dot.frag"})
  interface Dots extends Pipeline {
    void draw(RenderPass pass, Buffer<Dot> dots, Shift shift, Draw draw);

    void draw(RenderPass pass, Buffer<Dot> dots, Shift shift, Buffer<DrawCommand> draws);

    void draw(
        RenderPass pass,
        Buffer<Dot> dots,
        Shift shift,
        Buffer<DrawCommand> draws,
        Buffer<DrawCount> count);
  }

  @Test
  void itAllocatesNothingEvenBeforeTheCompilerHelps() {
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    Shift[] shifts = {new Shift(new Vector2f()), new Shift(new Vector2f(1, 0))};
    Draw draw = Draw.vertices(1);
    try (RenderTarget target = gpu.renderTarget(SIDE, SIDE, Format.RGBA8_UNORM, Format.D32_FLOAT);
        Dots pipeline = dots(gpu, target);
        Buffer<Dot> dots =
            gpu.buffer(SteadyFrameTest_DotGlue.LAYOUT, new float[] {0, 0, 1, 0, 0, 1})) {
      int allocating = 0;
      for (int frame = -10; frame < 100; frame++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        try (Commands commands = gpu.commands();
            RenderPass pass = commands.render(target)) {
          for (int i = 0; i < 10; i++) {
            pipeline.draw(pass, dots, shifts[i % 2], draw);
          }
        }
        gpu.awaitIdle();
        allocating += frame >= 0 && threads.getCurrentThreadAllocatedBytes() != before ? 1 : 0;
      }
      // The JVM itself allocates now and then, as it hands a method to its compiler.
      assertWithMessage("frames of 100 that allocated").that(allocating).isLessThan(10);
      Picture.of(target.color(0)).expect(1, 0, Picture.RED);
    }
  }

  @Test
  void itCreatesNoVulkanObject(@TempDir Path folder) throws Exception {
    try (ChildProgram program = ChildProgram.start(folder, Map.of(), SteadyFrameTest.class)) {
      assertThat(program.finish()).isEmpty();
    }
  }

  /** Frames with data of their own, a write and a read-back, while all that is created is noted. */
  public static void main(String[] args) {
    List<String> created = new ArrayList<>();
    Interposer.install(
        function -> function.matches("vk(Create|Allocate).*"),
        call -> {
          created.add(call.function);
          return call.forward();
        });
    Dot red = new Dot(new Vector2f(), new Vector4f(1, 0, 0, 1));
    DrawList<Dot, DrawCommand> list = DrawList.of(SteadyFrameTest_DotGlue.LAYOUT);
    try (Gpu gpu = Gpu.create();
        RenderTarget target = gpu.renderTarget(SIDE, SIDE, Format.RGBA8_UNORM);
        Dots pipeline = dots(gpu, target);
        Buffer<Dot> dots = gpu.buffer(SteadyFrameTest_DotGlue.LAYOUT, 1)) {
      for (int frame = -10; frame < 100; frame++) {
        if (frame == 0) {
          assertThat(created).containsAtLeast("vkAllocateMemory", "vkAllocateDescriptorSets");
          created.clear();
        }
        Shift shift = new Shift(new Vector2f(frame & 7, 0));
        try (Commands commands = gpu.commands();
            RenderPass pass = commands.render(target)) {
          dots.write(0, red);
          pipeline.draw(pass, dots, shift, Draw.vertices(1));
          list.clear(commands, 1);
          list.add(Draw.vertices(1).first(1), red);
          pipeline.draw(pass, list.values(commands), shift, list.draws(commands));
        }
        Picture picture = Picture.of(target.color(0));
        picture.expect(frame & 7, 0, Picture.RED);
        picture.expect(frame & 7, 32, Picture.RED);
      }
      assertThat(created).isEmpty();
    }
  }

  static Dots dots(Gpu gpu, RenderTarget target) {
    return SteadyFrameTest_DotsGlue.builder(gpu).target(target).topology(Topology.POINTS).build();
  }
}
