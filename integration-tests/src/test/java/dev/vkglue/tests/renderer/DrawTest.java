package dev.vkglue.tests.renderer;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.Picture.BLACK;
import static dev.vkglue.tests.Picture.BLUE;
import static dev.vkglue.tests.Picture.GREEN;
import static dev.vkglue.tests.Picture.RED;
import static dev.vkglue.tests.Picture.WHITE;

import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.Rate;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.DrawCommand;
import dev.vkglue.runtime.command.DrawCount;
import dev.vkglue.runtime.command.DrawIndexedCommand;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.tests.Needs;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@VertexLayout(rate = Rate.INSTANCE)
record Placement(Vector2f shift, Vector4f color) {}

@GraphicsPipeline(shaders = {"placed.vert", "placed.frag"})
interface Placed {
  void all(RenderPass pass, Buffer<Corner> corners, Buffer<Placement> places);

  void some(RenderPass pass, Buffer<Corner> corners, Buffer<Placement> places, Draw draw);

  void indirect(
      RenderPass pass, Buffer<Corner> corners, Buffer<Placement> places, Buffer<DrawCommand> draws);

  void indexed(
      RenderPass pass,
      Buffer<Corner> corners,
      Buffer<Placement> places,
      IndexBuffer indices,
      Buffer<DrawIndexedCommand> draws);

  void counted(
      RenderPass pass,
      Buffer<Corner> corners,
      Buffer<Placement> places,
      Buffer<DrawCommand> draws,
      Buffer<DrawCount> count);

  void indexedCounted(
      RenderPass pass,
      Buffer<Corner> corners,
      Buffer<Placement> places,
      IndexBuffer indices,
      Buffer<DrawIndexedCommand> draws,
      Buffer<DrawCount> count);
}

class DrawTest extends PaintTest {
  private RenderTarget target;
  private Paint paint;
  private Placed placed;
  private Buffer<Corner> band;
  private Buffer<Corner> bands;
  private Buffer<Placement> places;
  private IndexBuffer six;

  @BeforeEach
  void makeBands() {
    target = target();
    paint = paint(target).build();
    placed = PlacedGlue.builder(gpu).target(target).build();
    bands = corners(columns(0, 0, 4), columns(0, 4, 8), columns(0, 8, 12), columns(0, 12, 16));
    band = bands.slice(0, 6);
    int[] colors = {RED, GREEN, BLUE, WHITE};
    places =
        gpu.buffer(
            PlacementGlue.LAYOUT,
            IntStream.range(0, 4)
                .mapToObj(i -> new Placement(new Vector2f(i / 2f, 0), channels(colors[i])))
                .toList());
    six = gpu.indices(0, 1, 2, 3, 4, 5);
  }

  @Test
  void anInstanceStreamIsDrawnWholeOrInPart() {
    expect(pass -> placed.all(pass, band, places), RED, GREEN, BLUE, WHITE);
    expect(pass -> placed.all(pass, band, places.slice(2, 1)), BLACK, BLACK, BLUE, BLACK);
    expect(
        pass -> placed.some(pass, band, places, Draw.vertices(6).firstInstance(1).instances(2)),
        BLACK,
        GREEN,
        BLUE,
        BLACK);
    expect(pass -> placed.all(pass, band, places.slice(0, 0)), BLACK);
  }

  @Test
  void aRangeChoosesVerticesOrIndices() {
    IndexBuffer twelve = gpu.indices(IntStream.range(0, 12).toArray());
    expect(
        pass -> {
          paint.draw(pass, bands, tint(RED), Draw.vertices(6).first(18));
          paint.draw(pass, bands, tint(GREEN), twelve, Draw.indices(6).first(6).vertexOffset(6));
          paint.draw(pass, bands.slice(6, 6), tint(BLUE));
        },
        BLACK,
        BLUE,
        GREEN,
        RED);
  }

  @Test
  void aDrawPastItsBuffersIsRefused() {
    for (Consumer<RenderPass> draw :
        List.<Consumer<RenderPass>>of(
            pass -> paint.draw(pass, band, tint(RED), Draw.vertices(6).first(1)),
            pass -> paint.draw(pass, band, tint(RED), six, Draw.indices(9)),
            pass -> paint.draw(pass, band, tint(RED), gpu.indices(0, 1, 6)),
            pass -> placed.some(pass, band, places, Draw.vertices(6).instances(5)))) {
      refused(IndexOutOfBoundsException.class, "buffer", () -> render(target, draw));
    }
  }

  @Test
  void indicesTake32BitsOnlyWhereTheyNeedThem() {
    Buffer<Corner> many = gpu.buffer(CornerGlue.LAYOUT, 70_000);
    many.write(0, columns(0, 0, 8));
    many.write(65_532, columns(0, 8, 16));
    IndexBuffer high = gpu.indices(IntStream.range(65_532, 65_538).toArray());
    assertThat(List.of(six.bits(), high.bits())).containsExactly(16, 32).inOrder();
    expect(
        pass -> {
          paint.draw(pass, many, tint(RED), six);
          paint.draw(pass, many, tint(GREEN), high);
        },
        RED,
        GREEN);
  }

