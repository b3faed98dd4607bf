package dev.vkglue.tests.speed;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.vkglue.annotations.Encoded;
import dev.vkglue.annotations.Encoding;
import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.Rate;
import dev.vkglue.annotations.Uniform;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.DrawCommand;
import dev.vkglue.runtime.command.DrawList;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.pipeline.Topology;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.tests.GpuTest;
import dev.vkglue.tests.Picture;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Collections;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

/** What a frame may not do, whatever the machine's speed. */
class SteadyFrameTest extends GpuTest {
  private static final int SIDE = 64;

  @VertexLayout(rate = Rate.INSTANCE)
  record Dot(Vector2f position, @Encoded(Encoding.UNORM8) Vector4f color) {}

  @Uniform
  record Shift(Vector2f by) {}

  @GraphicsPipeline(shaders = {"dot.vert", "dot.frag"})
  interface Dots extends Pipeline {
    void draw(RenderPass pass, Buffer<Dot> dots, Shift shift, Draw draw);

    void draw(RenderPass pass, Buffer<Dot> dots, Shift shift, Buffer<DrawCommand> draws);
  }

  @Test
  void itAllocatesNothingEvenBeforeTheCompilerHelps() {
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    Shift[] shifts = {new Shift(new Vector2f()), new Shift(new Vector2f(1, 0))};
    Draw draw = Draw.vertices(1);
    try (RenderTarget target = gpu.renderTarget(SIDE, SIDE, Format.RGBA8_UNORM, Format.D32_FLOAT);
        Dots pipeline =
            SteadyFrameTest_DotsGlue.builder(gpu).target(target).topology(Topology.POINTS).build();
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
  void aDrawListGivesEachDrawItsOwnRecord() {
    DrawList<Dot, DrawCommand> list = DrawList.of(SteadyFrameTest_DotGlue.LAYOUT);
    try (RenderTarget target = gpu.renderTarget(SIDE, SIDE, Format.RGBA8_UNORM);
        Dots pipeline =
            SteadyFrameTest_DotsGlue.builder(gpu)
                .target(target)
                .topology(Topology.POINTS)
                .build()) {
      for (int rows : new int[] {3, 30, 0, 7}) {
        list.clear();
        for (int i = 0; i < rows * SIDE; i++) {
          int row = i / SIDE;
          // Runs of three share a range; the shader moves a dot down by 32 for each vertex before
          // it.
          list.add(
              Draw.vertices(1).first(i / 3 % 2),
              new Dot(new Vector2f(i % SIDE, row), new Vector4f(i % SIDE, row, 255, 255).div(255)));
        }
        try (Commands commands = gpu.commands();
            RenderPass pass = commands.render(target)) {
          assertThat(list.draws(commands).count()).isEqualTo((rows * SIDE + 2) / 3);
          pipeline.draw(
              pass, list.values(commands), new Shift(new Vector2f()), list.draws(commands));
        }
        Picture picture = Picture.of(target.color(0));
        assertThat(picture.count(pixel -> pixel != Picture.BLACK)).isEqualTo(rows * SIDE);
        IntStream.range(0, rows * SIDE)
            .forEach(
                i ->
                    picture.expect(
                        i % SIDE,
                        i / SIDE + 32 * (i / 3 % 2),
                        Picture.rgb(i % SIDE, i / SIDE, 255)));
      }
    }
  }

  @Test
  void overlappingWritesInARowLandInOrder() {
    int[] expected = new int[512];
    Random random = new Random(1);
    try (Buffer<Integer> buffer = gpu.buffer(Layouts.INT, expected.length)) {
      for (int write = 1; write <= 2000; write++) {
        int first = random.nextInt(expected.length - 8);
        int count = random.nextInt(9);
        Arrays.fill(expected, first, first + count, write);
        buffer.write(first, Collections.nCopies(count, write));
      }
      assertThat(buffer.read()).isEqualTo(Arrays.stream(expected).boxed().toList());
    }
  }
}
