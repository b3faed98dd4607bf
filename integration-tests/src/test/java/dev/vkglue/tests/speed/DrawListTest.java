package dev.vkglue.tests.speed;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.Refusals.refused;

import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.DrawCommand;
import dev.vkglue.runtime.command.DrawCount;
import dev.vkglue.runtime.command.DrawIndexedCommand;
import dev.vkglue.runtime.command.DrawList;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.pipeline.Topology;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.tests.GpuTest;
import dev.vkglue.tests.Picture;
import dev.vkglue.tests.speed.SteadyFrameTest.Dot;
import dev.vkglue.tests.speed.SteadyFrameTest.Dots;
import dev.vkglue.tests.speed.SteadyFrameTest.Shift;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

/** Each draw of a list is a dot, which the shader moves down by 32 for each vertex before it. */
class DrawListTest extends GpuTest {
  private static final int SIDE = SteadyFrameTest.SIDE;
  private static final Shift STILL = new Shift(new Vector2f());
  private static final Draw POINT = Draw.vertices(1);

  @VertexLayout
  record Spot(Vector2f position, Vector4f color) {}

  @GraphicsPipeline(shaders = {"spot.vert", "dot.frag"})
  interface Meshes extends Pipeline {
    void draw(RenderPass pass, Buffer<Spot> spots, Shift shift, Buffer<DrawCommand> draws);

    void draw(
        RenderPass pass,
        Buffer<Spot> spots,
        Shift shift,
        IndexBuffer indices,
        Buffer<DrawIndexedCommand> draws);
  }

  private final DrawList<Dot, DrawCommand> list = DrawList.of(SteadyFrameTest_DotGlue.LAYOUT);

  @Test
  void eachDrawHasItsOwnRecordInHostMemoryAndInPlace() {
    try (RenderTarget target = gpu.renderTarget(SIDE, SIDE, Format.RGBA8_UNORM);
        Dots pipeline = SteadyFrameTest.dots(gpu, target)) {
      boolean inPlace = false;
      for (int rows : new int[] {3, 5, 30, 30, 0, 0, 7}) {
        try (Commands commands = gpu.commands();
            RenderPass pass = commands.render(target)) {
          if (inPlace) {
            list.clear(commands, rows * SIDE);
          } else {
            list.clear();
          }
          for (int i = 0; i < rows * SIDE; i++) {
            // Runs of three share a range.
            list.add(POINT.first(i / 3 % 2), dot(i % SIDE, i / SIDE));
          }
          assertThat(list.draws(commands).count()).isEqualTo((rows * SIDE + 2) / 3);
          pipeline.draw(pass, list.values(commands), STILL, list.draws(commands));
        }
        inPlace = !inPlace;
        Picture picture = Picture.of(target.color(0));
        assertThat(picture.count(pixel -> pixel != Picture.BLACK)).isEqualTo(rows * SIDE);
        for (int i = 0; i < rows * SIDE; i++) {
          picture.expect(
              i % SIDE, i / SIDE + 32 * (i / 3 % 2), Picture.rgb(i % SIDE, i / SIDE, 255));
        }
      }
    }
  }

  @Test
  void whatWasHandedOutStaysAsItWas() {
    try (Commands commands = gpu.commands()) {
      list.clear(commands, 2);
      list.add(POINT, dot(1, 1));
      Buffer<DrawCommand> draws = list.draws(commands);
      Buffer<Dot> values = list.values(commands);
      list.add(POINT, dot(2, 2));
      list.clear(commands, 2);
      list.add(POINT.first(1), dot(3, 3));
      assertThat(draws.read()).containsExactly(new DrawCommand(1, 1, 0, 0));
      assertThat(values.read().stream().map(Dot::position).toList())
          .containsExactly(new Vector2f(1));
    }
  }

  @Test
  void aListInPlaceRefusesTooManyDrawsAnotherThreadAndALaterFrame() {
    Runnable add = () -> list.add(POINT, dot(0, 0));
    try (Commands commands = gpu.commands()) {
      list.clear(commands, 1);
      CompletableFuture.runAsync(() -> refused("belongs to the thread", add)).join();
      add.run();
      refused("at most 1 draws", add);
      refused("cannot be negative", () -> list.clear(commands, -1));
      list.clear(commands, 1);
    }
    try (Commands later = gpu.commands()) {
      refused("Clear it again", add);
      refused("Clear it again", () -> list.draws(later));
    }
    try (Gpu other = Gpu.create(options())) {
      list.clear(other.commands(), 1);
    }
    refused("Gpu is closed", add);
  }

  @Test
  void aRangePastTheVerticesIsRefused() {
    DrawList<Shift, DrawCommand> ranges = DrawList.of(SteadyFrameTest_ShiftGlue.LAYOUT);
    try (RenderTarget target = gpu.renderTarget(SIDE, SIDE, Format.RGBA8_UNORM);
        Meshes pipeline =
            DrawListTest_MeshesGlue.builder(gpu).target(target).topology(Topology.POINTS).build();
        Buffer<Spot> spots =
            gpu.buffer(DrawListTest_SpotGlue.LAYOUT, new float[] {0, 0, 1, 0, 0, 1});
        Commands commands = gpu.commands();
        RenderPass pass = commands.render(target)) {
      ranges.add(POINT, STILL);
      pipeline.draw(pass, spots, STILL, ranges.draws(commands));
      ranges.add(POINT.first(1), STILL);
      refused(
          "vertices up to 2, but their buffer has 1",
          () -> pipeline.draw(pass, spots, STILL, ranges.draws(commands)));
      DrawList<Shift, DrawIndexedCommand> indexed =
          DrawList.indexed(SteadyFrameTest_ShiftGlue.LAYOUT);
      indexed.add(Draw.indices(3).first(128), STILL);
      refused(
          "indices up to 131, but their buffer has 1",
          () -> pipeline.draw(pass, spots, STILL, commands.indices(0), indexed.draws(commands)));
    }
  }

  @Test
  void aListBehindADrawWithACountIsDrawnWhole() {
    list.clear();
    IntStream.range(0, 3).forEach(x -> list.add(POINT.first(x & 1), dot(x, 0)));
    try (RenderTarget target = gpu.renderTarget(SIDE, SIDE, Format.RGBA8_UNORM);
        Dots pipeline = SteadyFrameTest.dots(gpu, target)) {
      try (Commands commands = gpu.commands()) {
        try (RenderPass pass = commands.render(target)) {
          Buffer<DrawCount> one = commands.buffer(DrawCount.LAYOUT, List.of(new DrawCount(1)));
          pipeline.draw(pass, list.values(commands), STILL, list.draws(commands), one);
        }
        try (RenderPass pass = commands.render(target)) {
          pipeline.draw(pass, list.values(commands), STILL, list.draws(commands));
        }
      }
      assertThat(Picture.of(target.color(0)).count(pixel -> pixel != Picture.BLACK)).isEqualTo(3);
    }
  }

  private static Dot dot(int x, int y) {
    return new Dot(new Vector2f(x, y), new Vector4f(x, y, 255, 255).div(255));
  }
}