  @Test
  void indirectDrawsReadTheirCommands() {
    expect(pass -> placed.indirect(pass, band, places, commands()), RED, BLACK, BLUE, WHITE);
    expect(
        pass -> placed.indirect(pass, band, places, commands().slice(1, 1)),
        BLACK,
        BLACK,
        BLUE,
        WHITE);
    expect(
        pass -> placed.indexed(pass, bands, places, six, indexedCommands()),
        BLACK,
        RED,
        BLACK,
        GREEN);
  }

  @Test
  @Needs("drawIndirectCount")
  void aCountOnTheDeviceLimitsTheCommands() {
    Buffer<DrawCount> counts = gpu.buffer(DrawCount.LAYOUT, new int[] {0, 1, 99});
    expect(pass -> placed.counted(pass, band, places, commands(), counts), BLACK);
    expect(
        pass -> placed.counted(pass, band, places, commands(), counts.slice(1, 1)),
        RED,
        BLACK,
        BLACK,
        BLACK);
    expect(
        pass -> placed.counted(pass, band, places, commands(), counts.slice(2, 1)),
        RED,
        BLACK,
        BLUE,
        WHITE);
    expect(
        pass ->
            placed.indexedCounted(pass, bands, places, six, indexedCommands(), counts.slice(1, 1)),
        BLACK,
        RED,
        BLACK,
        BLACK);
  }

  @Test
  void aDispatchWritesTheCommandsOfADraw() {
    Buffer<DrawCommand> draws = gpu.buffer(DrawCommand.LAYOUT, 1);
    try (Commands commands = gpu.commands()) {
      AdvanceGlue.builder(gpu)
          .build()
          .run(
              commands,
              gpu.buffer(Layouts.INT, new int[] {5, 1, -1, 0}),
              draws.as(Layouts.INT),
              Threads.of(4));
      expect(pass -> placed.indirect(pass, band, places, draws), BLACK, GREEN, BLUE, BLACK);
    }
  }

  @Test
  void geometryOfOneFrameLastsUntilItsCommandsClose() {
    ByteBuffer packed = ByteBuffer.allocate(12).order(ByteOrder.nativeOrder());
    packed.asShortBuffer().put(new short[] {0, 1, 2, 3, 4, 5});
    Buffer<Corner> right;
    try (Commands commands = gpu.commands()) {
      right = commands.buffer(CornerGlue.LAYOUT, columns(0, 8, 16));
      // Reading the first picture submits what there is so far.
      expect(pass -> paint.draw(pass, right, tint(RED), commands.indices(packed, 16)), BLACK, RED);
      expect(
          pass -> {
            paint.draw(pass, commands.buffer(CornerGlue.LAYOUT, columns(0, 0, 8)), tint(BLUE));
            paint.draw(pass, right, tint(GREEN), commands.indices(0, 1, 2, 3, 4, 5));
          },
          BLUE,
          GREEN);
    }
    refused(
        IllegalStateException.class,
        "one frame",
        () -> render(target, pass -> paint.draw(pass, right, tint(RED))));
  }

  @Test
  void aDispatchWritesTheIndicesOfAnIndirectDraw() {
    Buffer<Integer> written = gpu.buffer(Layouts.INT, 7);
    IndexBuffer indices = IndexBuffer.of(written.slice(1, 6));
    try (Commands commands = gpu.commands()) {
      AdvanceGlue.builder(gpu)
          .build()
          .run(
              commands,
              gpu.buffer(Layouts.INT, IntStream.range(-2, 5).toArray()),
              written,
              Threads.of(7));
      expect(
          pass -> {
            paint.draw(pass, bands, tint(BLUE), indices);
            placed.indexed(pass, bands, places, indices, indexedCommands());
            paint.draw(pass, bands.slice(12, 6), tint(WHITE), indices);
          },
          BLUE,
          RED,
          WHITE,
          GREEN);
    }
  }

  private Buffer<DrawCommand> commands() {
    return gpu.buffer(
        DrawCommand.LAYOUT, List.of(new DrawCommand(6, 1, 0, 0), new DrawCommand(6, 2, 0, 2)));
  }

  private Buffer<DrawIndexedCommand> indexedCommands() {
    return gpu.buffer(
        DrawIndexedCommand.LAYOUT,
        List.of(new DrawIndexedCommand(6, 1, 0, 6, 0), new DrawIndexedCommand(6, 1, 0, 12, 1)));
  }

  private void expect(Consumer<RenderPass> draws, int... colors) {
    expectBands(render(target, draws), colors);
  }
}
